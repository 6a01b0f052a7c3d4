/** A list of plays, one a line, in any order. */

import { accept, type Result, refuse } from '../../result.ts';
import { EMPTY_BOARD, place } from '../board.ts';
import { layWord, type WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import type { CgpGame } from './cgp.ts';
import { findWord, partsOfPlay, readPlay } from './typed-play.ts';
import { quoted } from './typed-text.ts';

/** A board that was read from text, and what its reader should be told. */
export interface Position {
  readonly board: string;
  readonly warnings: readonly string[];
  /** Only CGP gives it. */
  readonly game?: CgpGame;
}

const COMMENT = /^\s*(#|\/\/)|\s(#|\/\/)/;
const NO_TILES = /^(pass(es|ed)?|exch(ange[sd]?)?|swap(s|ped)?|totals?)$/i;

/** The board with a word on it, which need not connect to anything yet, and may be there already. */
function enterWord(board: string, play: WrittenPlay): Result<string> {
  const laid = layWord(board, play);
  const alone = layWord(EMPTY_BOARD, { ...play, word: play.word.replaceAll('.', 'A') });
  if (!laid.ok) return laid;
  // A blank may be marked in either of the words that cross on it, whichever comes first.
  const blanks = alone.ok ? alone.value.filter(({ letter }) => /\p{Ll}/u.test(letter)) : [];
  return accept(place(board, [...laid.value, ...(blanks.length <= 2 ? blanks : [])]));
}

/** Whether a line is empty, or a turn such as `Bo: pass`, `Bo exchanges QU` or `Bo: -QU`. */
function placesNoTiles(line: string): boolean {
  const { squares, words } = partsOfPlay(line);
  if (squares.length > 0 || findWord(words).direction) return false;
  return words.length === 0 || words.some((word) => NO_TILES.test(word)) || /:\s*-/.test(line);
}

function isTitle(line: string): boolean {
  const { squares, words: tokens } = partsOfPlay(line);
  const { words, direction } = findWord(tokens);
  if (direction && words.length === 1) return false;
  return squares.length === 0 || (words.length > 1 && !line.trimStart().startsWith(squares[0] ?? ''));
}

/** Puts a list's plays on a board. Lines before the first play are its title, unless they are under a heading. */
export function readPlayList(
  set: TileSet,
  lines: readonly string[],
  start: string,
  hasHeading: boolean,
): Result<Position> {
  const plays: (WrittenPlay & { readonly line: number })[] = [];
  const titles: { readonly line: number; readonly text: string }[] = [];
  for (const [index, whole] of lines.entries()) {
    const [text = ''] = whole.split(COMMENT);
    if (placesNoTiles(text)) continue;
    if (plays.length === 0 && !hasHeading && isTitle(text)) {
      titles.push({ line: index + 1, text });
      continue;
    }
    const play = readPlay(set, text);
    if (!play.ok) return refuse('invalid', `Line ${index + 1}: ${play.error.message}`);
    plays.push({ ...play.value, line: index + 1 });
  }
  if (plays.length === 0 && titles[0]) {
    return refuse(
      'invalid',
      `Line ${titles[0].line}: ${quoted(titles[0].text)} is not a play such as 8H PHOTO, a row of a grid or a GCG file.`,
    );
  }
  if (plays.length === 0 && (hasHeading || lines.some((line) => line.trim())))
    return accept({ board: start, warnings: ['No line of it puts a tile on the board.'] });

  let board = start;
  // Dots stand for tiles of other words, so those words go down first.
  for (const play of plays.toSorted((a, b) => Number(a.word.includes('.')) - Number(b.word.includes('.')))) {
    const entered = enterWord(board, play);
    if (!entered.ok) return refuse('invalid', `Line ${play.line}: ${entered.error.message}`);
    board = entered.value;
  }
  return accept({
    board,
    warnings: titles.map(({ line, text }) => `Line ${line}: ${quoted(text)} was taken for a title.`),
  });
}
