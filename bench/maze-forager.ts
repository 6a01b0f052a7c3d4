/** A player for benchmarks, who heads for the nearest pellet, so that levels are cleared, and now and then blunders. */
import { itemAt, pick, type Random } from '../packages/rules/src/index.ts';
import { actorOf, DIRECTIONS, type Direction, mazeOf, type World } from '../packages/rules/src/maze/index.ts';
import { neighbour, tileAt } from '../packages/rules/src/maze/sim/grid.ts';
import { isMarked, isOpen } from '../packages/rules/src/maze/sim/maze.ts';

const BLUNDER_CHANCE = 0.2;
/** About as far as an eater goes before its player's next steer. */
const STEPS_AHEAD = 3;

function wayToPellet(world: World, from: number): Direction[] {
  const ways = new Map<number, Direction[]>([[from, []]]);
  for (const [tile, way] of ways) {
    if (tile !== from && isMarked(world.pellets, tile)) return way;
    for (const direction of DIRECTIONS) {
      const next = neighbour(tile, direction);
      if (isOpen(mazeOf(world), next) && !ways.has(next)) ways.set(next, [...way, direction]);
    }
  }
  return [];
}

/** The way that a seat steers next. A ghost wanders. */
export function forage(world: World, seat: number, random: Random): Direction {
  const actor = actorOf(world, seat);
  const way = actor && 'shield' in actor ? wayToPellet(world, tileAt(actor)) : [];
  if (way.length === 0 || random() < BLUNDER_CHANCE) return pick(DIRECTIONS, random);
  return way.slice(0, STEPS_AHEAD).find((direction) => direction !== actor?.facing) ?? itemAt(way, 0);
}
