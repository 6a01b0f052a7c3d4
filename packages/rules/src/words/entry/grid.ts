/** A board as 15 rows of 15, typed or saved from a spreadsheet. */
import { accept, type Result, refuse } from '../../result.ts';
import { COLUMNS, EMPTY, SIZE } from '../board.ts';
import type { TileSet } from '../tile-set.ts';
import { cellsOfRow, isBorder, isCell, isHeading } from './grid-row.ts';
import { partsOfPlay } from './typed-play.ts';
import { quoted } from './typed-text.ts';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

function findRows(set: TileSet, lines: readonly string[]): Row[] {
  const spaced = lines.filter((line) => line.length === SIZE);
  const spacesAreSquares = spaced.length === SIZE && spaced.some((line) => line.includes('  '));
  const rows = lines.flatMap((text, index) => {
    const cells = isHeading(text) ? null : cellsOfRow(set, text, spacesAreSquares && text.length === SIZE);
    return cells && (cells.length === SIZE || !isBorder(text)) ? [{ line: index + 1, cells, text }] : [];
  });
  if (rows.length <= SIZE) return rows;
  // With rows to spare, some are a one-word title, a table's rule or a spreadsheet's empty line.
  const marked = rows.filter(({ cells }) => cells.includes(EMPTY)).length > SIZE / 2;
  const dotted = rows.some(({ text }) => text.includes('..') || text.includes('. '));
  return rows.filter(({ text, cells }, index) => {
    if (cells.join('') === '' && (marked || cells.length !== SIZE)) return false;
    if (index === 0 && cells.every((cell) => /\p{L}|\d/u.test(cell))) return false;
    return !(isBorder(text) && (dotted || /---:? ?\|/.test(text)));
  });
}

/** Whether text is meant as a grid, even a faulty one. */
export function isGrid(set: TileSet, lines: readonly string[]): boolean {
  const plays = lines.filter((line) => partsOfPlay(line).squares.length > 0 && !cellsOfRow(set, line, false));
  return findRows(set, lines).length > Math.max(1, plays.length);
}

function withoutLetterLabels(rows: readonly Row[]): readonly Row[] {
  const labelled = rows.every(({ cells }, index) => cells.length > SIZE && cells[0]?.toUpperCase() === COLUMNS[index]);
  return labelled ? rows.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows;
}

/** A grid all in lower case holds no blanks, and nor does one of Capitalised words. */
function readGridCase(rows: readonly string[]): string {
  const board = rows.join('');
  const capitalised = board.replace(/\P{Ll}/gu, '').length > 2 && !rows.some((row) => /\p{L}\p{Lu}/u.test(row));
  return capitalised || !/\p{Lu}/u.test(board) ? board.toUpperCase() : board;
}

function faultOf(set: TileSet, { line, cells }: Row): string | null {
  const stray = cells.find((cell) => !isCell(set, cell));
  const letter = set.language === 'en' ? 'a letter from A to Z' : `a tile of the ${set.name} set`;
  if (stray) return `Line ${line}: ${quoted(stray)} is neither ${letter} nor a mark for an empty square.`;
  if (cells.length === SIZE) return null;
  return `Line ${line} has ${cells.length} squares, and a row has ${SIZE}. Mark each empty square with a dot.`;
}

/** Spare empty cells after a row mean nothing, unless they might as well be before it. */
function withoutSpareColumns(rows: readonly Row[]): readonly Row[] {
  const anchored = rows.some(({ cells }) => cells[0] !== '');
  const spare = ({ cells }: Row): boolean => anchored && cells.slice(SIZE).join('') === '';
  return rows.map((row) => (spare(row) ? { ...row, cells: row.cells.slice(0, SIZE) } : row));
}

/** Reads a grid, passing over its title, labels and borders. */
export function readGrid(set: TileSet, lines: readonly string[]): Result<string> {
  const rows = withoutSpareColumns(withoutLetterLabels(findRows(set, lines)));
  const fault = rows.map((row) => faultOf(set, row)).find(Boolean);
  if (fault) return refuse('invalid', fault);
  if (rows.length === SIZE)
    return accept(readGridCase(rows.map(({ cells }) => cells.map((cell) => cell || EMPTY).join(''))));

  const [first = 0, last = 0] = [rows[0]?.line, rows.at(-1)?.line];
  const skipped = lines.findIndex(
    (text, index) =>
      index >= first &&
      index < last &&
      text.trim() !== '' &&
      !isBorder(text) &&
      !rows.some(({ line }) => line === index + 1),
  );
  if (skipped >= 0 && rows.length < SIZE) {
    return refuse('invalid', `Line ${skipped + 1}: ${quoted(lines[skipped] ?? '')} is not a row of ${SIZE} squares.`);
  }
  return refuse('invalid', `The grid has ${rows.length} rows (lines ${first} to ${last}), and a board has ${SIZE}.`);
}
