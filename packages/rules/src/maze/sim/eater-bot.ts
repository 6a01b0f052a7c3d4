/**
 * A bot that steers an eater. It floods outwards over the tiles that it can reach before any danger does, and takes the
 * way with room to escape and the best prize for the distance. It remembers nothing, so it can take over on any tick.
 */
import { itemAt } from '../../lists.ts';
import { SKILLS } from './bot-levels.ts';
import { type Outlook, outlookOf, prizeAt, safetyAt } from './bot-outlook.ts';
import { COLUMNS, DIRECTIONS, type Direction, neighbour, offCentre, opposite, ROWS, tileAt } from './grid.ts';
import { isOpen, type Maze } from './maze.ts';
import { linksOf } from './paths.ts';
import type { Eater, World } from './world.ts';

/** One more step of escape outweighs any prize. */
const ESCAPE_WORTH = 1_000_000;
const PRIZE_SCALE = 1000;

// Scratch space, reset for each decision.
const seen = new Uint8Array(COLUMNS * ROWS);
const queue = new Int16Array(COLUMNS * ROWS);

/** What it is worth to go from the eater's tile to `first`, and on from there. */
function worthOf(outlook: Outlook, maze: Maze, first: number, isBack: boolean): number {
  const links = linksOf(maze);
  const { foresight } = outlook;
  const wary = outlook.dangers.length > 0;
  const horizon = Math.max(wary ? foresight : 0, outlook.furthestQuarry);
  seen.fill(0);
  seen[outlook.tile] = 1;
  seen[first] = 1;
  queue[0] = first;
  let [head, tail, room, best] = [0, 1, 0, 0];
  for (let steps = 1; head < tail && (steps <= horizon || best === 0); steps++) {
    for (const end = tail; head < end; head++) {
      const tile = queue[head] ?? first;
      if (wary && steps <= foresight && safetyAt(outlook, tile) <= steps) continue;
      room = steps;
      best = Math.max(best, Math.floor((prizeAt(outlook, tile, steps) * PRIZE_SCALE) / (steps + 1)));
      for (const next of links[tile] ?? []) {
        if (seen[next]) continue;
        seen[next] = 1;
        queue[tail++] = next;
      }
    }
  }
  // Turning back must be clearly better, or the bot would dither.
  const prize = isBack ? (best * 2) / 3 : best;
  if (!wary) return Math.floor(prize);
  const trapped = room < foresight;
  return trapped ? room * ESCAPE_WORTH + safetyAt(outlook, first) : foresight * ESCAPE_WORTH + Math.floor(prize);
}

function bestWay(outlook: Outlook, maze: Maze, facing: Direction): Direction {
  let best = facing;
  let most = -1;
  for (const way of DIRECTIONS) {
    const first = neighbour(outlook.tile, way);
    if (!isOpen(maze, first)) continue;
    const worth = worthOf(outlook, maze, first, way === opposite(facing));
    if (worth <= most) continue;
    best = way;
    most = worth;
  }
  return best;
}

/** Steers a bot's eater after a pixel's move: at each tile's centre and, to cut the corner, on entering a turning. */
export function steerEaterBot(world: World, maze: Maze, eater: Eater, enteredTile: boolean): void {
  const centred = offCentre(eater.x) === 0 && offCentre(eater.y) === 0;
  if (!centred && !enteredTile) return;
  const skill = itemAt(SKILLS, itemAt(world.seats, eater.seat).skill);
  if (!centred) {
    const tile = tileAt(eater);
    const isStraight = itemAt(linksOf(maze), tile).length === 2 && isOpen(maze, neighbour(tile, eater.facing));
    if (!skill.cunning || isStraight) return;
  }
  const way = bestWay(outlookOf(world, maze, eater, skill), maze, eater.facing);
  // A bot turns back only at a tile's centre, since at the edge it would seem to jitter.
  eater.wanted = centred || way !== opposite(eater.facing) ? way : eater.facing;
}
