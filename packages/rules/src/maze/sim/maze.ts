/** A maze, read from its text. */
import { itemAt } from '../../lists.ts';
import { generateMaze } from '../generator/index.ts';
import { nameMaze } from '../generator/name.ts';
import { COLUMNS, centreOf, columnOf, type Point, ROWS, rowOf, TILE } from './grid.ts';
import { LAYOUTS } from './layouts.ts';
import { keepRecent } from './recent.ts';
import type { World } from './world.ts';

/** What a tile is. Actors walk on `floor` and `tunnel`. */
export type Terrain = 'wall' | 'door' | 'house' | 'floor' | 'tunnel';

/** What never changes in a maze. */
export interface Maze {
  name: string;
  /** What a generated maze was made from. */
  origin?: { seed: number; level: number };
  /** By `row * COLUMNS + column`. */
  terrain: readonly Terrain[];
  /** For each row, a bit for each column that starts with a pellet of either kind. */
  pellets: readonly number[];
  /** The same, for power pellets alone. */
  powerPellets: readonly number[];
  pelletCount: number;
  /** The middle of the door, which is two tiles wide. */
  door: Point;
  /** The point in the corridor above the door. */
  porch: Point;
  fruit: Point;
  /** Where a lone eater starts. */
  start: Point;
  /** Where each of several starts. */
  starts: readonly Point[];
}

const TERRAIN: Record<string, Terrain> = { '#': 'wall', '-': 'door', H: 'house', '=': 'tunnel' };

/** Reads a maze's text, which `faultsOf` vouches for. */
export function parseMaze(name: string, rows: readonly string[]): Maze {
  const marks = [...rows.join('')];
  const masks = (wanted: string): number[] =>
    rows.map((row) =>
      [...row].reduce((mask, mark, column) => (wanted.includes(mark) ? mask | (1 << column) : mask), 0),
    );
  const middleOfPair = (mark: string): Point => {
    const { x, y } = centreOf(marks.indexOf(mark));
    return { x: x + TILE / 2, y };
  };
  const door = middleOfPair('-');
  return {
    name,
    terrain: marks.map((mark) => TERRAIN[mark] ?? 'floor'),
    pellets: masks('.o'),
    powerPellets: masks('o'),
    pelletCount: marks.filter((mark) => mark === '.' || mark === 'o').length,
    door,
    porch: { x: door.x, y: door.y - TILE },
    fruit: middleOfPair('F'),
    start: middleOfPair('S'),
    starts: [...'1234'].map((mark) => centreOf(marks.indexOf(mark))),
  };
}

/** Every maze that a game can start on. */
export const MAZES: readonly Maze[] = LAYOUTS.map(({ name, rows }) => parseMaze(name, rows));

const SEEDS = 2 ** 32;
/** Each takes about 10 kB. */
const GENERATED_KEPT = 1024;

const generated = keepRecent(GENERATED_KEPT, (key: number): Maze => {
  const [seed, level] = [key % SEEDS, Math.floor(key / SEEDS)];
  return { ...parseMaze(nameMaze(seed, level), generateMaze(seed, level)), origin: { seed, level } };
});

/** The maze being played. */
export function mazeOf(world: Pick<World, 'firstMaze' | 'mazeSeed' | 'level'>): Maze {
  if (typeof world.mazeSeed === 'number') return generated(world.level * SEEDS + world.mazeSeed);
  const { rotation } = itemAt(LAYOUTS, world.firstMaze);
  return itemAt(MAZES, itemAt(rotation, (world.level - 1) % rotation.length));
}

/** What stands at a column and row; null outside the maze. */
export function terrainAt(maze: Maze, column: number, row: number): Terrain | null {
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return null;
  return itemAt(maze.terrain, row * COLUMNS + column);
}

/** Whether actors may walk on a tile. */
export function isOpen(maze: Maze, tile: number): boolean {
  const terrain = maze.terrain[tile];
  return terrain === 'floor' || terrain === 'tunnel';
}

/** Whether a tile's bit is set in masks by row. */
export function isMarked(masks: readonly number[], tile: number): boolean {
  return (((masks[rowOf(tile)] ?? 0) >> columnOf(tile)) & 1) === 1;
}

/** Whether a pellet of either kind still lies at a column and row. */
export function hasPellet(world: World, column: number, row: number): boolean {
  return isMarked(world.pellets, row * COLUMNS + column);
}

/** Whether the pellet that starts at a column and row is a power pellet. */
export function isPowerPellet(maze: Maze, column: number, row: number): boolean {
  return isMarked(maze.powerPellets, row * COLUMNS + column);
}
