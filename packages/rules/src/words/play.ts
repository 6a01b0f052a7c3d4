/** Whether tiles make a play, and what it scores. No word is looked up here. */

import { itemAt } from '../lists.ts';
import { accept, type Result, refuse } from '../result.ts';
import {
  CENTRE,
  columnOf,
  crosswise,
  type Direction,
  EMPTY,
  EMPTY_BOARD,
  formatStart,
  isOccupied,
  type Placement,
  parseStart,
  place,
  premiumAt,
  rowOf,
  squareName,
  stepFrom,
} from './board.ts';
import { spell } from './digraphs.ts';
import type { TileSet } from './tile-set.ts';
import { RACK_SIZE, tileValue } from './tiles.ts';

/** The bonus for playing all seven tiles. */
export const BINGO_BONUS = 50;

/** A play as it is written: where it starts, and the whole word with the tiles it plays through. Lower case is a blank. */
export interface WrittenPlay {
  readonly at: string;
  readonly word: string;
}

/** One word that a play forms. */
export interface FormedWord extends WrittenPlay {
  readonly score: number;
  readonly squares: readonly number[];
}

/** A play and its score. */
export interface ScoredPlay extends WrittenPlay {
  readonly score: number;
  readonly placements: readonly Placement[];
  /** The main word, then each perpendicular one. */
  readonly words: readonly FormedWord[];
  readonly bingo: boolean;
}

/** The new tiles that a written play puts down. A tile already there is written as its letter, or as `.`. */
export function layWord(board: string, { at, word }: WrittenPlay): Result<Placement[]> {
  const start = parseStart(at);
  if (!start) return refuse('illegal-move', `${at} is off the board. Columns run from A to O, and rows from 1 to 15.`);
  const placements: Placement[] = [];
  for (const [index, letter] of [...word].entries()) {
    const square = stepFrom(start.square, start.direction, index);
    if (square === null) return refuse('illegal-move', `${spell(word)} doesn't fit at ${at}: it runs off the board.`);
    const present = board.charAt(square);
    if (present === EMPTY && letter === EMPTY) {
      return refuse('illegal-move', `${spell(word)} plays through ${squareName(square)}, which is empty.`);
    }
    if (present === EMPTY) placements.push({ square, letter });
    else if (letter !== EMPTY && letter.toUpperCase() !== present.toUpperCase()) {
      return refuse(
        'illegal-move',
        `${spell(word)} clashes with the ${spell(present.toUpperCase())} on ${squareName(square)}.`,
      );
    }
  }
  return accept(placements);
}

/** The run of tiles through a square, scored with premiums only under the tiles that are new since `before`. */
function wordThrough(set: TileSet, before: string, after: string, square: number, direction: Direction): FormedWord {
  const squares = [square];
  for (let at = stepFrom(square, direction, -1); isOccupied(after, at); at = stepFrom(at, direction, -1))
    squares.unshift(at);
  for (let at = stepFrom(square, direction, 1); isOccupied(after, at); at = stepFrom(at, direction, 1))
    squares.push(at);
  let points = 0;
  let multiplier = 1;
  for (const at of squares) {
    const premium = before[at] === EMPTY ? premiumAt(at) : undefined;
    points += tileValue(set, after.charAt(at)) * (premium?.letter ?? 1);
    multiplier *= premium?.word ?? 1;
  }
  const word = squares.map((at) => after[at]).join('');
  return { at: formatStart({ square: itemAt(squares, 0), direction }), word, score: points * multiplier, squares };
}

/** Whether a play uses a whole rack, which earns the bonus. */
export function isBingo({ placements }: { readonly placements: readonly Placement[] }): boolean {
  return placements.length === RACK_SIZE;
}

/** Scores tiles that form one unbroken line, wherever it is. A lone tile runs the `preferred` way if it makes a word there. */
export function scoreLine(
  set: TileSet,
  board: string,
  placements: readonly Placement[],
  preferred: Direction = 'across',
): Result<ScoredPlay> {
  const [first] = placements;
  if (!first) return refuse('illegal-move', 'A play puts down at least one new tile.');
  const after = place(board, placements);
  const inRow = placements.every(({ square }) => rowOf(square) === rowOf(first.square));
  const inColumn = placements.every(({ square }) => columnOf(square) === columnOf(first.square));
  if (!inRow && !inColumn) return refuse('illegal-move', 'The tiles must be in one row or one column.');

  let direction: Direction = inRow ? 'across' : 'down';
  if (placements.length === 1) {
    direction =
      wordThrough(set, board, after, first.square, preferred).word.length > 1 ? preferred : crosswise(preferred);
  }
  const main = wordThrough(set, board, after, first.square, direction);
  if (!placements.every(({ square }) => main.squares.includes(square)))
    return refuse('illegal-move', 'The tiles must leave no gap.');
  if (main.word.length < 2) return refuse('illegal-move', 'A word has at least two letters.');

  const ordered = placements.toSorted((a, b) => a.square - b.square);
  const crossing = ordered.map(({ square }) => wordThrough(set, board, after, square, crosswise(direction)));
  const words = [main, ...crossing.filter(({ word }) => word.length > 1)];
  const bingo = isBingo({ placements });
  const score = words.reduce((sum, word) => sum + word.score, bingo ? BINGO_BONUS : 0);
  return accept({ at: main.at, word: main.word, score, placements: ordered, words, bingo });
}

/** Why a line of tiles can't stand where it is, or null: the first play covers the centre, and later ones connect. */
export function connectionFault(board: string, { placements, words }: ScoredPlay): string | null {
  if (board === EMPTY_BOARD) {
    return placements.some(({ square }) => square === CENTRE) ? null : 'The first play must cover the centre square.';
  }
  const connects = words.some(({ squares }) => squares.some((square) => isOccupied(board, square)));
  return connects ? null : 'A play must touch a tile that is already on the board.';
}

/** Scores tiles as a play in a game, or says why they are not one. */
export function scorePlay(
  set: TileSet,
  board: string,
  placements: readonly Placement[],
  preferred?: Direction,
): Result<ScoredPlay> {
  const line = scoreLine(set, board, placements, preferred);
  const fault = line.ok && connectionFault(board, line.value);
  return fault ? refuse('illegal-move', fault) : line;
}

/** The same, for a written play. */
export function scoreWrittenPlay(set: TileSet, board: string, written: WrittenPlay): Result<ScoredPlay> {
  const stray = set.strayIn(written.word, EMPTY);
  if (stray) return refuse('invalid', set.lacks(stray));
  const placements = layWord(board, written);
  return placements.ok ? scorePlay(set, board, placements.value, parseStart(written.at)?.direction) : placements;
}
