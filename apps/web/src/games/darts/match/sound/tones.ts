/** The sounds of the board. */
import { type MatchState, wonLeg } from '@taproom/rules/darts';
import { BRASS, FANFARE, type Tone, tune } from '../../../../device/sound.ts';
import type { Call } from '../look.ts';

const BUST: readonly Tone[] = [{ wave: 'sawtooth', pitch: 196, slideTo: 82, delay: 0.1, length: 0.6, level: 0.2 }];
const LEG = tune([null, 7, 12, 16], 0.12, BRASS);
const MATCH = tune([null, 0, 4, 7, 12, null, 7, 12, 16], 0.12, BRASS);

/** A dart hitting the board. */
export const THUD: readonly Tone[] = [
  { wave: 'sine', pitch: 190, slideTo: 60, length: 0.13, level: 0.8 },
  { wave: 'noise', pitch: 1100, slideTo: 400, length: 0.06, level: 0.7 },
];

/** The sound for the visit or leg that has just ended. Most visits have none. */
export function tonesAfterVisit(state: MatchState, call: Call | null): readonly Tone[] {
  const won = wonLeg(state);
  if (won) return won.prize === 'Leg' ? LEG : MATCH;
  if (call?.kind === 'bust') return BUST;
  return call?.kind === 'maximum' ? FANFARE : [];
}
