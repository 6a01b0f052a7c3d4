import { findPlays } from '../solver/find-plays.ts';
import type { Lexicon } from '../solver/lexicon.ts';
import { RACK_SIZE } from '../tiles.ts';
import { type Choice, exchanging, passing, playing } from './choices.ts';
import type { Situation } from './situation.ts';

/** How many of the strongest plays are looked at, and how many are kept. Late in a game, strength says less. */
const LOOKED_AT = 80;
const KEPT = { early: 12, late: 20 };

/** A move that gives up more strength than this all but never makes it back. */
const WIDEST_GAP = { early: 25, late: 50 };

/** A run of scoreless turns ends the game, so after this many rounds of them a bot that can play does. */
const ROUNDS_OF_WAITING = 2;

/** The same for plays that differ only in the order of their letters, or in what a blank stands for. */
function kindOf({ move, score, leave }: Choice): string {
  return move.type === 'play' ? `${move.at} ${move.word.length} ${score} ${leave}` : `${move.type} ${leave}`;
}

/** The moves that are worth simulating, strongest first, and then `include`, which stands for any like it. */
export function candidatesFor(lexicon: Lexicon, situation: Situation, include?: Choice): Choice[] {
  const { board, rack, bag, scores, scoreless } = situation;
  const { plays } = findPlays(lexicon, board, rack, { top: LOOKED_AT, by: 'strength', polite: true, bag });
  const canWait = plays.length === 0 || scoreless < ROUNDS_OF_WAITING * scores.length;
  const swaps = bag >= RACK_SIZE && canWait ? [exchanging(lexicon.set, rack)] : [];
  const choices = [...plays.map(playing), ...swaps].sort((a, b) => b.strength - a.strength);
  const [strongest = passing(rack)] = choices;
  const stage = bag <= RACK_SIZE ? 'late' : 'early';
  const kinds = new Map<string, Choice>([[kindOf(strongest), strongest]]);
  for (const choice of choices) {
    if (kinds.size >= KEPT[stage] || choice.strength < strongest.strength - WIDEST_GAP[stage]) break;
    if (!kinds.has(kindOf(choice))) kinds.set(kindOf(choice), choice);
  }
  if (include) kinds.set(kindOf(include), include);
  return [...kinds.values()];
}
