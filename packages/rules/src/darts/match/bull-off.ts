/** Nearest the bull, which picks who starts, and who takes a leg that has run out of rounds. */
import type { Context } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { pick } from '../../random.ts';
import { evolve } from '../x01/evolve.ts';
import type { DartsEvent, PickedBy } from '../x01/schemas.ts';
import { type DartsState, nearestTheBull, seatOnTurn, seatsInPlay } from './state.ts';

/** What a decision in darts depends on. */
export type Dice = Pick<Context, 'random' | 'automated'>;

/** The event that ends a bull-off in a seat's favour. */
export function picked(state: DartsState, seat: number, by: PickedBy): DartsEvent {
  return { type: state.starter ? 'award' : 'leg', seat, by };
}

/** Ends a bull-off by chance. */
export function drawLots(state: DartsState, { random }: Dice): DartsEvent {
  return picked(state, pick(seatsInPlay(state), random), 'lots');
}

/** What a bull-off needs next, when nobody is waiting to throw. */
export function nextInBullOff(state: DartsState, dice: Dice): DartsEvent {
  const seats = seatsInPlay(state);
  const { throws, order } = state.options;
  if (state.bullOff.length === 0) {
    if (seats.length === 1 || (order === 'seats' && !state.starter)) return picked(state, itemAt(seats, 0), 'seats');
    // Perfect throws would tie for ever, and a bot has no dart in a real board to measure.
    const isUnmeasurable = throws === 'perfect' || (throws === 'board' && dice.automated.includes(true));
    return isUnmeasurable ? drawLots(state, dice) : { type: 'bull-off', seats };
  }
  const nearest = nearestTheBull(state);
  if (nearest.length > 1) return { type: 'bull-off', seats: nearest };
  return nearest.length === 1 ? picked(state, itemAt(nearest, 0), 'bull') : drawLots(state, dice);
}

/** An event and, if it leaves a bull-off with nobody to throw, what comes next. */
export function withBullOff(state: DartsState, event: DartsEvent, dice: Dice): DartsEvent[] {
  if (state.phase === 'leg' && state.options.rounds === null) return [event];
  const next = evolve(state, event);
  return next.phase === 'bull-off' && seatOnTurn(next) === null ? [event, nextInBullOff(next, dice)] : [event];
}
