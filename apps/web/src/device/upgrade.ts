/** Reloads the page if the server now serves another build. Nothing is lost: the room is on the server. */
export async function reloadIfUpgraded(): Promise<void> {
  const running = document.querySelector('script[type=module][src]')?.getAttribute('src');
  try {
    const response = await fetch('/', { cache: 'no-store' });
    if (running && response.ok && !(await response.text()).includes(running)) location.reload();
  } catch {
    // The server is away again, and the next reconnection asks again.
  }
}
