/** What a power pellet does. */
import { atLevel } from './levels.ts';
import { type Eater, type Ghost, TICKS_PER_SECOND, type World } from './world.ts';

const SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const GENTLE_SECONDS = 9;
const FLASH_TICKS = 14;

function frightSeconds({ gentle, level }: World): number {
  return gentle ? GENTLE_SECONDS : atLevel(SECONDS, level);
}

/** Whether a ghost has been eaten and has yet to revive. */
export function isEyes(ghost: Ghost): boolean {
  return ghost.status === 'eaten' || ghost.status === 'entering';
}

/** Powers an eater and turns the ghosts back, even at levels where they take no fright. */
export function frighten(world: World, eater: Eater): void {
  world.fright = frightSeconds(world) * TICKS_PER_SECOND;
  world.chain = 0;
  eater.power = world.fright;
  for (const ghost of world.ghosts) {
    if (isEyes(ghost)) continue;
    ghost.frightened = world.fright > 0;
    ghost.reverse = true;
  }
}

/** Runs the fright, and each eater's power, down by a tick. */
export function runFright(world: World): void {
  if (world.fright === 0) return;
  for (const eater of world.eaters) if (eater.power > 0) eater.power--;
  world.fright--;
  if (world.fright === 0) for (const ghost of world.ghosts) ghost.frightened = false;
}

/** Whether frightened ghosts show their warning colour on this tick. It alternates, five times or three, before the end. */
export function isFlashing(world: World): boolean {
  if (world.fright === 0) return false;
  const flashes = frightSeconds(world) > 1 ? 5 : 3;
  const beat = Math.floor((world.fright - 1) / FLASH_TICKS);
  return beat < 2 * flashes && beat % 2 === 0;
}
