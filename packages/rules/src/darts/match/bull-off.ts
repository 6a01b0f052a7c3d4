/** Nearest the bull, which picks who starts, and who takes a leg that has run out of rounds. */
import type { Context } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { pick } from '../../random.ts';
import type { MatchEvent, PickedBy } from './events.ts';
import { sideOf, sidesInLeg } from './sides.ts';
import { type MatchState, nearestTheBull } from './state.ts';

/** What a decision in darts depends on: the random source, and which seats bots are playing. */
export type DartsContext = Pick<Context, 'random' | 'automated'>;

/** The sides that nearest the bull decides between: all, or those that were level when the rounds ran out. */
export function contenders(state: MatchState): number[][] {
  const sides = sidesInLeg(state);
  const level = state.legs.at(-1)?.level?.flatMap((seat) => sideOf(state.players, seat)) ?? [];
  const tied = sides.filter((side) => side.some((seat) => level.includes(seat)));
  return tied.length > 0 ? tied : sides;
}

/** One player throws for each side. */
function bullThrowers(state: MatchState): number[] {
  return contenders(state).map((side) => itemAt(side, 0));
}

/** The event that ends a bull-off in a seat's favour. */
export function settleBullOff(state: MatchState, seat: number, by: PickedBy): MatchEvent {
  return { type: state.starter ? 'award' : 'leg', seat, by };
}

/** Ends a bull-off by chance. */
export function drawLots(state: MatchState, { random }: DartsContext): MatchEvent {
  return settleBullOff(state, pick(bullThrowers(state), random), 'lots');
}

/** What a bull-off needs next, when nobody is waiting to throw. */
export function nextInBullOff(state: MatchState, context: DartsContext): MatchEvent {
  const seats = bullThrowers(state);
  const { throws, order } = state.options;
  if (state.bullOff.length === 0) {
    const goesBySeats = seats.length === 1 || (order === 'seats' && !state.starter);
    if (goesBySeats) return settleBullOff(state, itemAt(seats, 0), 'seats');
    // Perfect throws would tie for ever, and a bot has no dart in a real board to measure.
    const isUnmeasurable = throws === 'perfect' || (throws === 'board' && context.automated.includes(true));
    return isUnmeasurable ? drawLots(state, context) : { type: 'bull-off', seats };
  }
  const nearest = nearestTheBull(state);
  if (nearest.length > 1) return { type: 'bull-off', seats: nearest };
  return nearest.length === 1 ? settleBullOff(state, itemAt(nearest, 0), 'bull') : drawLots(state, context);
}
