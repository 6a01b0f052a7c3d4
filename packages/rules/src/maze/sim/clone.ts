/**
 * Every advance and every predicted frame starts from a copy. The fields are named, since in V8 a spread is slow and gives
 * its copies ever new shapes, which slows every step that reads them. The compiler holds the lists complete.
 */
import type { Eater, Ghost, Seat, World } from './world.ts';

function cloneSeat({ score, lives, resigned, bot, skill }: Seat): Required<Seat> {
  return { score, lives, resigned, bot, skill };
}

function cloneEater({
  x,
  y,
  seat,
  facing,
  wanted,
  status,
  since,
  moving,
  ateAt,
  stall,
  power,
  shield,
}: Eater): Required<Eater> {
  return { x, y, seat, facing, wanted, status, since, moving, ateAt, stall, power, shield };
}

function cloneGhost({ x, y, seat, facing, wanted, status, since, frightened, reverse }: Ghost): Required<Ghost> {
  return { x, y, seat, facing, wanted, status, since, frightened, reverse };
}

/** A copy that shares nothing which a step changes. */
export function cloneWorld(world: World): Required<World> {
  const { count, shared, idle } = world.house;
  return {
    tick: world.tick,
    mode: world.mode,
    level: world.level,
    firstMaze: world.firstMaze,
    mazeSeed: world.mazeSeed,
    gentle: world.gentle,
    haunting: world.haunting,
    phase: world.phase,
    since: world.since,
    round: world.round,
    roundLeft: world.roundLeft,
    seats: world.seats.map(cloneSeat),
    eaters: world.eaters.map(cloneEater),
    ghosts: world.ghosts.map(cloneGhost),
    pellets: world.pellets.slice(),
    pelletsLeft: world.pelletsLeft,
    fruit: world.fruit && { ...world.fruit },
    fruits: world.fruits,
    fright: world.fright,
    chain: world.chain,
    clock: world.clock,
    house: { count, shared, idle },
    seed: world.seed,
    cues: world.cues.slice(),
  };
}
