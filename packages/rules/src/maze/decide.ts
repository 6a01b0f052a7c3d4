/** The server's side. It confirms play up to its clock and never undoes it. It waits only for someone playing alone. */
import type { Context } from '../game.ts';
import { type Random, randomIndex } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import { confirm } from './confirm.ts';
import type { MazeEvent, MazeMove } from './schemas.ts';
import { TICKS_PER_SECOND, winnersOf } from './sim/index.ts';
import { HORIZON_TICKS, type MazeState, seatsInPlay, TICKS_PER_ADVANCE, tickAt } from './state.ts';

type Decision = Result<MazeEvent[]>;

const COUNTDOWN_MS = 3000;
/** Nobody could steer through a longer gap, so play goes back to the confirmed tick and counts down. */
const STALL_TICKS = 36;
/** However often a player reports, the log grows at most twice as fast as by the clock. */
const SHORTEST_ADVANCE_TICKS = TICKS_PER_ADVANCE / 2;
const SEED_EVERY_TICKS = 30;
/** The longest that one player's pause keeps the others waiting. */
const HOLD_MS = 30_000;
const OVER = refuse('illegal-move', 'The game is over.');
const RESIGNED = refuse('illegal-move', 'You have resigned from this game.');

function hasCompany(state: MazeState, seat: number, attended: readonly boolean[]): boolean {
  return seatsInPlay(state).some((other) => other !== seat && attended[other]);
}

function isDeserted(state: MazeState, attended: readonly boolean[]): boolean {
  return !seatsInPlay(state).some((seat) => attended[seat]);
}

function countDown(now: number): MazeEvent {
  return { type: 'resume', time: now + COUNTDOWN_MS };
}

function seed(tick: number, random: Random): MazeEvent {
  return { type: 'seed', seed: randomIndex(2 ** 31, random), tick };
}

/** Starts the countdown. */
export function open({ options }: MazeState, { now, random }: Context): Decision {
  return accept([...(options.seed === null ? [seed(1, random)] : []), countDown(now)]);
}

function pause(state: MazeState, seat: number, { now, attended }: Context): Decision {
  if (state.paused === 'player') return accept([]);
  if (!hasCompany(state, seat, attended)) return accept([{ type: 'pause', cause: 'player' }]);
  if (!state.pausesLeft[seat]) return refuse('illegal-move', 'You have no pauses left, and others are playing.');
  return accept([{ type: 'pause', cause: 'player', hold: { seat, until: now + HOLD_MS } }]);
}

/** Judges a move. A steer's tick is moved into the unconfirmed near future, rather than refused. */
export function decide(state: MazeState, seat: number, move: MazeMove, context: Context): Decision {
  if (winnersOf(state.world)) return OVER;
  if (move.type !== 'steer' && state.world.seats[seat]?.resigned) return RESIGNED;
  switch (move.type) {
    case 'steer': {
      const confirmed = state.world.tick;
      const tick = Math.min(Math.max(move.tick ?? 0, confirmed + 1), confirmed + HORIZON_TICKS);
      return accept([{ type: 'steer', seat, direction: move.direction, tick }]);
    }
    case 'pause':
      return pause(state, seat, context);
    case 'resume':
      return accept(state.paused ? [countDown(context.now)] : []);
    case 'seen':
      return accept(confirmSeen(state, seat, move.tick, context));
  }
}

function advance(state: Pick<MazeState, 'world' | 'pending'>, toTick: number): MazeEvent {
  const { world, check } = confirm(state, toTick);
  return { type: 'advance', tick: world.tick, check };
}

/** The events that confirm play up to a tick, and hand seats to bots and back as people go and come. */
function playOn(state: MazeState, toTick: number, { random, attended }: Context): MazeEvent[] {
  const { options, world, autopilot, seededAt } = state;
  const events: MazeEvent[] = [];
  for (const seat of seatsInPlay(state)) {
    const bot = !attended[seat];
    if (autopilot[seat] !== bot) events.push({ type: 'pilot', seat, bot, tick: toTick + 1 });
  }
  const seedTick = world.tick + HORIZON_TICKS;
  if (options.seed === null && seedTick - seededAt >= SEED_EVERY_TICKS) events.push(seed(seedTick, random));
  // The advance goes last, because it may end the game. The others are for later ticks, so they don't affect it.
  return [...events, advance(state, toTick)];
}

/**
 * Confirms what someone playing alone has seen. A dead link takes seconds to notice, which is time enough to be caught,
 * so once they report like this the clock no longer moves play on without them.
 */
function confirmSeen(state: MazeState, seat: number, seenTick: number, context: Context): MazeEvent[] {
  const { world, paused, tethered } = state;
  if (paused || !context.attended[seat]) return [];
  if (hasCompany(state, seat, context.attended)) return tethered ? [{ type: 'tether', on: false }] : [];
  if (!tethered) return [{ type: 'tether', on: true }];
  const clockTick = Math.floor(tickAt(state, context.now));
  const toTick = Math.min(seenTick, clockTick);
  const isDue = toTick - world.tick >= SHORTEST_ADVANCE_TICKS && clockTick - world.tick <= STALL_TICKS;
  return isDue ? playOn(state, toTick, context) : [];
}

/** Takes a seat out at the next tick, which is confirmed at once so that it works in a pause too. */
export function resign(state: MazeState, seat: number, { now, attended }: Context): Decision {
  const { world, pending, paused, tethered } = state;
  if (winnersOf(world)) return OVER;
  if (world.seats[seat]?.resigned) return RESIGNED;
  const resignation = { type: 'resign', seat, tick: world.tick + 1 } as const;
  const confirmation = advance({ world, pending: [...pending, resignation] }, resignation.tick);
  // Play that was waiting on this player alone would otherwise wait for ever.
  const isHeld = (paused === 'player' || tethered) && !hasCompany(state, seat, attended);
  const release: MazeEvent = paused ? countDown(now) : { type: 'tether', on: false };
  return accept([...(isHeld ? [release] : []), resignation, confirmation]);
}

/** When the next confirmation is due or, in a tethered game, overdue; or when a pause runs out. */
export function wakeAt(state: MazeState, attended: readonly boolean[]): number | null {
  const { world, clock, paused, hold, tethered } = state;
  if (winnersOf(world)) return null;
  if (hold) return hold.until;
  if (!clock) return paused === 'empty' && !isDeserted(state, attended) ? 0 : null;
  const dueTick = world.tick + (tethered && !isDeserted(state, attended) ? STALL_TICKS + 1 : TICKS_PER_ADVANCE);
  return Math.ceil(clock.time + ((dueTick - clock.tick) * 1000) / TICKS_PER_SECOND);
}

/** Confirms play up to now, unless nobody is there to play it. */
export function wake(state: MazeState, context: Context): MazeEvent[] {
  const { now, attended, automated } = context;
  const isEmpty = isDeserted(state, attended) && seatsInPlay(state).some((seat) => !automated[seat]);
  if (isEmpty) return [{ type: 'pause', cause: 'empty' }];
  const toTick = Math.floor(tickAt(state, now));
  if (state.paused || state.tethered || toTick - state.world.tick > STALL_TICKS) return [countDown(now)];
  return playOn(state, toTick, context);
}
