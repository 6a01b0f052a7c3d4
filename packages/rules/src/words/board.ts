/** The board as 225 characters, row by row: `.` for an empty square. A square is an index into it. */

/** The squares along each side. */
export const SIZE = 15;

/** The columns' names. */
export const COLUMNS = 'ABCDEFGHIJKLMNO';

/** The square that the first play covers. */
export const CENTRE = 112;

/** An empty square. */
export const EMPTY = '.';

/** A board before the first play. */
export const EMPTY_BOARD = EMPTY.repeat(SIZE * SIZE);

/** The way a word runs. */
export type Direction = 'across' | 'down';

/** Where a word begins, and the way it runs. */
export interface Start {
  readonly square: number;
  readonly direction: Direction;
}

/** A letter on a square; lower case for a blank. */
export interface Placement {
  readonly square: number;
  readonly letter: string;
}

/** A premium square. */
export interface Premium {
  readonly name: 'DL' | 'TL' | 'DW' | 'TW';
  readonly label: string;
  readonly letter: number;
  readonly word: number;
}

const PREMIUMS: Readonly<Record<string, Premium>> = {
  d: { name: 'DL', label: 'double letter', letter: 2, word: 1 },
  t: { name: 'TL', label: 'triple letter', letter: 3, word: 1 },
  D: { name: 'DW', label: 'double word', letter: 1, word: 2 },
  T: { name: 'TW', label: 'triple word', letter: 1, word: 3 },
};

/** The top left quarter, which the rest mirrors. */
const QUARTER = ['T..d...T', '.D...t..', '..D...d.', 'd..D...d', '....D...', '.t...t..', '..d...d.', 'T..d...D'];

/** A square's row, from 0 at the top. */
export function rowOf(square: number): number {
  return Math.floor(square / SIZE);
}

/** A square's column, from 0 at the left. */
export function columnOf(square: number): number {
  return square % SIZE;
}

/** A square's premium, if it has one. */
export function premiumAt(square: number): Premium | undefined {
  const fold = (line: number): number => Math.min(line, SIZE - 1 - line);
  return PREMIUMS[QUARTER[fold(rowOf(square))]?.[fold(columnOf(square))] ?? ''];
}

/** The other direction. */
export function crosswise(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** The square so many steps on (or back), or null if that is off the board. */
export function stepFrom(square: number, direction: Direction, steps: number): number | null {
  const line = (direction === 'across' ? columnOf(square) : rowOf(square)) + steps;
  if (line < 0 || line >= SIZE) return null;
  return square + steps * (direction === 'across' ? 1 : SIZE);
}

/** Whether there is a tile on a square. Off the board there is none. */
export function isOccupied(board: string, square: number | null): square is number {
  return square !== null && board[square] !== EMPTY;
}

/** The run of tiles through a square; nothing if it is empty. */
export function wordAt(board: string, square: number, direction: Direction): string {
  let word = '';
  for (let at: number | null = square; isOccupied(board, at); at = stepFrom(at, direction, 1)) word += board[at];
  for (let at = stepFrom(square, direction, -1); word && isOccupied(board, at); at = stepFrom(at, direction, -1))
    word = board[at] + word;
  return word;
}

/** A square's name, such as `H8`. */
export function squareName(square: number): string {
  return formatStart({ square, direction: 'down' });
}

/** A start in the usual notation: `8H` runs across, and `H8` down. */
export function formatStart({ square, direction }: Start): string {
  const [row, column] = [rowOf(square) + 1, String.fromCharCode(65 + columnOf(square))];
  return direction === 'across' ? `${row}${column}` : `${column}${row}`;
}

/** The start that `8H` or `H8` names, in either case; null if it is not on the board. */
export function parseStart(at: string): Start | null {
  const [, before, column, after] = /^(\d\d?)?([A-O])(\d\d?)?$/.exec(at.toUpperCase()) ?? [];
  const row = Number(before ?? after);
  if (!column || (before && after) || !(row >= 1 && row <= SIZE)) return null;
  return { square: (row - 1) * SIZE + column.charCodeAt(0) - 65, direction: before ? 'across' : 'down' };
}

/** The board with a play's tiles taken off. */
export function lift(board: string, placements: readonly Placement[]): string {
  return place(
    board,
    placements.map(({ square }) => ({ square, letter: EMPTY })),
  );
}

/** The board with letters put on it. */
export function place(board: string, placements: readonly Placement[]): string {
  return placements.reduce(
    (next, { square, letter }) => next.slice(0, square) + letter + next.slice(square + 1),
    board,
  );
}
