import { itemAt } from '../../lists.ts';
import type { Random } from '../../random.ts';
import type { WordsMove } from '../schemas.ts';
import type { Lexicon } from '../solver/lexicon.ts';
import type { WordsState } from '../state.ts';
import { simulate } from './simulate.ts';
import { situationOf } from './situation.ts';

/** What one core does in a little under a second. `bench words-champion` measures it. */
export const PLAYOUTS_A_SECOND = 2000;

/** The move with the best win chance, as simulated from a seat's own view. Without a clock, it does a second's work. */
export function championMove(
  view: WordsState,
  seat: number,
  random: Random,
  lexicon: Lexicon,
  isTimeUp?: () => boolean,
): WordsMove {
  const budget = { playouts: isTimeUp ? Number.POSITIVE_INFINITY : PLAYOUTS_A_SECOND, isTimeUp };
  return itemAt(simulate(lexicon, situationOf(view, seat), random, budget), 0).move;
}
