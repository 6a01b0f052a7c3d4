/** How long a match can run, which a room has to know before it takes one on. */
import { sidesOf } from './sides.ts';
import { DARTS_PER_VISIT, type MatchState } from './state.ts';

/** What fits in a room's log beside its chat, and in a saved game that can be opened again. */
const MOST_DARTS = 75_000;

/** Why a match would be too long to keep if it went the distance, or null. Each side takes `dartsPerLeg`, or all its rounds. */
export function lengthFault({ options, players }: MatchState, dartsPerLeg: number): string | null {
  const sides = sidesOf(players).length;
  // Every side can come within one win before any takes it.
  const mostPlayed = (toWin: number): number => sides * (toWin - 1) + 1;
  const legs = mostPlayed(options.legs) * mostPlayed(options.sets);
  const darts = legs * sides * Math.min(dartsPerLeg, (options.rounds ?? Infinity) * DARTS_PER_VISIT);
  return darts > MOST_DARTS
    ? `This match could run to ${legs} legs, which is more than a room can keep. Play fewer legs or sets.`
    : null;
}
