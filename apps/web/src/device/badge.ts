/** Puts a count on the installed app's icon, where the browser can. Zero clears it. */
export function showBadge(count: number): void {
  // Refused where the site is not installed, or may not notify.
  navigator.setAppBadge?.(count).catch(() => undefined);
}
