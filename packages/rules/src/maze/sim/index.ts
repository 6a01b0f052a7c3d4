/** The maze's simulation: deterministic, in whole numbers, at 60 ticks a second. */
export { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
export { checksum } from './checksum.ts';
export { cloneWorld } from './clone.ts';
export { isFlashing } from './fright.ts';
export { COLUMNS, DIRECTIONS, type Direction, type Point, ROWS, stepX, stepY, TILE, WIDTH } from './grid.ts';
export { applyInput } from './input.ts';
export { ticksToRespawn } from './lives.ts';
export { hasPellet, isPowerPellet, MAZES, type Maze, mazeOf, type Terrain, terrainAt } from './maze.ts';
export { leadOf, scoresOf, winnersOf } from './scoring.ts';
export { newWorld } from './stages.ts';
export { step } from './step.ts';
export {
  actorOf,
  type Cue,
  countsLives,
  type Eater,
  type Fruit,
  GHOST_ROLES,
  type Ghost,
  type Input,
  MAX_PLAYERS,
  MIN_PLAYERS,
  MODES,
  type Mode,
  PHASE_TICKS,
  type Phase,
  type Seat,
  SPRINT_TICKS,
  TICKS_PER_SECOND,
  type World,
} from './world.ts';
