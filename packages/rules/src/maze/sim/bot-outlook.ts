/** What a bot's eater notices when it decides: dangers, things to chase, and who else is after the pellets. */
import type { Skill } from './bot-levels.ts';
import { DICE, roll } from './chance.ts';
import { canEatRival } from './collisions.ts';
import { isEyes } from './fright.ts';
import { TILE, tileAt } from './grid.ts';
import { isMarked, type Maze } from './maze.ts';
import { distancesTo, UNREACHABLE } from './paths.ts';
import type { Eater, World } from './world.ts';

/** A fright or a shield with fewer ticks left than this is as good as over. */
const MARGIN_TICKS = 40;
/** Each such stretch without a pellet makes a bot 1% more careless, so that it cannot run in circles for ever. */
const PATIENCE_TICKS = 180;
const WORTH = { crowded: 2, pellet: 6, rescue: 30, quarry: 100 };

/** One decision's view of the world. */
export interface Outlook {
  tile: number;
  foresight: number;
  /** Each danger's distances. */
  dangers: Int16Array[];
  /** The tiles of fruit, frightened ghosts and rivals in reach. */
  quarry: number[];
  furthestQuarry: number;
  /** Each other eater's distances. */
  others: Int16Array[];
  pellets: readonly number[];
  powerPellets: readonly number[];
}

/** Looks around. */
export function outlookOf(world: World, maze: Maze, eater: Eater, skill: Skill): Outlook {
  const tile = tileAt(eater);
  const outlook: Outlook = {
    tile,
    foresight: skill.foresight,
    dangers: [],
    quarry: [],
    furthestQuarry: 0,
    others: [],
    pellets: world.pellets,
    powerPellets: maze.powerPellets,
  };
  const fromHere = distancesTo(maze, tile);
  const lapses = skill.lapses + Math.floor(world.house.idle / PATIENCE_TICKS);
  const alert = eater.shield < MARGIN_TICKS && roll(world, DICE.bot + eater.seat, 100) >= lapses;
  const fear = (at: number): void => {
    if (alert && (fromHere[at] ?? UNREACHABLE) <= skill.sight) outlook.dangers.push(distancesTo(maze, at));
  };
  const chase = (at: number, ticksLeft: number): void => {
    const steps = fromHere[at] ?? UNREACHABLE;
    if (steps > skill.greed || steps * TILE > ticksLeft) return;
    outlook.quarry.push(at);
    outlook.furthestQuarry = Math.max(outlook.furthestQuarry, steps);
  };
  for (const ghost of world.ghosts) {
    if (ghost.status === 'waiting' || isEyes(ghost)) continue;
    if (ghost.frightened && world.fright > MARGIN_TICKS) chase(tileAt(ghost), world.fright - MARGIN_TICKS);
    else fear(tileAt(ghost.status === 'leaving' ? maze.porch : ghost));
  }
  for (const other of world.eaters) {
    if (other === eater || other.status !== 'alive') continue;
    if (canEatRival(world, other, eater)) fear(tileAt(other));
    if (canEatRival(world, eater, other)) chase(tileAt(other), eater.power);
    outlook.others.push(distancesTo(maze, tileAt(other)));
  }
  if (world.fruit) chase(tileAt(world.fruit), world.fruit.left);
  return outlook;
}

/** The most steps that the eater can take to reach a tile, and still be there first with one to spare. */
export function safetyAt({ dangers }: Outlook, tile: number): number {
  let nearest = UNREACHABLE;
  for (const steps of dangers) nearest = Math.min(nearest, steps[tile] ?? UNREACHABLE);
  return Math.max(0, nearest - 1);
}

/** What a tile is worth to an eater who is `steps` from it. Pellets nearer to somebody else are mostly left to them. */
export function prizeAt(outlook: Outlook, tile: number, steps: number): number {
  if (outlook.furthestQuarry > 0 && outlook.quarry.includes(tile)) return WORTH.quarry;
  if (!isMarked(outlook.pellets, tile)) return 0;
  if (outlook.dangers.length > 0 && isMarked(outlook.powerPellets, tile)) return WORTH.rescue;
  for (const other of outlook.others) if ((other[tile] ?? UNREACHABLE) < steps) return WORTH.crowded;
  return WORTH.pellet;
}
