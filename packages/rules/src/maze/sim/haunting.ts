/** Someone who is out of a race steers a ghost, so as not to sit and wait. */
import { itemAt } from '../../lists.ts';
import { newGhost } from './places.ts';
import { GHOST_ROLES, type World } from './world.ts';

/** Gives a ghost to each person who is out and has none. The chaser is the last to be taken, and then more are made. */
export function handOutGhosts(world: World): void {
  if (!world.haunting) return;
  const { ghosts } = world;
  for (const { seat, status } of world.eaters) {
    const { bot, resigned } = itemAt(world.seats, seat);
    if (status !== 'out' || bot || resigned || ghosts.some((ghost) => ghost.seat === seat)) continue;
    const free = ghosts.findLast((ghost) => ghost.seat === null);
    if (free) Object.assign(free, { seat, wanted: null });
    else ghosts.push(newGhost(world, ghosts.length, seat));
  }
}

/** Frees a seat's ghost, or takes it away if it was made for that seat. */
export function freeGhost(world: World, seat: number): void {
  const index = world.ghosts.findIndex((ghost) => ghost.seat === seat);
  if (index >= GHOST_ROLES.length) world.ghosts.splice(index, 1);
  else if (index >= 0) Object.assign(itemAt(world.ghosts, index), { seat: null, wanted: null });
}
