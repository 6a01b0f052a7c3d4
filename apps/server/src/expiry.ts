import { explain } from './failures.ts';
import type { Services } from './rooms/services.ts';
import type { Settings } from './settings.ts';

const DAY_MS = 86_400_000;
const ROOM_DAYS = 30;
const SWEEP_MS = 3_600_000;

/** Clears idle rooms, and old saved games if the host has asked, now and every hour. Returns a function that stops it. */
export function startExpiry(
  { store, log }: Pick<Services, 'store' | 'log'>,
  { savedGameDays }: Pick<Settings, 'savedGameDays'>,
): () => void {
  const ages = {
    roomsIdleMs: ROOM_DAYS * DAY_MS,
    gamesOlderMs: savedGameDays === null ? null : savedGameDays * DAY_MS,
  };
  async function sweep(): Promise<void> {
    try {
      const expired = await store.expire(ages);
      if (expired.rooms + expired.games > 0) log.info(expired, 'expired');
    } catch (error) {
      explain(error, log);
    }
  }
  void sweep();
  const timer = setInterval(sweep, SWEEP_MS);
  return () => clearInterval(timer);
}
