/** The server's side. Only its clock moves play on: it never waits for a client, and never rewinds. */
import type { Context } from '../game.ts';
import { type Random, randomIndex } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { MazeEvent, MazeMove } from './schemas.ts';
import { checksum, TICKS_PER_SECOND, winnersOf } from './sim/index.ts';
import { canPause, HORIZON_TICKS, type MazeState, simulate, TICKS_PER_ADVANCE, tickAt } from './state.ts';

type Decision = Result<MazeEvent[]>;

const COUNTDOWN_MS = 3000;
/** Nobody could steer through a longer gap, so play goes back to the confirmed tick and counts down. */
const STALL_TICKS = 36;
const SEED_EVERY_TICKS = 30;
const OVER = refuse('illegal-move', 'The game is over.');

function countDown(now: number): MazeEvent {
  return { type: 'resume', time: now + COUNTDOWN_MS };
}

function seed(tick: number, random: Random): MazeEvent {
  return { type: 'seed', seed: randomIndex(2 ** 31, random), tick };
}

/** Starts the countdown. */
export function open(_state: MazeState, { now, random }: Context): Decision {
  return accept([seed(1, random), countDown(now)]);
}

/** Judges a move. A steer's tick is moved into the unconfirmed near future, rather than refused. */
export function decide(state: MazeState, seat: number, move: MazeMove, { now }: Context): Decision {
  if (winnersOf(state.world)) return OVER;
  switch (move.type) {
    case 'steer': {
      const confirmed = state.world.tick;
      const tick = Math.min(Math.max(move.tick ?? 0, confirmed + 1), confirmed + HORIZON_TICKS);
      return accept([{ type: 'steer', seat, direction: move.direction, tick }]);
    }
    case 'pause':
      if (!canPause(state)) return refuse('illegal-move', 'A game can be paused only while one person is playing.');
      return accept([{ type: 'pause', cause: 'player' }]);
    case 'resume':
      return accept(state.paused ? [countDown(now)] : []);
  }
}

function advance(
  { world, pending }: Pick<MazeState, 'world' | 'pending'>,
  toTick: number,
): Extract<MazeEvent, { type: 'advance' }> {
  const confirmed = simulate(world, pending, toTick);
  return { type: 'advance', tick: confirmed.tick, check: checksum(confirmed) };
}

/** Takes a seat out at the next tick, which is confirmed at once so that it works in a pause too. */
export function resign({ world, pending }: MazeState, seat: number): Decision {
  if (winnersOf(world)) return OVER;
  const resignation = { type: 'resign', seat, tick: world.tick + 1 } as const;
  return accept([resignation, advance({ world, pending: [...pending, resignation] }, resignation.tick)]);
}

/** When the next confirmation is due. */
export function wakeAt({ world, clock, paused }: MazeState, attended: readonly boolean[]): number | null {
  if (winnersOf(world)) return null;
  if (clock) return Math.ceil(clock.time + ((world.tick + TICKS_PER_ADVANCE - clock.tick) * 1000) / TICKS_PER_SECOND);
  return paused === 'empty' && attended.includes(true) ? 0 : null;
}

/** Confirms play up to now, and hands seats to bots and back as people go and come. */
export function wake(state: MazeState, { now, random, attended, automated }: Context): MazeEvent[] {
  const { world, autopilot, seededAt } = state;
  const isEmpty = !attended.includes(true) && automated.includes(false);
  if (isEmpty) return [{ type: 'pause', cause: 'empty' }];
  const toTick = Math.floor(tickAt(state, now));
  if (state.paused || toTick - world.tick > STALL_TICKS) return [countDown(now)];

  const events: MazeEvent[] = [];
  for (const [seat, isHere] of attended.entries()) {
    if (autopilot[seat] === isHere) events.push({ type: 'pilot', seat, bot: !isHere, tick: toTick + 1 });
  }
  const seedTick = world.tick + HORIZON_TICKS;
  if (seedTick - seededAt >= SEED_EVERY_TICKS) events.push(seed(seedTick, random));
  // These lie beyond the advance, so they go first without changing it, and nothing follows the end of a game.
  return [...events, advance(state, toTick)];
}
