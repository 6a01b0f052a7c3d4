/** The shapes that walls take, and everywhere that each can lie on a plan. */
import { itemAt } from '../../lists.ts';
import { ACROSS, DOWN, MIDDLE } from './plan.ts';

type Cell = readonly [column: number, row: number];

/** A `post` is an upright bar on the middle line. A `figure` is any shape with arms. */
export type Kind = 'figure' | 'bar' | 'post' | 'block';

/** Each shape's rows, parted by `/`, and its weight for each way round that it fits. */
const SHAPES: readonly (readonly [rows: string, weight: number, kind: Kind])[] = [
  ['##', 2, 'bar'],
  ['###', 3, 'bar'],
  ['#####', 4, 'bar'],
  ['##/##', 3, 'block'],
  ['###/##.', 2, 'block'],
  ['##/#.', 8, 'figure'],
  ['###/#..', 14, 'figure'],
  ['###/#../#..', 6, 'figure'],
  ['####/#...', 3, 'figure'],
  ['###/.#.', 20, 'figure'],
  ['###/.#./.#.', 18, 'figure'],
  ['####/.#..', 8, 'figure'],
  ['#####/..#..', 14, 'figure'],
  ['.#./###/.#.', 50, 'figure'],
  ['.#../####/.#..', 20, 'figure'],
  ['##./.##', 5, 'figure'],
  ['##../.###', 3, 'figure'],
  ['###/#.#', 5, 'figure'],
];

/** How far in reading order a placement's last cell can be from its first. */
export const REACH = 4 * ACROSS;

/** A shape at one place. */
export interface Placement {
  /** Its cells in the plan's half, in rising order. */
  readonly cells: readonly number[];
  /** The same cells as bits, counted from the first. */
  readonly mask: number;
  /** A bit for each row along whose top it stands in the way, within the house's width. */
  readonly blocks: number;
  readonly weight: number;
  readonly kind: Kind;
}

/** A shape turned and flipped in every way that differs, each in reading order from a first cell at 0, 0. */
function waysRound(rows: string): Cell[][] {
  const drawn = rows
    .split('/')
    .flatMap((line, y) => [...line].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));
  const ways = new Map<string, Cell[]>();
  for (const cells of [drawn, drawn.map(([x, y]): Cell => [y, x])]) {
    for (const [across, down] of [1, -1].flatMap((across): Cell[] => [
      [across, 1],
      [across, -1],
    ])) {
      const flipped = cells.map(([x, y]): Cell => [x * across, y * down]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      const [left, top] = itemAt(flipped, 0);
      const way = flipped.map(([x, y]): Cell => [x - left, y - top]);
      ways.set(way.join(), way);
    }
  }
  return [...ways.values()];
}

function holds(cells: readonly Cell[], column: number, row: number): boolean {
  return cells.some((cell) => cell[0] === column && cell[1] === row);
}

/** Whether it keeps to the left half, or lies evenly across the middle. */
function canBeMirrored(cells: readonly Cell[]): boolean {
  if (cells.some(([column, row]) => column < 0 || row >= DOWN)) return false;
  return (
    cells.every(([column]) => column < MIDDLE) || cells.every(([column, row]) => holds(cells, 2 * MIDDLE - column, row))
  );
}

function isSquare(cells: readonly Cell[], left: number, top: number): boolean {
  return [left, left + 1].every((column) => holds(cells, column, top) && holds(cells, column, top + 1));
}

/** Whether it is nowhere thinner than two tiles, nor five tiles thick both ways. A narrow cell alone is one tile thick. */
function isChunky(cells: readonly Cell[], narrow: number): boolean {
  return cells.every(([column, row]) => {
    if (column !== narrow) return column + 1 === narrow || !isSquare(cells, column, row);
    if (holds(cells, column, row + 1)) return isSquare(cells, column - 1, row) || isSquare(cells, column, row);
    return holds(cells, column - 1, row) || holds(cells, column + 1, row);
  });
}

function bitsOf(places: readonly number[]): number {
  return places.reduce((bits, place) => bits | (1 << place), 0);
}

let turnedShapes: readonly { way: readonly Cell[]; weight: number; kind: Kind }[] | undefined;

function findPlacements(narrow: number, first: number): Placement[] {
  turnedShapes ??= SHAPES.flatMap(([rows, weight, kind]) => waysRound(rows).map((way) => ({ way, weight, kind })));
  const [left, top] = [first % ACROSS, Math.floor(first / ACROSS)];
  return turnedShapes.flatMap(({ way, weight, kind }) => {
    const placed = way.map(([x, y]): Cell => [left + x, top + y]);
    if (!canBeMirrored(placed) || !isChunky(placed, narrow)) return [];
    const cells = placed.filter(([column]) => column <= MIDDLE).map(([column, row]) => row * ACROSS + column);
    const blocked = placed.filter(([column, row]) => Math.abs(column - MIDDLE) <= 1 && holds(placed, column, row - 1));
    return {
      cells,
      mask: bitsOf(cells.map((cell) => cell - first)),
      blocks: bitsOf(blocked.map(([, row]) => row)),
      weight,
      kind: placed.every(([column]) => column === MIDDLE) ? 'post' : kind,
    };
  });
}

const known = new Map<number, readonly Placement[]>();

/** Every placement whose first cell, in reading order, is `first`. */
export function placementsAt(narrow: number, first: number): readonly Placement[] {
  const key = narrow * ACROSS * DOWN + first;
  const placements = known.get(key) ?? findPlacements(narrow, first);
  known.set(key, placements);
  return placements;
}
