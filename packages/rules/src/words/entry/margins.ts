/** Programs print a board inside a frame, with scores, racks and the bag around it. This cuts the board out. */

import { EMPTY, SIZE } from '../board.ts';
import type { TileSet } from '../tile-set.ts';
import { cellsOfRow, isBorder, isCell, isHeading, withPlainBars } from './grid-row.ts';

/** What parts a row from the text beside it: a gap that is wider than those between its squares. */
const GAPS = [/\s{4,}|\t/, /\s{3,}/, /\s{2,}/, /\s+/];

/** Marks that draw a frame in some files, and stand for an empty square in others. */
const FRAME_MARKS = ['#', '*', '+'];

/** A row with this many squares too few or too many is kept, so that it is refused by its line. */
const SLACK = 2;

/** The lines with bars for the sides of a frame that is drawn in one mark, and without its top and bottom. */
function withBarsForFrame(lines: readonly string[]): readonly string[] {
  const isRule = (line: string, mark: string): boolean => line.replaceAll(' ', '').startsWith(mark.repeat(SIZE + 2));
  const mark = FRAME_MARKS.find((each) => lines.filter((line) => isRule(line, each)).length === 2);
  if (!mark) return lines;
  const sides = new RegExp(`[${mark}](.*)[${mark}]`);
  return lines.map((line) => (isRule(line, mark) ? '' : line.replace(sides, '|$1|')));
}

/** The parts of a line that might be a row, likeliest first. */
function piecesOf(text: string): string[] {
  const line = withPlainBars(text).replace(/^(\s*(>|\/\/))+/, '');
  const parts = line.split('|');
  const inner = parts.slice(1, -1);
  const framed = inner.length >= SIZE ? [inner.join('|')] : inner;
  const loose = inner.length >= SIZE ? [] : GAPS.flatMap((gap) => parts.flatMap((part) => part.split(gap)));
  return [...framed.map((piece) => `|${piece}|`), ...loose].filter((piece) => piece.length >= SIZE - SLACK);
}

/** The squares of the row in a line, if it has one. */
function rowIn(set: TileSet, line: string): string[] | null {
  const rows = piecesOf(line).flatMap((piece) => {
    const cells = isHeading(piece) ? null : cellsOfRow(set, piece, false);
    const isRuled = isBorder(piece) && !/^\|.*[^\p{Pd}:|].*\|$/u.test(piece);
    return cells && !isRuled ? [{ piece, cells: cells.map((cell) => cell || EMPTY) }] : [];
  });
  const marked = rows.filter(({ cells }) => cells.includes(EMPTY) && Math.abs(cells.length - SIZE) <= SLACK);
  const whole = rows.filter(({ cells }) => cells.length === SIZE && cells.every((cell) => isCell(set, cell)));
  // Letters alone are a row only at the start of their line. Further along, they are the tiles in the bag.
  const opensLine = ({ piece }: { piece: string }): boolean =>
    /^[\s\d|>]{0,8}$/.test(withPlainBars(line).split(piece)[0] ?? '');
  return (whole.find((row) => marked.includes(row) || opensLine(row)) ?? marked[0])?.cells ?? null;
}

/** The same lines with only a board's rows left in them, or null if they hold nothing like a board. */
export function withoutMargins(set: TileSet, lines: readonly string[]): string[] | null {
  const rows = withBarsForFrame(lines).map((line) => rowIn(set, line));
  if (rows.filter((cells) => cells?.includes(EMPTY)).length <= SIZE / 2) return null;
  const [first, last] = [rows.findIndex(Boolean), rows.findLastIndex(Boolean)];
  const isShort = rows.filter(Boolean).length < SIZE;
  // If a row is missing, keep the line in its place, so that the error can name it.
  return rows.map(
    (cells, index) => cells?.join('\t') ?? (isShort && index > first && index < last ? (lines[index] ?? '') : ''),
  );
}
