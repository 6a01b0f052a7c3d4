/** With the bag empty, a game for two has no secrets, and so it can be solved. */
import type { WrittenPlay } from '../../play.ts';
import { BLANK } from '../../tiles.ts';
import { sortedRack } from '../find-plays.ts';
import { STARTS } from '../lanes.ts';
import type { Lexicon } from '../lexicon.ts';
import { laneStart, lowestBit, PASS } from './moves.ts';
import { Position } from './position.ts';
import { EndgameSearch, OutOfTime } from './search.ts';
import { UNBOUNDED } from './table.ts';

export { endgameFault, opposingRack } from './racks.ts';

/** One turn of an endgame. */
export type EndgameTurn = (WrittenPlay & { readonly score: number }) | { readonly pass: true };

/** How an endgame goes. */
export interface Endgame {
  /** What the player on turn gains on the other by the end of the line, with the settlement. */
  readonly spread: number;
  /** Whether that is certain to be the result of best play by both. */
  readonly exact: boolean;
  /** Each turn until someone goes out, or both pass. */
  readonly line: readonly EndgameTurn[];
}

/** How to solve an endgame. */
export interface EndgameOptions {
  /** Is asked about once a millisecond whether time is up. Without it, a hard endgame can take hours. */
  readonly stop?: () => boolean;
  /** The first play forms no withheld word. Otherwise, one is used only where no other play does as well. */
  readonly polite?: boolean;
  /** Hears each line that is about to be looked into more deeply. */
  readonly onLine?: (endgame: Endgame) => void;
}

/** A depth that no line reaches. */
const TO_THE_END = 100;

/** How many moves ahead each round looks, after a first that only estimates. */
const DEPTHS = [1, 2, 3, 4, 6, TO_THE_END];

/** The best move that a search to some depth finds, with its value. */
interface Choice {
  readonly tiles: number;
  readonly place: number;
  readonly score: number;
  readonly value: number;
  readonly proven: boolean;
}

/** Closes in on a position's value from a guess, with one question after another. */
function bestMove(search: EndgameSearch, depth: number, guess: number): Choice {
  let move: Choice = { tiles: 0, place: PASS, score: 0, value: -UNBOUNDED, proven: false };
  let ceiling = { value: UNBOUNDED, proven: false };
  let goal = guess;
  while (move.value < ceiling.value) {
    const value = search.test(goal, depth);
    const { proven } = search;
    if (value >= goal) move = { ...search.move, value, proven };
    else ceiling = { value, proven };
    goal = value >= goal ? value + 1 : value;
  }
  return { ...move, proven: move.proven && ceiling.proven };
}

/** The last move, which must be a play, as it is written. */
function written({ board: { lanes } }: Position, { place, score }: Choice): EndgameTurn {
  const cell = laneStart(place) + lowestBit(place);
  const start = lanes.runStart(cell);
  return {
    at: STARTS[start] ?? '',
    word: String.fromCharCode(...lanes.codes.subarray(start, lanes.gapAfter(cell))),
    score,
  };
}

/** Plays the game out from a first move, looking less far ahead at each turn unless that move is proven. */
function playOut(search: EndgameSearch, position: Position, first: Choice, depth: number): Endgame {
  const line: EndgameTurn[] = [];
  let spread = 0;
  for (let move = first, sign = 1; ; sign = -sign) {
    const { mover, waiter } = position;
    const bothPass = move.place === PASS && position.followsPass();
    position.play(move.tiles, move.place);
    position.settle();
    line.push(move.place === PASS ? { pass: true } : written(position, move));
    spread += sign * move.score;
    if (bothPass || mover.left === 0) {
      spread += sign * (bothPass ? waiter.pointsLeft() - mover.pointsLeft() : 2 * waiter.pointsLeft());
      while (position.ply > 0) position.undo();
      return { spread, exact: first.proven, line };
    }
    move = bestMove(search, first.proven ? TO_THE_END : Math.max(0, depth - line.length), move.score - move.value);
  }
}

/** Best play by both from a position with an empty bag, or the best line so far when time is up. Two passes end it. */
export function solveEndgame(
  lexicon: Lexicon,
  board: string,
  rack: string,
  opponent: string,
  { stop, polite = false, onLine }: EndgameOptions = {},
): Endgame {
  for (const tiles of [rack, opponent]) {
    if (tiles === '' || sortedRack(lexicon.set, tiles).startsWith(BLANK.repeat(3))) {
      throw new RangeError(`In an endgame each rack has a tile, and at most two blanks, not "${tiles}".`);
    }
  }
  const position = new Position(lexicon, board, rack, opponent);
  const search = new EndgameSearch(lexicon, position, polite);
  let move = bestMove(search, 0, 0);
  let endgame = playOut(search, position, move, 0);
  if (stop) search.stop = stop;
  try {
    for (const depth of DEPTHS) {
      if (endgame.exact) break;
      onLine?.(endgame);
      move = bestMove(search, depth, move.value);
      endgame = playOut(search, position, move, depth);
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return endgame;
}
