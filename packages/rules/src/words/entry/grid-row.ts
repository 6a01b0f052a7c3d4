/** One line of a grid as its cells, whatever separates them. A cell is a letter, `.` for any empty mark, or nothing at all. */
import { COLUMNS, EMPTY, SIZE } from '../board.ts';
import type { TileSet } from '../tile-set.ts';

const EMPTY_MARK = /^([._*+=#~^0/·•∙⋅◦○□▢☐■⬜★☆␣\p{Pd}−'"]+|[23DT][LW]S?|n\/?a|null|none|nan)$/iu;
const LABEL = /^0?([1-9]|1[0-5])[.:)]?$/;
const NUMBERS = Array.from({ length: SIZE }, (_, index) => index + 1);
const HEADINGS = [COLUMNS, NUMBERS.join(''), NUMBERS.map((number) => number % 10).join('')];

/** What may stand between the cells of a table. */
export const SEPARATORS = ['\t', ',', ';', '|'];

/** Fewer cells than this make a title or a play, not a row with some missing. */
const FEWEST_CELLS = 10;

/** Whether a line labels the columns. */
export function isHeading(line: string): boolean {
  const labels = line.toUpperCase().replace(/[^A-Z\d]/g, '');
  return HEADINGS.some((heading) => labels.includes(heading));
}

/** Whether a line is only a ruled border. */
export function isBorder(line: string): boolean {
  return /^[\s|+:=_\p{Pd}\u2500-\u257f]+$/u.test(line) && /[=_\p{Pd}─━═]{3}/u.test(line);
}

/** A cell without the spaces, quotes or brackets around it. */
export function unquote(cell: string): string {
  return cell
    .trim()
    .replace(/^[[("'“‘]+(.*?)["'”’)\]]+$|^\[|\]$/, '$1')
    .trim();
}

function splitSeparated(line: string, separator: string): string[] {
  const inside = separator === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
  const cells = inside.split(separator).map(unquote);
  const first = cells.findIndex((cell) => cell !== '');
  const unlabelled = LABEL.test(cells[first] ?? '') ? cells.slice(first + 1) : cells;
  if (LABEL.test(unlabelled.at(-1) ?? '')) unlabelled.pop();
  const filled = unlabelled.filter((cell) => cell !== '');
  if (filled.length === SIZE) return filled;
  // A label shows where the row begins, so empty cells past its end are spare.
  return unlabelled !== cells && unlabelled.slice(SIZE).join('') === '' ? unlabelled.slice(0, SIZE) : unlabelled;
}

/** Other programs draw a board between bars, with a square in every column, or every second or third. */
const FRAMED_ROWS = [
  { shape: /^.{15}$/, first: 0, pitch: 1 },
  { shape: /^ .{15} $/, first: 1, pitch: 1 },
  { shape: /^(. ){14}. ?$/, first: 0, pitch: 2 },
  { shape: /^( .){15} ?$/, first: 1, pitch: 2 },
  { shape: /^( . ){15}$/, first: 1, pitch: 3 },
];

function splitPlain(line: string, spacesAreSquares: boolean): string[] {
  const [, framed = ''] = /^[\s\d]*\|([^|]+)\|/.exec(line) ?? [];
  const layout = FRAMED_ROWS.find(({ shape }) => shape.test(framed));
  if (layout) return NUMBERS.map((_, column) => framed.charAt(layout.first + column * layout.pitch).trim() || EMPTY);
  if (spacesAreSquares) return [...line].map((cell) => cell.trim() || EMPTY);

  const bare = line.replace(/[|,;"'“”‘’`[\]]/g, ' ').trim();
  const unlabelled = bare
    .replace(/^(0?[1-9]|1[0-5])([.:)]?\s+|[:)]|(?=\D|0{15}))/, '')
    .replace(/\s+(0?[1-9]|1[0-5])$/, '');
  const tokens = unlabelled.split(/\s+/);
  if (tokens.length >= FEWEST_CELLS) return tokens;
  // Several words are a title, however many letters they have.
  return tokens.length > 1 && !tokens.some((token) => /[._·-]{2}/.test(token)) ? [] : [...tokens.join('')];
}

/** A line with `|` for every kind of upright rule. */
export function withPlainBars(line: string): string {
  return line.replace(/[│┃║¦┆┊]/g, '|');
}

/** A cell of its own needs no brackets round CH, and may have an accent that its tile lacks. */
function asTile(set: TileSet, cell: string): string {
  const tile = set.tilesFor(cell);
  return set.has(tile) ? tile : cell;
}

/** A line's cells without its row label, or null if it is nothing like a row. A cell that makes no sense is left as it is. */
export function cellsOfRow(set: TileSet, text: string, spacesAreSquares: boolean): string[] | null {
  const line = withPlainBars(text);
  const separator = SEPARATORS.find((mark) => line.split(mark).length > FEWEST_CELLS);
  const split = separator ? splitSeparated(line, separator) : splitPlain(line, spacesAreSquares);
  const cells = split.map((cell) => (EMPTY_MARK.test(cell) ? EMPTY : asTile(set, cell)));
  const strays = cells.filter((cell) => !isCell(set, cell));
  const titled = strays.length > 2 || strays.some((cell) => cell.length > 3);
  return cells.length < FEWEST_CELLS || titled ? null : cells;
}

/** Whether a cell is one letter, or empty. */
export function isCell(set: TileSet, cell: string): boolean {
  return cell === '' || cell === EMPTY || set.has(cell);
}
