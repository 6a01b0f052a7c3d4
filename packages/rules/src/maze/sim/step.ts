import { itemAt } from '../../lists.ts';
import { dropOldCues } from './cues.ts';
import { runFright } from './fright.ts';
import { runFruit } from './fruit.ts';
import { handOutGhosts } from './haunting.ts';
import { runLives } from './lives.ts';
import { mazeOf } from './maze.ts';
import { moveEater } from './move-eater.ts';
import { moveGhost } from './move-ghost.ts';
import { runRelease } from './release.ts';
import { runSchedule } from './schedule.ts';
import { runPhase } from './stages.ts';
import { enterPhase, type World } from './world.ts';

function play(world: World): void {
  const maze = mazeOf(world);
  const { eaters, ghosts } = world;
  runSchedule(world);
  runFright(world);
  runRelease(world, maze);
  runFruit(world, maze);
  runLives(world);
  handOutGhosts(world);
  // Of two eaters reaching a pellet together the first to move gets it, so who moves first changes each tick.
  for (let turn = 0; turn < eaters.length && world.phase === 'playing'; turn++) {
    const eater = itemAt(eaters, (world.tick + turn) % eaters.length);
    if (eater.status === 'alive') moveEater(world, maze, eater);
  }
  for (let index = 0; index < ghosts.length; index++) moveGhost(world, maze, index);
  if (world.mode !== 'hunt') return;
  world.roundLeft--;
  if (world.roundLeft === 0 && world.phase !== 'dying') enterPhase(world, 'escaped');
}

/** Advances the world by one tick, in place. */
export function step(world: World): void {
  world.tick++;
  dropOldCues(world);
  if (world.phase === 'playing') play(world);
  else runPhase(world);
  // A sprint's clock stops for nothing, so that two runs can be laid side by side tick for tick.
  if (world.mode === 'sprint' && world.phase !== 'over' && --world.roundLeft === 0) enterPhase(world, 'over');
}
