import { mix } from './chance.ts';
import { freeGhost } from './haunting.ts';
import { canPlayOn } from './lives.ts';
import { nextRound } from './stages.ts';
import { actorOf, enterPhase, type Input, MIN_PLAYERS, setStatus, type World } from './world.ts';

function afterResigning(world: World, seat: number): void {
  for (const eater of world.eaters) if (eater.seat === seat) setStatus(world, eater, 'out');
  freeGhost(world, seat);
  if (world.seats.filter(({ resigned }) => !resigned).length < MIN_PLAYERS[world.mode]) enterPhase(world, 'over');
  else if (world.mode !== 'hunt' && !canPlayOn(world)) enterPhase(world, 'over');
  else if (world.mode === 'hunt' && seat === world.round) nextRound(world);
}

/** Applies an input before the next step. One for a finished game, or for a seat that is absent or resigned, does nothing. */
export function applyInput(world: World, input: Input): void {
  if (world.phase === 'over') return;
  if (input.type === 'seed') {
    world.seed = mix(world.seed, input.seed);
    return;
  }
  const seat = world.seats[input.seat];
  const actor = actorOf(world, input.seat);
  if (!seat || !actor) return;
  if (input.type === 'steer') {
    actor.wanted = input.direction;
  } else if (input.type === 'pilot') {
    seat.bot = input.bot;
  } else {
    seat.resigned = true;
    afterResigning(world, input.seat);
  }
}
