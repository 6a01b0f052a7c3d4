/** Judges moves and turns them into events. Every dart is landed, and every lot drawn, here. */
import type { Context } from '../game.ts';
import { itemAt } from '../lists.ts';
import { pick, type Random } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import { bedAt, centreOf, roundSpot, type Spot } from './board.ts';
import { evolve } from './evolve.ts';
import type { DartsEvent, DartsMove } from './schemas.ts';
import { land, SKILLS } from './skill.ts';
import { type DartsState, nearestTheBull, seatOnTurn, seatsInPlay } from './state.ts';
import { parseTarget } from './target.ts';

type Dice = Pick<Context, 'random'>;

const GAME_OVER = refuse('illegal-move', 'The game is over.');

/** Opens with nearest the bull, unless there is nothing for it to settle. */
export function open(state: DartsState, { random }: Dice): Result<DartsEvent[]> {
  const seats = seatsInPlay(state);
  if (seats.length === 0) return refuse('illegal-move', 'Darts needs at least one player.');
  if (state.options.order === 'seats' || seats.length === 1) return accept([{ type: 'leg', seat: 0, by: 'seats' }]);
  // Perfect throws would tie for ever.
  return accept([state.options.throws === 'perfect' ? drawLots(seats, random) : { type: 'bull-off', seats }]);
}

/** Throws a dart, in the bull-off or the leg. */
export function decide(state: DartsState, seat: number, move: DartsMove, { random }: Dice): Result<DartsEvent[]> {
  const aimed = aimOf(move);
  if (!aimed.ok) return aimed;
  if (state.phase === 'over') return GAME_OVER;
  if (seat !== seatOnTurn(state)) return refuse('not-your-turn', 'It is not your throw.');

  const { aim, isThrownAway } = aimed.value;
  const isExact = isThrownAway || state.options.throws === 'perfect';
  const at = isExact ? aim : land(aim, SKILLS[itemAt(state.players, seat).skill].sigma, random);
  const type = state.phase === 'leg' ? 'dart' : 'bull';
  return accept(withBullOffResult(state, { type, seat, aim, at, hit: bedAt(at) }, random));
}

/** Takes a seat out. The others play on, and the last one left wins. */
export function resign(state: DartsState, seat: number, { random }: Dice): Result<DartsEvent[]> {
  if (state.phase === 'over') return GAME_OVER;
  if (!seatsInPlay(state).includes(seat)) return refuse('illegal-move', 'You have already resigned.');
  return accept(withBullOffResult(state, { type: 'resign', seat }, random));
}

/** Ends the visit, whose darts stand, or forfeits the throw for the bull. */
export function timeOut(state: DartsState, { random }: Dice): DartsEvent[] {
  const seat = seatOnTurn(state);
  return seat === null ? [] : withBullOffResult(state, { type: 'timeout', seat }, random);
}

/** Where a move aims. A dart thrown away with `miss` never strays onto the board. */
function aimOf({ target, aim }: DartsMove): Result<{ aim: Spot; isThrownAway: boolean }> {
  if (aim && target === undefined) return accept({ aim: roundSpot([aim.x, aim.y]), isThrownAway: false });
  if (aim || target === undefined) {
    return refuse('invalid', 'A throw takes either a target, such as "T20", or an aim, such as { "x": 0, "y": 103 }.');
  }
  const bed = parseTarget(target);
  return bed.ok ? accept({ aim: centreOf(bed.value), isThrownAway: bed.value === 'MISS' }) : bed;
}

/** The event and, if it completes a round of nearest the bull, what comes of that round. */
function withBullOffResult(state: DartsState, event: DartsEvent, random: Random): DartsEvent[] {
  if (state.phase !== 'bull-off') return [event];
  const next = evolve(state, event);
  if (next.phase !== 'bull-off' || seatOnTurn(next) !== null) return [event];
  const nearest = nearestTheBull(next);
  if (nearest.length > 1) return [event, { type: 'bull-off', seats: nearest }];
  const [seat] = nearest;
  return [event, seat === undefined ? drawLots(seatsInPlay(next), random) : { type: 'leg', seat, by: 'bull' }];
}

function drawLots(seats: readonly number[], random: Random): DartsEvent {
  return { type: 'leg', seat: pick(seats, random), by: 'lots' };
}
