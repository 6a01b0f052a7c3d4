/**
 * A browser remembers a module that failed to load, or whose own imports did, and never asks for it again. Only a new
 * page forgets, so this reloads as soon as that would help. Nothing is lost: the room is on the server.
 */
import { reloadIfUpgraded } from './upgrade.ts';

const RETRY_MS = { first: 1000, afterReload: 3000 };
/** What Chromium and Firefox, WebKit, and Vite say. A module that loads and then throws would only throw again. */
const LOAD_FAILURE = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

/** Whether an error means that some of the app's code did not arrive. */
export function isFailedLoad(error: unknown): boolean {
  return error instanceof Error && LOAD_FAILURE.test(error.message);
}

/** Every script and style sheet that the page has asked for. Those that did arrive are in the cache. */
function requestedCode(): Set<string> {
  const linked = Array.from(document.querySelectorAll('link'), ({ href }) => href);
  const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
  return new Set([...linked, ...fetched].filter((url) => /\/assets\/.*\.(js|css)$/.test(url)));
}

function arrives(url: string): Promise<boolean> {
  return fetch(url)
    .then(async (response) => response.ok && !!(await response.blob()))
    .catch(() => false);
}

async function reloadWhenAllArrives(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wait = visit?.type === 'reload' ? RETRY_MS.afterReload : RETRY_MS.first;
  for (;;) {
    // An upgrade takes the old build's files away for good.
    await reloadIfUpgraded();
    await new Promise((resolve) => setTimeout(resolve, wait));
    if ((await Promise.all(['/', ...requestedCode()].map(arrives))).every(Boolean)) return location.reload();
  }
}

/** Starts watching every `import()`. */
export function recoverFromFailedLoads(): void {
  let isRecovering = false;
  addEventListener('vite:preloadError', ({ payload }) => {
    if (isRecovering || !isFailedLoad(payload)) return;
    isRecovering = true;
    void reloadWhenAllArrives();
  });
}
