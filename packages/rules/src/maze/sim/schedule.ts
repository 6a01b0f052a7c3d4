/** The scatter and chase schedule. */
import { atLevel } from './levels.ts';
import { TICKS_PER_SECOND, type World } from './world.ts';

const seconds = (...spells: number[]): number[] => spells.map((spell) => spell * TICKS_PER_SECOND);
const EARLY = [...seconds(7, 20, 7, 20, 5, 1033), 1];
/** The lengths in ticks of scatter and chase in turn. After the last, the ghosts chase for good. */
const SPELLS = [seconds(7, 20, 7, 20, 5, 20, 5), EARLY, EARLY, EARLY, [...seconds(5, 20, 5, 20, 5, 1037), 1]];

/** Whether free ghosts are making for their corners. */
export function isScatter(world: World): boolean {
  let scatter = true;
  let end = 0;
  for (const spell of atLevel(SPELLS, world.level)) {
    end += spell;
    if (world.clock < end) break;
    scatter = !scatter;
  }
  return scatter;
}

/** Runs the schedule for a tick, except in a fright. Each switch turns the free ghosts back. */
export function runSchedule(world: World): void {
  if (world.fright > 0) return;
  const before = isScatter(world);
  world.clock++;
  if (isScatter(world) === before) return;
  for (const ghost of world.ghosts) if (ghost.seat === null) ghost.reverse = true;
}
