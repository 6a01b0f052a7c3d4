import { explain } from './failures.ts';
import type { Services } from './rooms/services.ts';
import type { Settings } from './settings.ts';
import { Timer } from './timers.ts';

const DAY_MS = 86_400_000;
const ROOM_DAYS = 30;
const SWEEP_MS = 3_600_000;
/** Players who are waiting for the server get their rooms back first. */
const FIRST_SWEEP_MS = 60_000;

/** Clears idle rooms, and old saved games if the host has asked, in a minute and every hour. Returns a way to stop it. */
export function startExpiry(
  { store, timers, log }: Pick<Services, 'store' | 'timers' | 'log'>,
  { keptRoomDays, savedGameDays }: Pick<Settings, 'keptRoomDays' | 'savedGameDays'>,
): () => void {
  const ages = {
    roomsIdleMs: Math.min(ROOM_DAYS, keptRoomDays) * DAY_MS,
    roomsWithBookIdleMs: keptRoomDays * DAY_MS,
    gamesOlderMs: savedGameDays === null ? null : savedGameDays * DAY_MS,
  };
  const nextSweep = new Timer(timers, () => void sweep());
  async function sweep(): Promise<void> {
    nextSweep.set(SWEEP_MS);
    try {
      const expired = await store.expire(ages);
      if (expired.rooms + expired.games > 0) log.info(expired, 'expired');
    } catch (error) {
      explain(error, log);
    }
  }
  nextSweep.set(FIRST_SWEEP_MS);
  return () => nextSweep.clear();
}
