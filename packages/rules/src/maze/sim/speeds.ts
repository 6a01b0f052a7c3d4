/** Speeds, in percent of 1.25 pixels a tick. */
import { tileAt } from './grid.ts';
import { atLevel, scaled } from './levels.ts';
import type { Maze } from './maze.ts';
import type { Eater, Ghost, World } from './world.ts';

const SPEEDS = {
  first: { eater: 80, powered: 90, ghost: 75, frightened: 50, tunnel: 40 },
  early: { eater: 90, powered: 95, ghost: 85, frightened: 55, tunnel: 45 },
  full: { eater: 100, powered: 100, ghost: 95, frightened: 60, tunnel: 50 },
  late: { eater: 90, powered: 90, ghost: 95, frightened: 60, tunnel: 50 },
};
/** By level. Even a gentle game must get harder, or it would never end. */
const GENTLE_SPEEDS = [40, 45, 50, 50, 55, 55, 60].map((ghost) => ({
  eater: 60,
  powered: 65,
  ghost,
  frightened: 30,
  tunnel: 25,
}));
const IN_HOUSE = 40;
const EYES = 160;
const RAGE_STEP = 5;
const RAGE_PELLETS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];

function speedsIn({ level, gentle }: World): typeof SPEEDS.first {
  if (gentle) return atLevel(GENTLE_SPEEDS, level);
  if (level === 1) return SPEEDS.first;
  if (level <= 4) return SPEEDS.early;
  return level <= 20 ? SPEEDS.full : SPEEDS.late;
}

/** How many pixels a speed covers on a tick: each 5% is one pixel in 16 ticks, spread evenly. */
export function pixelsOn(tick: number, speed: number): number {
  const beat = tick % 16;
  const perCycle = speed / 5;
  return (((beat + 1) * perCycle) >> 4) - ((beat * perCycle) >> 4);
}

/** How many times the unsteered chaser has sped up as the pellets run out: 0, 1 or 2. It is 0 for other ghosts. */
export function chaserBoostOf(world: World, maze: Maze, ghost: Ghost): number {
  if (ghost !== world.ghosts[0] || ghost.seat !== null) return 0;
  if (world.house.shared && world.ghosts[3]?.status === 'waiting') return 0;
  const pellets = atLevel(RAGE_PELLETS, world.level);
  if (world.pelletsLeft <= scaled(pellets / 2, maze)) return 2;
  return world.pelletsLeft <= scaled(pellets, maze) ? 1 : 0;
}

/** An eater's speed now. */
export function eaterSpeed(world: World, eater: Eater): number {
  const speeds = speedsIn(world);
  return eater.power > 0 ? speeds.powered : speeds.eater;
}

/** A ghost's speed now. */
export function ghostSpeed(world: World, maze: Maze, ghost: Ghost): number {
  if (ghost.status === 'eaten' || ghost.status === 'entering') return EYES;
  if (ghost.status !== 'roaming') return IN_HOUSE;
  const speeds = speedsIn(world);
  if (maze.terrain[tileAt(ghost)] === 'tunnel') return speeds.tunnel;
  return ghost.frightened ? speeds.frightened : speeds.ghost + RAGE_STEP * chaserBoostOf(world, maze, ghost);
}
