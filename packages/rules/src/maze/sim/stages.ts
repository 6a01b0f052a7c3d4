/** How a game, a round, a level and a life begin, and what follows each passing phase. */
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
import { mix } from './chance.ts';
import { handOutGhosts } from './haunting.ts';
import { revive } from './lives.ts';
import { mazeOf } from './maze.ts';
import { newEater, newGhosts } from './places.ts';
import {
  countsLives,
  enterPhase,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Mode,
  PHASE_TICKS,
  type Seat,
  SPRINT_TICKS,
  TICKS_PER_SECOND,
  type World,
} from './world.ts';

const SPARE_LIVES = 2;
/** The most ticks of play in a hunt's round. */
const ROUND_TICKS = 120 * TICKS_PER_SECOND;

/** What a game starts from. */
export interface Setup {
  mode: Mode;
  firstMaze: number;
  mazeSeed?: number | null;
  gentle?: boolean;
  haunting?: boolean;
  /** For each seat, its bot's level, or null for a person. */
  bots: readonly (string | null)[];
}

function beginLife(world: World, afterDeath: boolean): void {
  world.ghosts = newGhosts(world);
  world.fruit = null;
  world.fright = 0;
  world.chain = 0;
  world.clock = 0;
  world.house = { count: 0, shared: afterDeath, idle: 0 };
  enterPhase(world, 'ready');
}

function beginLevel(world: World, level: number): void {
  world.level = level;
  const maze = mazeOf(world);
  world.pellets = [...maze.pellets];
  world.pelletsLeft = maze.pelletCount;
  world.fruits = 0;
  beginLife(world, false);
}

function nextLevel(world: World): void {
  beginLevel(world, world.level + 1);
  for (const eater of world.eaters) {
    if (eater.status === 'alive') Object.assign(eater, newEater(world, eater.seat));
    else if (!revive(world, eater)) Object.assign(eater, newEater(world, eater.seat), { status: 'out' });
  }
  handOutGhosts(world);
}

function beginRound(world: World, round: number): void {
  world.round = round;
  world.roundLeft = ROUND_TICKS;
  beginLevel(world, 1);
  world.eaters = [newEater(world, round)];
}

/** Hands a hunt's eater to the next seat that is still in, or ends the game. */
export function nextRound(world: World): void {
  const round = world.seats.findIndex(({ resigned }, seat) => seat > world.round && !resigned);
  if (round < 0) enterPhase(world, 'over');
  else beginRound(world, round);
}

function afterDying(world: World): void {
  const back = world.eaters.filter((eater) => revive(world, eater));
  if (world.mode === 'hunt') nextRound(world);
  else if (back.length > 0) beginLife(world, true);
  else enterPhase(world, 'over');
}

/** Moves on from a passing phase when its time is up. */
export function runPhase(world: World): void {
  const { phase } = world;
  if (phase === 'playing' || phase === 'over' || world.tick - world.since < PHASE_TICKS[phase]) return;
  if (phase === 'cleared') nextLevel(world);
  else if (phase === 'dying') afterDying(world);
  else if (phase === 'escaped') nextRound(world);
  else enterPhase(world, 'playing');
}

function newSeat(mode: Mode, level: string | null): Seat {
  const skill = BOT_LEVELS.findIndex(({ id }) => id === (level ?? DEFAULT_BOT_LEVEL));
  if (skill < 0) throw new RangeError(`There is no maze bot called "${level}"`);
  return { score: 0, lives: countsLives(mode) ? SPARE_LIVES : 0, resigned: false, bot: level !== null, skill };
}

/** A game at tick 0, whose first step is already play. */
export function newWorld({ mode, firstMaze, mazeSeed = null, gentle = false, haunting = false, bots }: Setup): World {
  if (bots.length < MIN_PLAYERS[mode] || bots.length > MAX_PLAYERS[mode]) {
    throw new RangeError(`A ${mode} takes ${MIN_PLAYERS[mode]} to ${MAX_PLAYERS[mode]} players, not ${bots.length}`);
  }
  const world: World = {
    tick: 0,
    mode,
    level: 1,
    firstMaze,
    mazeSeed,
    gentle,
    haunting,
    phase: 'playing',
    since: 0,
    round: 0,
    roundLeft: mode === 'sprint' ? SPRINT_TICKS.whole : 0,
    seats: bots.map((level) => newSeat(mode, level)),
    eaters: [],
    ghosts: [],
    pellets: [],
    pelletsLeft: 0,
    fruit: null,
    fruits: 0,
    fright: 0,
    chain: 0,
    clock: 0,
    house: { count: 0, shared: false, idle: 0 },
    seed: mazeSeed === null ? 0 : mix(0, mazeSeed),
    cues: [],
  };
  if (mode === 'hunt') {
    beginRound(world, 0);
  } else {
    beginLevel(world, 1);
    world.eaters = bots.map((_, seat) => newEater(world, seat));
  }
  enterPhase(world, 'playing');
  return world;
}
