/** Plays on a game over days while nobody is in its room. */
import { botOnTurn, type Room, runsUnwatched } from '@taproom/rules';
import { botMove, dueEvents } from './proposals.ts';
import type { RoomWriter } from './room-writer.ts';
import type { Services } from './services.ts';

/** Enough for a table of bots to throw a round of darts. A room with more to do is woken again. */
const MAX_STEPS_A_WAKE = 40;
/** Bots that think can take longer than a wake's lease, after which another node would think about the same moves. */
const LONGEST_WAKE_MS = 4000;

/** A room after it has been woken. `isWatched` means that a node with sockets in it is running it. */
export interface Woken {
  readonly room: Room | null;
  readonly isWatched: boolean;
}

/** Does what is due, until someone comes. Bots don't pause for an empty room. */
export async function runUnwatched(writer: RoomWriter, isWatched: () => boolean, services: Services): Promise<Woken> {
  const { timers } = services;
  const endsAt = timers.elapsed() + LONGEST_WAKE_MS;
  for (let step = 0; step < MAX_STEPS_A_WAKE && timers.elapsed() < endsAt; step++) {
    const room = writer.head?.room;
    if (!room || isWatched() || !runsUnwatched(room, services)) break;
    // A bot goes before the timer, so that a late wake does not cost it its turn.
    if (botOnTurn(room)) await writer.propose(await botMove(room, services));
    else if (!(await writer.propose(dueEvents))) break;
  }
  return { room: writer.head?.room ?? null, isWatched: isWatched() };
}
