/** With two players and the bag empty, a turn is judged by solving the game with and without the move that was made. */
import { itemAt } from '../../lists.ts';
import type { ScoredMove } from '../simulation/choices.ts';
import { boardAfter } from '../solver/board-after.ts';
import { type Endgame, type Lexicon, opposingRack, solveEndgame } from '../solver/index.ts';
import { rackValue } from '../tiles.ts';
import type { PastTurn } from './turns.ts';

/** Starts the time for one search, and gives a way to ask whether it is up. */
export type Stopwatch = () => () => boolean;

/** The best line from a turn. `played` is the spread after the move that was made, and `exact` holds for both. */
export interface EndgameVerdict extends Endgame {
  readonly played: number;
}

function opponentOf({ set }: Lexicon, { board, rack, bag, situation }: PastTurn): string | null {
  const unseen = bag === 0 && situation.scores.length === 2 ? opposingRack(set, board, rack) : null;
  // If a third player has resigned, some of those tiles are theirs.
  return unseen?.length === situation.rackSizes[1] ? unseen : null;
}

/** What a move gains by the end, with best play after it; null unless the turn is in an endgame for two. */
export function endgameAfter(
  lexicon: Lexicon,
  turn: PastTurn,
  { move, score, leave }: ScoredMove,
  stopwatch: Stopwatch,
): Pick<Endgame, 'spread' | 'exact'> | null {
  const opponent = opponentOf(lexicon, turn);
  if (opponent === null) return null;
  const held = rackValue(lexicon.set, opponent);
  if (leave === '') return { spread: score + 2 * held, exact: true };
  const board = move.type === 'play' ? boardAfter(turn.board, move) : turn.board;
  const { spread, exact } = solveEndgame(lexicon, board, opponent, leave, { stop: stopwatch() });
  // After a pass, the opponent may also end the search by passing.
  const bothPass = move.type === 'play' ? Number.POSITIVE_INFINITY : held - rackValue(lexicon.set, leave);
  return { spread: Math.min(score - spread, bothPass), exact };
}

/** A turn beside the best line; null unless it is in an endgame for two. */
export function judgeEndgame(
  lexicon: Lexicon,
  turn: PastTurn,
  made: ScoredMove,
  stopwatch: Stopwatch,
): EndgameVerdict | null {
  const opponent = opponentOf(lexicon, turn);
  if (opponent === null) return null;
  const best = solveEndgame(lexicon, turn.board, turn.rack, opponent, { polite: true, stop: stopwatch() });
  const [first, { move }] = [itemAt(best.line, 0), made];
  const isSame =
    'pass' in first ? move.type === 'pass' : move.type === 'play' && move.at === first.at && move.word === first.word;
  const after = isSame ? best : endgameAfter(lexicon, turn, made, stopwatch);
  return after && { ...best, played: after.spread, exact: best.exact && after.exact };
}
