/** Tiles, pixels and directions. A tile is named by one number, `row * COLUMNS + column`, so that hot loops allocate nothing. */

/** A tile's side, in pixels. Its centre is at `TILE / 2`. */
export const TILE = 8;
/** A maze's width, in tiles. */
export const COLUMNS = 28;
/** A maze's height, in tiles. */
export const ROWS = 31;
/** A maze's width, in pixels: `x` wraps here. */
export const WIDTH = COLUMNS * TILE;

/** The four directions, in the order that breaks a ghost's ties. */
export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
/** A way to face. */
export type Direction = (typeof DIRECTIONS)[number];

/** A place in whole pixels from the maze's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** How a step in a direction changes `x`. */
export function stepX(direction: Direction): number {
  if (direction === 'left') return -1;
  return direction === 'right' ? 1 : 0;
}

/** How a step in a direction changes `y`. */
export function stepY(direction: Direction): number {
  if (direction === 'up') return -1;
  return direction === 'down' ? 1 : 0;
}

/** The way back. */
export function opposite(direction: Direction): Direction {
  if (direction === 'up') return 'down';
  if (direction === 'down') return 'up';
  return direction === 'left' ? 'right' : 'left';
}

/** A tile's column. */
export function columnOf(tile: number): number {
  return tile % COLUMNS;
}

/** A tile's row. */
export function rowOf(tile: number): number {
  return Math.floor(tile / COLUMNS);
}

/** The tile under a point. */
export function tileAt({ x, y }: Point): number {
  return (y >> 3) * COLUMNS + (x >> 3);
}

/** The middle of a tile. */
export function centreOf(tile: number): Point {
  return { x: columnOf(tile) * TILE + TILE / 2, y: rowOf(tile) * TILE + TILE / 2 };
}

/** How far a coordinate is past the middle of its tile: -4 to 3. */
export function offCentre(coordinate: number): number {
  return (coordinate % TILE) - TILE / 2;
}

/** The next tile in a direction, wrapping at the sides. */
export function neighbour(tile: number, direction: Direction): number {
  const column = columnOf(tile);
  return tile - column + ((column + stepX(direction) + COLUMNS) % COLUMNS) + stepY(direction) * COLUMNS;
}

/** Moves a point one pixel, wrapping at the sides. */
export function nudge(point: Point, direction: Direction): void {
  point.x = (point.x + stepX(direction) + WIDTH) % WIDTH;
  point.y += stepY(direction);
}

/** The square of the straight line from a tile to a column and row, which may lie outside the maze. */
export function squaredDistance(tile: number, column: number, row: number): number {
  const across = columnOf(tile) - column;
  const down = rowOf(tile) - row;
  return across * across + down * down;
}
