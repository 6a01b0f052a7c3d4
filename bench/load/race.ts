/** A maze race of four who turn at random. Nothing is simulated here, so that the load stays light. */
import { itemAt, pick, seededRandom } from '../../packages/rules/src/index.ts';
import { DIRECTIONS, type MazeEvent, TICK_MS } from '../../packages/rules/src/maze/index.ts';
import { TICKS_PER_ADVANCE } from '../../packages/rules/src/maze/state.ts';
import { openRoom } from '../../tests/support/rooms.ts';
import { joinAll, type Venue } from './visitor.ts';
import type { Wire } from './wire.ts';

const SEATS = 4;
const STEER_EVERY_MS = 250;
/** About how far ahead of the server's clock a player on a fair link stamps a steer. */
const LEAD_TICKS = 4;
const QUICK_PULSE = { everyMs: 800, withinMs: 2400 };

/** The time from one confirmation to the next. */
export const INTERVAL_MS = TICKS_PER_ADVANCE * TICK_MS;

/** The opening countdown, and a second of play. */
export const WARM_UP_MS = 4000;

const random = seededRandom(1);

/** What some races have done. A confirmation is late by the time from when the rules call for it to its arrival. */
export class Tally {
  lateness: number[] = [];
  entries = 0;
  steers = 0;
  /** Times that play fell so far behind that it went back to a countdown. */
  stalls = 0;

  reset(): void {
    Object.assign(this, new Tally());
  }
}

/** A race that is under way. */
export interface Race {
  readonly wires: readonly Wire[];
  stop(): void;
}

/** Opens a race, which starts again whenever it ends. */
export async function openRace(venue: Venue, tally: Tally): Promise<Race> {
  const players = await joinAll(venue, await openRoom(venue.url, { mode: 'race' }, 'maze'), SEATS);
  const host = itemAt(players, 0);
  let confirmed = 0;
  /** The time of tick 0 by the present clock, and the time at which play goes on. Null between games. */
  let clock: { readonly origin: number; readonly from: number } | null = null;

  host.wire.onEvent = (name, json) => {
    if (name !== 'events') return;
    tally.entries++;
    const [, { events }] = JSON.parse(json) as [string, { events: (MazeEvent | { type: 'room.started' })[] }];
    for (const event of events) {
      if (event.type === 'room.started') [confirmed, clock] = [0, null];
      else if (event.type === 'resume') {
        if (clock) tally.stalls++;
        clock = { origin: event.time - confirmed * TICK_MS, from: event.time };
      } else if (event.type === 'advance') {
        if (clock) tally.lateness.push(Date.now() - (clock.origin + confirmed * TICK_MS + INTERVAL_MS));
        confirmed = event.tick;
      }
    }
  };
  for (const player of players) {
    player.keepPulsing(QUICK_PULSE.everyMs, QUICK_PULSE.withinMs);
    await player.send({ type: 'sit' });
  }
  await host.send({ type: 'start' });

  let turns = 0;
  const timer = setInterval(async () => {
    const sentBy = clock;
    if (!sentBy || sentBy.from > Date.now()) return;
    const tick = Math.ceil((Date.now() - sentBy.origin) / TICK_MS) + LEAD_TICKS;
    const move = { type: 'steer', direction: pick(DIRECTIONS, random), tick };
    tally.steers++;
    const reply = await itemAt(players, turns++ % SEATS).send(
      { type: 'move', move, gather: venue.isLean || undefined },
      'illegal-move',
    );
    // A steer is refused only once the game is over.
    if (reply.ok || clock !== sentBy) return;
    clock = null;
    await host.send({ type: 'start' });
  }, STEER_EVERY_MS / SEATS);
  return { wires: players.map(({ wire }) => wire), stop: () => clearInterval(timer) };
}
