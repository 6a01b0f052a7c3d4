/** Confirming play. The server does it to decide an advance, and at once again to fold it, so the last one is kept. */
import type { Scheduled } from './schemas.ts';
import { checksum, type World } from './sim/index.ts';
import { type MazeState, simulate } from './state.ts';

/** A stretch of play, simulated. */
export interface Confirmation {
  readonly from: World;
  readonly inputs: readonly Scheduled[];
  readonly world: World;
  readonly check: number;
}

let last: Confirmation | undefined;

function isOf(known: Confirmation, from: World, inputs: readonly Scheduled[], toTick: number): boolean {
  const hasSameInputs =
    known.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at]);
  return known.from === from && known.world.tick === toTick && hasSameInputs;
}

/** Plays a state on to a tick, or to the end of the game. */
export function confirm({ world: from, pending }: Pick<MazeState, 'world' | 'pending'>, toTick: number): Confirmation {
  const inputs = pending.filter(({ tick }) => tick <= toTick);
  if (last && isOf(last, from, inputs, toTick)) return last;
  const world = simulate(from, inputs, toTick);
  last = { from, inputs, world, check: checksum(world) };
  return last;
}
