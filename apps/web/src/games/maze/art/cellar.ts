/** A maze's floor and walls. A wall is a thick round line through its tiles' centres, so any layout draws itself. */
import { COLUMNS, type Maze, ROWS, TILE, terrainAt, WIDTH } from '@taproom/rules/maze';
import { masonryOf } from './masonry.ts';
import { PALETTE } from './palette.ts';
import { type Art, oval } from './shape.ts';

/** A maze's height, in its own pixels. */
export const HEIGHT = ROWS * TILE;

/** The width of the line that makes a wall. */
export const WALL_WIDTH = 4;

const BARREL_TILES = 4;

const BARREL: readonly Art[] = [
  { d: oval(0, 1, 8.4), fill: '#000', opacity: 0.3 },
  { d: oval(0, 0, 7.4), fill: '#6b4424', stroke: '#2b2320', width: 1.5 },
  { d: 'M-3.6 -4.2v8.4M0 -5.5v11M3.6 -4.2v8.4', stroke: '#472a14', width: 0.6 },
  { d: oval(0, 0, 5.7), stroke: '#94653a', width: 0.7 },
];

/** Joins what `draw` gives for each tile, from the tile's place and its centre. */
export function overTiles(draw: (column: number, row: number, x: number, y: number) => string | false): string {
  let d = '';
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      d += draw(column, row, (column + 0.5) * TILE, (row + 0.5) * TILE) || '';
    }
  }
  return d;
}

function isSolid(maze: Maze, column: number, row: number, across: number, down: number): boolean {
  return Array.from({ length: across * down }).every(
    (_, index) => terrainAt(maze, column + (index % across), row + Math.floor(index / across)) === 'wall',
  );
}

/** The walls, as a path to fill and stroke. */
export function wallPath(maze: Maze): string {
  return overTiles((column, row, x, y) => {
    if (isSolid(maze, column, row, 2, 2)) return `M${x} ${y}h${TILE}v${TILE}h${-TILE}z`;
    const across = isSolid(maze, column, row, 2, 1) ? `M${x} ${y}h${TILE}` : '';
    return across + (isSolid(maze, column, row, 1, 2) ? `M${x} ${y}v${TILE}` : '');
  });
}

/** Barrels stand wherever a wall is broad enough, in mirrored pairs. */
function barrels(maze: Maze): Art[] {
  const places: { column: number; row: number }[] = [];
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column + BARREL_TILES <= COLUMNS / 2; column++) {
      const isTaken = places.some((other) => Math.abs(other.column - column) < 3 && row - other.row < 3);
      const fits = [column, COLUMNS - BARREL_TILES - column].every((left) =>
        isSolid(maze, left, row, BARREL_TILES, BARREL_TILES),
      );
      if (fits && !isTaken) places.push({ column, row });
    }
  }
  return places.flatMap(({ column, row }) => {
    const [x, y] = [(column + BARREL_TILES / 2) * TILE, (row + BARREL_TILES / 2) * TILE];
    return [x, WIDTH - x].map((side) => ({ x: side, y, turn: row * 37 + side, parts: BARREL }));
  });
}

/** All of a maze that never moves. */
export function cellar(maze: Maze): Art {
  const { top, rim, side, mortar } = masonryOf(maze);
  const d = wallPath(maze);
  const flagstones = overTiles(
    (column, row, x, y) => row % 2 === 0 && (column + row / 2) % 2 === 0 && `M${x - 3.5} ${y - 3.5}h15v15h-15z`,
  );
  const joints = overTiles(
    (column, row, x, y) => isSolid(maze, column, row, 2, 2) && `M${x} ${y + 2}h8m-8 4h8m-6 0v-4m4 0v-2m0 6v2`,
  );
  const { door } = maze;
  return {
    parts: [
      { d: `M0 0H${WIDTH}V${HEIGHT}H0z`, fill: PALETTE.floor },
      { d: flagstones, fill: PALETTE.flagstone },
      {
        d: `M${door.x - 11} ${door.y}h22m-18 -1.6v3.2m4.7 0v-3.2m4.6 0v3.2m4.7 0v-3.2`,
        stroke: PALETTE.brass,
        width: 0.9,
      },
      { y: 1, parts: [{ d, fill: side, stroke: side, width: WALL_WIDTH }] },
      {
        y: -0.5,
        parts: [
          { d, stroke: rim, width: WALL_WIDTH },
          { d, fill: top, stroke: top, width: WALL_WIDTH - 1.4 },
          { d: joints, stroke: mortar, width: 0.5 },
          ...barrels(maze),
        ],
      },
    ],
  };
}
