/** Being caught, and coming back. */
import { itemAt } from '../../lists.ts';
import { addCue } from './cues.ts';
import { newEater } from './places.ts';
import { addLives } from './scoring.ts';
import { type Eater, enterPhase, PHASE_TICKS, SPRINT_TICKS, setStatus, TICKS_PER_SECOND, type World } from './world.ts';

/** How many ticks a respawned eater is safe. */
const SHIELD_TICKS = 3 * TICKS_PER_SECOND;

function canComeBack(world: World, eater: Eater): boolean {
  const { lives, resigned } = itemAt(world.seats, eater.seat);
  return (lives > 0 || world.mode === 'sprint') && !resigned;
}

/** For how many more ticks a caught eater lies where it fell. */
export function ticksToRespawn(world: World, eater: Eater): number {
  return eater.since + (world.mode === 'sprint' ? SPRINT_TICKS.caught : PHASE_TICKS.dying) - world.tick;
}

/** Whether any eater is alive or can come back. */
export function canPlayOn(world: World): boolean {
  return world.eaters.some((eater) => eater.status === 'alive' || canComeBack(world, eater));
}

/** Marks an eater as caught. Play stops, unless it is a sprint or other eaters are still in the game. */
export function catchEater(world: World, eater: Eater): void {
  setStatus(world, eater, 'caught');
  eater.moving = false;
  eater.power = 0;
  // Only what is steered from now on carries into the next life.
  eater.wanted = newEater(world, eater.seat).facing;
  addCue(world, 'caught', eater.seat, eater);
  if (world.mode === 'sprint') return;
  if (world.eaters.length === 1 || !canPlayOn(world)) enterPhase(world, 'dying');
}

/** Spends a spare life to put a fallen eater at its start, or else puts it out. Says whether it is back. */
export function revive(world: World, eater: Eater): boolean {
  if (!canComeBack(world, eater)) {
    if (eater.status !== 'out') setStatus(world, eater, 'out');
    return false;
  }
  if (world.mode !== 'sprint') addLives(world, eater.seat, -1);
  Object.assign(eater, newEater(world, eater.seat), { wanted: eater.wanted });
  return true;
}

/** Runs protection down, and respawns those who have lain long enough. A team's extra life brings back one who is out. */
export function runLives(world: World): void {
  for (const eater of world.eaters) {
    if (eater.shield > 0) eater.shield--;
    if (eater.status === 'alive') continue;
    if (eater.status === 'caught' && ticksToRespawn(world, eater) > 0) continue;
    if (!revive(world, eater)) continue;
    eater.shield = SHIELD_TICKS;
    addCue(world, 'respawn', eater.seat, eater);
  }
}
