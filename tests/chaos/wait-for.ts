import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 20;

/** Polls until a condition gives something. It throws, naming `what`, after a minute or once the run is given up. */
export async function waitFor<Value>(
  what: string,
  signal: AbortSignal,
  condition: () => Value | Promise<Value>,
): Promise<NonNullable<Value>> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    signal.throwIfAborted();
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await delay(POLL_MS);
  }
}
