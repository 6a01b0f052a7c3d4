/** The cellar's sounds: glugs, clinking glass, and a few bars on the pub piano. */
import type { Cue, World } from '@taproom/rules/maze';
import { note, play, type Tone, tune } from '../../device/sound.ts';
import { SoundedCues } from './cues.ts';

const PIANO = { wave: 'triangle', level: 0.3 } as const;
const GLASS = { wave: 'sine', level: 0.22 } as const;
const SIP_NOTES = [7, 9, 12, 9];
/** No two pellets are eaten closer together than this, so a pellet that a correction moves does not sound twice. */
const SIP_GAP_TICKS = 5;
const BASS_LINE = { hunted: [-15, -8, -12, -8, -16, -8, -13, -8], hunting: [0, 7, 4, 7, 2, 9, 5, 9] };

const SOUNDS: Readonly<Record<Cue['kind'], (points: number) => Tone[]>> = {
  power: () => [
    { wave: 'noise', pitch: 300, slideTo: 3000, length: 0.6, level: 0.6 },
    ...tune([0, 7, 16], 0.06, PIANO),
  ],
  ghost: (points) => [
    { wave: 'sine', pitch: 180, slideTo: 900, length: 0.12, level: 0.5 },
    ...tune(
      [null, 12, 19].map((step) => step && step + 2 * Math.log2(Math.max(points, 200) / 200)),
      0.08,
      GLASS,
    ),
  ],
  fruit: () => [{ wave: 'noise', pitch: 1800, length: 0.1, level: 0.6 }, ...tune([16, 21, 24], 0.06, GLASS)],
  'fruit-shown': () => tune([28, 28], 0.12, GLASS),
  rival: () => tune([31, 26], 0.05, GLASS),
  catch: () => [],
  caught: () => [
    { wave: 'noise', pitch: 5200, slideTo: 2400, length: 0.3, level: 0.6 },
    ...tune([null, null, 4, 3, null, -1, null, -8], 0.11, PIANO),
    { wave: 'noise', pitch: 900, slideTo: 200, delay: 0.5, length: 0.8, level: 0.35 },
  ],
  life: () => tune([24, 28, 24, 31], 0.12, GLASS),
  respawn: () => [{ wave: 'sine', pitch: 220, slideTo: 660, length: 0.35, level: 0.2 }],
  cleared: () => tune([7, 9, 12, null, 16, 14, 12, 14, null, 19, null, 24], 0.11, PIANO),
};

/** A tap on a glass for each second of the countdown, and a higher one for the off. */
export function soundCount(seconds: number): void {
  play(tune([seconds > 0 ? 12 : 24], 0.14, GLASS));
}

/** Plays what happens in the frames that it is shown. */
export class Soundtrack {
  readonly #ledger = new SoundedCues();
  #sippedAt = 0;
  #sips = 0;
  #beatAt = 0;
  #beats = 0;

  /** Takes a frame's world. A player hears only their own pellets. */
  hear(world: World, confirmedTick: number, seats: readonly number[]): void {
    for (const { kind, points } of this.#ledger.fresh(world, confirmedTick)) play(SOUNDS[kind](points));
    if (world.phase !== 'playing') return;
    const own = world.eaters.filter(({ seat }) => seats.includes(seat));
    const ateAt = Math.max(...(own.length > 0 ? own : world.eaters).map((eater) => eater.ateAt));
    if (ateAt > 0 && world.tick - ateAt < SIP_GAP_TICKS && Math.abs(ateAt - this.#sippedAt) >= SIP_GAP_TICKS) {
      this.#sippedAt = ateAt;
      const pitch = note(SIP_NOTES[this.#sips++ % SIP_NOTES.length] ?? 0);
      play([{ wave: 'sine', pitch: pitch * 0.7, slideTo: pitch * 1.3, length: 0.09, level: 0.25 }]);
    }
    this.#keepTime(world);
  }

  /** A tiptoeing bass, which quickens as the pellets run out and turns merry while the spooks flee. */
  #keepTime({ tick, fright, pelletsLeft }: World): void {
    const ticksPerBeat = fright > 0 ? 9 : 16 + pelletsLeft / 20;
    if (Math.abs(tick - this.#beatAt) < ticksPerBeat) return;
    this.#beatAt = tick;
    const line = fright > 0 ? BASS_LINE.hunting : BASS_LINE.hunted;
    play(tune([line[this.#beats++ % line.length] ?? null], 0.09, { wave: 'triangle', level: 0.14 }));
  }
}
