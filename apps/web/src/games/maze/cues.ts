/** Which of a predicted world's cues to show and sound. The same moment is simulated many times, and may shift. */
import type { Cue, World } from '@taproom/rules/maze';

/** A wrong prediction of these would mislead the player, so they wait for the server to confirm them. */
const SHOWN_ONCE_CONFIRMED: readonly Cue['kind'][] = ['caught', 'catch', 'rival', 'life', 'cleared'];
/** A cue this near to one like it is the same one, moved by a correction. */
const SAME_WITHIN_TICKS = 20;
/** No cue stays in a world this long. A longer jump is a seek, a new game or a tab that was hidden. */
const MEMORY_TICKS = 120;

/** The cues that may be shown. */
export function shownCues(world: Pick<World, 'cues'>, confirmedTick: number): Cue[] {
  return world.cues.filter(({ kind, tick }) => tick <= confirmedTick || !SHOWN_ONCE_CONFIRMED.includes(kind));
}

/** Remembers cues, so that each is sounded once. */
export class SoundedCues {
  #known: Cue[] = [];
  #tick = Number.NEGATIVE_INFINITY;

  /** The cues that are new. What happened before we came is never new. */
  fresh(world: Pick<World, 'cues' | 'tick'>, confirmedTick: number): Cue[] {
    const hasJumped = Math.abs(world.tick - this.#tick) > MEMORY_TICKS;
    this.#tick = world.tick;
    this.#known = hasJumped ? [] : this.#known.filter(({ tick }) => world.tick - tick < MEMORY_TICKS);
    const fresh = shownCues(world, confirmedTick).filter((cue) => !this.#known.some((known) => isSame(known, cue)));
    this.#known.push(...fresh);
    return hasJumped ? [] : fresh;
  }
}

function isSame(a: Cue, b: Cue): boolean {
  return (
    a.kind === b.kind && a.seat === b.seat && a.points === b.points && Math.abs(a.tick - b.tick) < SAME_WITHIN_TICKS
  );
}
