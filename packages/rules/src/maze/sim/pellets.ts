import { itemAt } from '../../lists.ts';
import { addCue } from './cues.ts';
import { frighten } from './fright.ts';
import { centreOf, columnOf, rowOf, tileAt } from './grid.ts';
import { isMarked, type Maze } from './maze.ts';
import { countPellet } from './release.ts';
import { award, POINTS } from './scoring.ts';
import { type Eater, enterPhase, type World } from './world.ts';

const STALL = { pellet: 1, power: 3 };

/** Lets an eater take the pellet on its tile, if there is one. The last clears the level. */
export function eatPellet(world: World, maze: Maze, eater: Eater): void {
  const tile = tileAt(eater);
  if (!isMarked(world.pellets, tile)) return;
  const row = rowOf(tile);
  world.pellets[row] = itemAt(world.pellets, row) & ~(1 << columnOf(tile));
  world.pelletsLeft--;
  eater.ateAt = world.tick;
  countPellet(world);
  if (isMarked(maze.powerPellets, tile)) {
    eater.stall = STALL.power;
    award(world, eater.seat, POINTS.power, centreOf(tile), 'power');
    frighten(world, eater);
  } else {
    eater.stall = STALL.pellet;
    award(world, eater.seat, POINTS.pellet, eater);
  }
  if (world.pelletsLeft > 0) return;
  enterPhase(world, 'cleared');
  addCue(world, 'cleared', null, eater);
}
