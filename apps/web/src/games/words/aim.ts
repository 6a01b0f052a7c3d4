/** A phone's squares are half the width of a fingertip, so a near miss goes to the square that was meant. */
import { columnOf, isOccupied, type Placement, rowOf, SIZE } from '@taproom/rules/words';

/** A point on the board, in squares from the corner of A1. */
export interface BoardPoint {
  readonly x: number;
  readonly y: number;
}

/** How far from a square's middle a tile can land on it, in squares. */
const REACH = 1.1;

/** How much nearer a square seems for being in line with the tiles already down. */
const LINE_PULL = 0.45;

function distanceTo({ x, y }: BoardPoint, square: number): number {
  return Math.hypot(columnOf(square) + 0.5 - x, rowOf(square) + 0.5 - y);
}

/** The square of the nearest of these tiles, if one is in reach. */
export function nearestOf(point: BoardPoint, tiles: readonly Placement[]): number | null {
  const near = tiles.map(({ square }) => square).filter((square) => distanceTo(point, square) <= REACH);
  return near.sort((a, b) => distanceTo(point, a) - distanceTo(point, b))[0] ?? null;
}

/** The free square that a tile let go at a point belongs on, if one is in reach. `line` is the tiles that pull on it. */
export function aimAt(point: BoardPoint, board: string, line: readonly Placement[]): number | null {
  let best: number | null = null;
  let nearest = Number.POSITIVE_INFINITY;
  for (let square = 0; square < SIZE * SIZE; square++) {
    const distance = distanceTo(point, square);
    if (distance > REACH || isOccupied(board, square)) continue;
    const isInLine =
      line.every((tile) => tile.square !== square) &&
      [rowOf, columnOf].some((lineOf) => line.every((tile) => lineOf(tile.square) === lineOf(square)));
    const seeming = distance - (isInLine ? LINE_PULL : 0);
    if (seeming < nearest) [best, nearest] = [square, seeming];
  }
  return best;
}
