/** Tells the operator why the store refuses, without a line for every call that it fails. */
import type { Logger } from 'pino';
import { reasonOf } from './call-timeouts.ts';

/** A cause that has not been met for this long is news again. */
const FORGOTTEN_MS = 60_000;

const lastMet = new WeakMap<Logger, Map<string, number>>();

/** Logs the cause of a store's failure, unless it is one that has been going on. */
export function logRefusal(error: unknown, log: Logger): void {
  // Redis can name the key, which holds a room's code, and the script or slot, which would make one cause look like many.
  const reason = reasonOf(error)
    .replace(/taproom:[^\s'*]+/g, 'taproom:…')
    .replace(/ script: .*|(?<=^(MOVED|ASK)) \d+/, '');
  const met = lastMet.get(log) ?? new Map<string, number>();
  lastMet.set(log, met);
  const now = performance.now();
  for (const [cause, at] of met) if (now - at > FORGOTTEN_MS) met.delete(cause);
  if (!met.has(reason)) log.warn({ reason }, 'the store refused');
  met.set(reason, now);
}
