import { accept, type Result, refuse } from '../../result.ts';
import { EMPTY_BOARD } from '../board.ts';
import { isGcg, readGcg } from '../gcg/read.ts';
import { isGrid, readGrid } from './grid.ts';
import { withoutMargins } from './margins.ts';
import { keepNamedColumns } from './named-columns.ts';
import { type Position, readPlayList } from './play-list.ts';
import { tidy } from './typed-text.ts';

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 1000;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** A whole board may come on one line, with or without slashes between its rows. */
function linesOf(text: string): string[] {
  const lines = tidy(text)
    .replace(TERMINAL_COLOUR, '')
    .split(/\r\n|[\r\n\u2028\u0085]/);
  return lines.flatMap((line) =>
    /^([a-z._-]{15}\/?){15}$/i.test(line.trim()) ? (line.match(/[a-z._-]{15}/gi) ?? []) : [line],
  );
}

/** The board that lines draw, on their own or among other text; null if they are no grid. */
function gridIn(lines: readonly string[]): Result<string> | null {
  const grid = isGrid(lines) ? readGrid(lines) : null;
  const cropped = grid?.ok ? null : withoutMargins(lines);
  return cropped ? readGrid(cropped) : grid;
}

/** Reads a grid, a GCG file or a list of plays. The first two are a whole board; a list is added to `board`. */
export function readPosition(text: string, board = EMPTY_BOARD): Result<Position> {
  if (isGcg(text)) {
    const game = readGcg(text);
    if (!game.ok) return game;
    const warnings = game.value.warnings.map(({ line, message }) => `Line ${line}: ${message}`);
    return accept({ board: game.value.state.board, warnings });
  }
  const lines = linesOf(text);
  if (text.includes('\0')) return refuse('invalid', 'That is not text. Save the board as plain text or CSV.');
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    return refuse('invalid', 'That is too long to be a grid or a list of plays.');
  }
  const named = keepNamedColumns(lines);
  const grid = gridIn(named ?? lines);
  if (!grid) return readPlayList(named ?? lines, board, named !== null);
  return grid.ok ? accept({ board: grid.value, warnings: [] }) : grid;
}
