import { accept, type Result, refuse } from '../../result.ts';
import { EMPTY_BOARD } from '../board.ts';
import { languageOfGcg } from '../gcg/language.ts';
import { isGcg, readGcg } from '../gcg/read.ts';
import type { Language } from '../languages.ts';
import { type TileSet, tileSet } from '../tile-set.ts';
import { isCgp, languageOfCgp, readCgp } from './cgp.ts';
import { isGrid, readGrid } from './grid.ts';
import { withoutMargins } from './margins.ts';
import { keepNamedColumns } from './named-columns.ts';
import { type Position, readPlayList } from './play-list.ts';
import { tidyTiles } from './typed-text.ts';

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 1000;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** A whole board may come on one line, with or without slashes between its rows. */
function linesOf(set: TileSet, text: string): string[] {
  const lines = tidyTiles(set, text)
    .replace(TERMINAL_COLOUR, '')
    .split(/\r\n|[\r\n\u2028\u0085]/);
  return lines.flatMap((line) =>
    /^([\p{L}._-]{15}\/?){15}$/u.test(line.trim()) ? (line.match(/[\p{L}._-]{15}/gu) ?? []) : [line],
  );
}

/** The board that lines draw, on their own or among other text; null if they are no grid. */
function gridIn(set: TileSet, lines: readonly string[]): Result<string> | null {
  const grid = isGrid(set, lines) ? readGrid(set, lines) : null;
  const cropped = grid?.ok ? null : withoutMargins(set, lines);
  return cropped ? readGrid(set, cropped) : grid;
}

/** The language that a GCG file or a CGP position is in; null if it gives no sign, or is neither. */
export function languageOfPosition(text: string): Language | null {
  return isCgp(text) ? languageOfCgp(text) : languageOfGcg(text);
}

/** Reads a grid, CGP, a GCG file or a list of plays. A list is added to `board`, and the others are a whole board. */
export function readPosition(set: TileSet, text: string, board = EMPTY_BOARD): Result<Position> {
  if (isCgp(text)) {
    const stated = tileSet(languageOfCgp(text) ?? set.language);
    return stated === set
      ? readCgp(set, text)
      : refuse('invalid', `This position is in ${stated.name}, not ${set.name}.`);
  }
  if (isGcg(text)) {
    const stated = tileSet(languageOfGcg(text) ?? set.language);
    if (stated !== set) return refuse('invalid', `This game is in ${stated.name}, not ${set.name}.`);
    const game = readGcg(text, set.language);
    if (!game.ok) return game;
    const warnings = game.value.warnings.map(({ line, message }) => `Line ${line}: ${message}`);
    return accept({ board: game.value.state.board, warnings });
  }
  const lines = linesOf(set, text);
  if (text.includes('\0')) return refuse('invalid', 'That is not text. Save the board as plain text or CSV.');
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    return refuse('invalid', 'That is too long to be a grid or a list of plays.');
  }
  const named = keepNamedColumns(set, lines);
  const grid = gridIn(set, named ?? lines);
  if (!grid) return readPlayList(set, named ?? lines, board, named !== null);
  return grid.ok ? accept({ board: grid.value, warnings: [] }) : grid;
}
