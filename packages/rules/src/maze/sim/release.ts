/** When ghosts first leave the house. One that revives there never waits, so none is stranded. */
import { itemAt } from '../../lists.ts';
import { atLevel, scaled } from './levels.ts';
import type { Maze } from './maze.ts';
import { setStatus, TICKS_PER_SECOND, type World } from './world.ts';

/** Pellets needed, by level and then by ghost. */
const OWN_COUNTS = [
  [0, 0, 30, 60],
  [0, 0, 0, 50],
  [0, 0, 0, 0],
];
const SHARED_COUNTS = [0, 7, 17, 32];
const IDLE_SECONDS = [4, 4, 4, 4, 3];

/** Counts a pellet towards the next release. */
export function countPellet({ house }: World): void {
  house.count++;
  house.idle = 0;
}

/** Lets out the first free ghost in the queue if it is due, and steered ghosts a second apart. */
export function runRelease(world: World, maze: Maze): void {
  const { house, ghosts, level } = world;
  house.idle++;
  let queueSeen = false;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = itemAt(ghosts, index);
    if (ghost.status !== 'waiting') continue;
    if (ghost.seat !== null) {
      if (world.clock >= index * TICKS_PER_SECOND) setStatus(world, ghost, 'leaving');
      continue;
    }
    if (queueSeen) continue;
    queueSeen = true;
    const needed = itemAt(house.shared ? SHARED_COUNTS : atLevel(OWN_COUNTS, level), index);
    const tiredOfWaiting = house.idle >= atLevel(IDLE_SECONDS, level) * TICKS_PER_SECOND;
    if (tiredOfWaiting || house.count >= scaled(needed, maze)) {
      setStatus(world, ghost, 'leaving');
      if (tiredOfWaiting) house.idle = 0;
      if (!house.shared) house.count = 0;
    }
  }
}
