/** Recent happenings are kept in the world, so that a renderer needs no memory and a rewind takes them back. */
import type { Point } from './grid.ts';
import type { Cue, World } from './world.ts';

/** How many ticks a cue is kept. */
const CUE_TICKS = 90;

/** Notes a happening. */
export function addCue(world: World, kind: Cue['kind'], seat: number | null, { x, y }: Point, points = 0): void {
  world.cues.push({ tick: world.tick, kind, seat, x, y, points });
}

/** Drops the cues that have had their time. */
export function dropOldCues({ cues, tick }: World): void {
  while (cues[0] && tick - cues[0].tick >= CUE_TICKS) cues.shift();
}
