/** Fruit comes and goes by a roll on each tick, so no client can read from the world when it will. */
import { itemAt } from '../../lists.ts';
import { DICE, roll } from './chance.ts';
import { addCue } from './cues.ts';
import { TILE } from './grid.ts';
import { atLevel, scaled } from './levels.ts';
import type { Maze } from './maze.ts';
import { award } from './scoring.ts';
import { type Eater, TICKS_PER_SECOND, type World } from './world.ts';

/** What each kind of fruit scores. */
export const FRUIT_POINTS: readonly number[] = [100, 300, 500, 700, 1000, 2000, 3000, 5000];
const KINDS = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7];
/** The pellets to eat before each of a level's fruits can come, so that waiting about earns none. */
const AFTER_PELLETS = [30, 120];
const MEAN_WAIT = 10 * TICKS_PER_SECOND;
const LONGEST_STAY = 10 * TICKS_PER_SECOND;

/** The kind of fruit that a level offers, as an index into `FRUIT_POINTS`. */
export function fruitKindAt(level: number): number {
  return atLevel(KINDS, level);
}

/** Perhaps shows a fruit, or takes one away after nine to ten seconds. */
export function runFruit(world: World, maze: Maze): void {
  const { fruit } = world;
  if (fruit) {
    if (fruit.left <= TICKS_PER_SECOND && roll(world, DICE.fruit, fruit.left) === 0) world.fruit = null;
    else fruit.left--;
    return;
  }
  const needed = AFTER_PELLETS[world.fruits];
  if (needed === undefined || maze.pelletCount - world.pelletsLeft < scaled(needed, maze)) return;
  if (roll(world, DICE.fruit, MEAN_WAIT) !== 0) return;
  world.fruit = { ...maze.fruit, kind: fruitKindAt(world.level), since: world.tick, left: LONGEST_STAY };
  world.fruits++;
  addCue(world, 'fruit-shown', null, maze.fruit);
}

/** Lets an eater take the fruit if it is there. */
export function eatFruit(world: World, eater: Eater): void {
  const { fruit } = world;
  if (!fruit || Math.abs(fruit.x - eater.x) > TILE / 2 || Math.abs(fruit.y - eater.y) > TILE / 2) return;
  award(world, eater.seat, itemAt(FRUIT_POINTS, fruit.kind), fruit, 'fruit');
  world.fruit = null;
}
