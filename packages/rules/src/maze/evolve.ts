import { confirm } from './confirm.ts';
import type { MazeEvent, Scheduled } from './schemas.ts';
import { type World, winnersOf } from './sim/index.ts';
import { HORIZON_TICKS, type MazeState, TICK_MS } from './state.ts';

/** No advance is longer: after such a gap the server counts down instead. */
const LONGEST_ADVANCE_TICKS = 60;

/** The inputs with one more. A steer supersedes its seat's steers for the same tick or later. */
export function schedule(inputs: readonly Scheduled[], input: Scheduled): Scheduled[] {
  const isSuperseded = (other: Scheduled): boolean =>
    input.type === 'steer' && other.type === 'steer' && other.seat === input.seat && other.tick >= input.tick;
  return [...inputs.filter((other) => !isSuperseded(other)), input];
}

function untethered(state: MazeState): MazeState {
  return state.tethered ? { ...state, tethered: false } : state;
}

/** Credits a new level to the seats that have an eater in it. A team's player who waits for a life is still in the team. */
function withLevel(levels: readonly number[], { mode, level, seats, eaters }: World): number[] {
  const isIn = (seat: number): boolean =>
    !seats[seat]?.resigned &&
    eaters.some((eater) => eater.seat === seat && (mode === 'team' || eater.status !== 'out'));
  return levels.map((reached, seat) => (isIn(seat) ? Math.max(reached, level) : reached));
}

/** The copy that each steer and advance makes. It names every field, which is far quicker than a spread of a spread. */
function withPending(state: MazeState, pending: readonly Scheduled[]): MazeState {
  const copy: Required<Omit<MazeState, 'tethered'>> = {
    options: state.options,
    world: state.world,
    pending,
    span: state.span,
    clock: state.clock,
    paused: state.paused,
    hold: state.hold,
    pausesLeft: state.pausesLeft,
    beganAt: state.beganAt,
    autopilot: state.autopilot,
    seededAt: state.seededAt,
    levelsReached: state.levelsReached,
    diverged: state.diverged,
  };
  return state.tethered === undefined ? copy : Object.assign(copy, { tethered: state.tethered });
}

/** The state after an event. */
export function evolve(state: MazeState, event: MazeEvent): MazeState {
  switch (event.type) {
    case 'advance': {
      const { from, inputs, world, check } = confirm(state, event.tick);
      const later = state.pending.filter(({ tick }) => tick > event.tick);
      return {
        ...withPending(state, later),
        world,
        span: { from, inputs },
        levelsReached: world.level > state.world.level ? withLevel(state.levelsReached, world) : state.levelsReached,
        diverged: state.diverged || check !== event.check,
      };
    }
    case 'tether':
      return { ...state, tethered: event.on };
    case 'pause': {
      const hold = event.hold ?? null;
      const pausesLeft = state.pausesLeft.map((left, seat) => (seat === hold?.seat ? left - 1 : left));
      return { ...untethered(state), clock: null, paused: event.cause, hold, pausesLeft };
    }
    case 'resume': {
      const clock = { tick: state.world.tick, time: event.time };
      return { ...untethered(state), clock, paused: null, hold: null, beganAt: state.beganAt ?? event.time };
    }
    case 'seed':
      return { ...withPending(state, schedule(state.pending, event)), seededAt: event.tick };
    case 'pilot':
      return {
        ...state,
        pending: schedule(state.pending, event),
        autopilot: state.autopilot.with(event.seat, event.bot),
      };
    case 'steer':
    case 'resign':
      return withPending(state, schedule(state.pending, event));
  }
}

/** Whether an event from a saved game could follow a state. A failed checksum bars all that follows it. */
export function admits(state: MazeState, event: MazeEvent): boolean {
  if (state.diverged || winnersOf(state.world)) return false;
  if (!('tick' in event)) return true;
  if (event.type === 'seed' && state.options.seed !== null) return false;
  if ('seat' in event && event.seat >= state.autopilot.length) return false;
  const ahead = event.tick - state.world.tick;
  return ahead > 0 && ahead <= (event.type === 'advance' ? LONGEST_ADVANCE_TICKS : HORIZON_TICKS);
}

/** How long a replay takes over an event, in ms: the play that it confirms. */
export function dwellOf(event: MazeEvent, { world, span }: MazeState): number {
  return event.type === 'advance' && span ? (world.tick - span.from.tick) * TICK_MS : 0;
}
