/** Meetings are tested after every pixel that anyone moves, so two actors can never swap tiles unnoticed. */
import { addCue } from './cues.ts';
import { isEyes } from './fright.ts';
import { TILE, tileAt } from './grid.ts';
import { catchEater } from './lives.ts';
import { mazeOf } from './maze.ts';
import { distancesTo, UNREACHABLE } from './paths.ts';
import { award, POINTS } from './scoring.ts';
import { type Eater, enterPhase, type Ghost, setStatus, type World } from './world.ts';

const BITE_REACH = TILE / 2;
const ASSIST_TILES = 8;

function eatGhost(world: World, eater: Eater, ghost: Ghost): void {
  award(world, eater.seat, POINTS.ghost << world.chain, ghost, 'ghost');
  world.chain++;
  ghost.frightened = false;
  ghost.wanted = null;
  setStatus(world, ghost, ghost.status === 'leaving' ? 'entering' : 'eaten');
  if (world.seats.length === 1 && world.mode !== 'sprint') enterPhase(world, 'gulp');
}

function rewardHunters(world: World, eater: Eater, catcher: Ghost): void {
  const steps = distancesTo(mazeOf(world), tileAt(eater));
  for (const ghost of world.ghosts) {
    if (ghost.seat === null) continue;
    if (ghost === catcher) award(world, ghost.seat, POINTS.catch, ghost, 'catch');
    else if (!isEyes(ghost) && !ghost.frightened && (steps[tileAt(ghost)] ?? UNREACHABLE) <= ASSIST_TILES) {
      award(world, ghost.seat, POINTS.assist, ghost, 'catch');
    }
  }
}

/** Settles what happens if an eater and a ghost touch. */
export function meetGhost(world: World, eater: Eater, ghost: Ghost): void {
  if (world.phase !== 'playing' || eater.status !== 'alive') return;
  const sameTile = tileAt(eater) === tileAt(ghost);
  if (ghost.frightened) {
    const inReach = Math.abs(eater.x - ghost.x) < BITE_REACH && Math.abs(eater.y - ghost.y) < BITE_REACH;
    if (sameTile || inReach) eatGhost(world, eater, ghost);
  } else if (sameTile && eater.shield === 0 && !isEyes(ghost)) {
    catchEater(world, eater);
    if (world.mode === 'hunt') rewardHunters(world, eater, ghost);
    else if (ghost.seat !== null) addCue(world, 'catch', ghost.seat, ghost);
  }
}

/** Whether one eater would eat another that it touched. */
export function canEatRival(world: World, eater: Eater, rival: Eater): boolean {
  return (
    world.mode === 'race' && eater.power > 0 && rival.status === 'alive' && rival.power === 0 && rival.shield === 0
  );
}

function eatRival(world: World, eater: Eater, rival: Eater): void {
  award(world, eater.seat, POINTS.rival, rival, 'rival');
  catchEater(world, rival);
}

/** Settles whatever an eater touches where it stands. */
export function meetAll(world: World, eater: Eater): void {
  for (const ghost of world.ghosts) meetGhost(world, eater, ghost);
  if (world.fright === 0 || world.phase !== 'playing') return;
  for (const rival of world.eaters) {
    if (tileAt(rival) !== tileAt(eater)) continue;
    if (canEatRival(world, eater, rival)) eatRival(world, eater, rival);
    else if (canEatRival(world, rival, eater)) eatRival(world, rival, eater);
  }
}
