/** A spreadsheet whose columns are named is read by those names, so that others may stand beside or between them. */
import { COLUMNS, EMPTY, SIZE } from '../board.ts';
import type { TileSet } from '../tile-set.ts';
import { SEPARATORS, unquote } from './grid-row.ts';
import { readPlay } from './typed-play.ts';
import { readCase } from './typed-text.ts';

const PLACE_PART = /^(at|square|pos(ition)?|coord(inate)?s?|start|end|from|to|row|col(umn)?)$/i;

/** Rewrites a row's cells as a plain line. */
type Reading = (cells: readonly string[]) => string;

function readingUnder(heading: readonly string[]): Reading | null {
  const names = heading.map((name) => name.toUpperCase());
  const squares = [...COLUMNS].map((letter) => names.indexOf(letter));
  if (!squares.includes(-1)) return (cells) => squares.map((column) => cells[column] || EMPTY).join('\t');
  const place = names.flatMap((name, column) => (PLACE_PART.test(name) ? [column] : []));
  const [word, direction] = [names.indexOf('WORD'), names.findIndex((name) => /^DIR(ECTION)?$/.test(name))];
  if (word < 0 || (place.length === 0 && direction < 0)) return null;
  return (cells) => {
    // DOWN in capitals may be the word played. In any other case it is the direction, even if the word is missing.
    const written = cells[word] ? [readCase(cells[word]), cells[direction]?.toLowerCase()] : [];
    return [...place.map((column) => cells[column]), ...written].filter(Boolean).join(' ');
  };
}

/** A line's cells. A comma or semicolon inside quotes does not separate cells. */
function cellsOf(line: string, separator: string): string[] {
  const unbroken = line.replace(/"[^\s",;|][^"|\t]*"/g, (cell) => cell.replace(/[,;]/g, ' '));
  return unbroken.split(separator).map(unquote);
}

/** The same lines with only the columns that matter, or null if none of them is such a heading. */
export function keepNamedColumns(set: TileSet, lines: readonly string[]): readonly string[] | null {
  for (const separator of SEPARATORS) {
    const table = lines.map((line) => cellsOf(line, separator));
    const top = table.findIndex(readingUnder);
    const heading = table[top] ?? [];
    const read = readingUnder(heading);
    if (!read) continue;
    // Where rows have no label, a line of empty cells is a row of empty squares.
    const hasSpareRows = table.slice(top + 1).filter((cells) => cells.join('') !== '').length >= SIZE;
    return table.map((cells, index) => {
      const line = lines[index] ?? '';
      if (index < top) return readPlay(set, line).ok ? line : '';
      if (index === top || (hasSpareRows && cells.join('') === '')) return '';
      return cells.length === heading.length && !/-{3}/.test(line) ? read(cells) : line;
    });
  }
  return null;
}
