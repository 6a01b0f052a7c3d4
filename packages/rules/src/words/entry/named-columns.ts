/** A spreadsheet whose columns are named is read by those names, so that others may stand beside or between them. */
import { EMPTY, SIZE } from '../board.ts';
import { ALPHABET } from '../tiles.ts';
import { SEPARATORS, unquote } from './grid-row.ts';

const PLAY_PART = /^(at|square|pos(ition)?|coord(inate)?s?|start|end|from|to|dir(ection)?|row|col(umn)?|word)$/i;

/** Rewrites a row's cells as a plain line. */
type Reading = (cells: readonly string[]) => string;

function readingUnder(heading: readonly string[]): Reading | null {
  const names = heading.map((name) => name.toUpperCase());
  const squares = [...ALPHABET.slice(0, SIZE)].map((letter) => names.indexOf(letter));
  if (!squares.includes(-1)) return (cells) => squares.map((column) => cells[column] || EMPTY).join('\t');
  const parts = names.flatMap((name, column) => (PLAY_PART.test(name) ? [column] : []));
  return names.includes('WORD') && parts.length > 1 ? (cells) => parts.map((column) => cells[column]).join(' ') : null;
}

/** The same lines with only the columns that matter, if one of them is such a heading. */
export function keepNamedColumns(lines: readonly string[]): readonly string[] {
  for (const separator of SEPARATORS) {
    const table = lines.map((line) => line.split(separator).map(unquote));
    const top = table.findIndex(readingUnder);
    const heading = table[top] ?? [];
    const read = readingUnder(heading);
    if (!read) continue;
    // Where rows have no label, a line of empty cells is a row of empty squares.
    const hasSpareRows = table.slice(top + 1).filter((cells) => cells.join('') !== '').length >= SIZE;
    return table.map((cells, index) => {
      const line = lines[index] ?? '';
      if (index <= top || (hasSpareRows && cells.join('') === '')) return '';
      return cells.length === heading.length && !/-{3}/.test(line) ? read(cells) : line;
    });
  }
  return lines;
}
