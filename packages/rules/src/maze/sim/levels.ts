/** Tables by level, and pellet counts scaled to a maze. */
import { itemAt } from '../../lists.ts';
import type { Maze } from './maze.ts';

const ARCADE_PELLETS = 244;

/** A level's entry in a table that begins at level 1, and whose last entry holds for ever. */
export function atLevel<Entry>(table: readonly Entry[], level: number): Entry {
  return itemAt(table, Math.min(level, table.length) - 1);
}

/** A count of the arcade's pellets, as the same share of this maze's. */
export function scaled(pellets: number, maze: Maze): number {
  return Math.floor((pellets * maze.pelletCount + ARCADE_PELLETS / 2) / ARCADE_PELLETS);
}
