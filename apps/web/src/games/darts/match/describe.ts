/** What every darts game's options come to, in the lobby's few words. */
import { counted, type MatchOptions, type MatchSeatOptions, SKILLS } from '@taproom/rules/darts';
import type { Phrases, SeatContext } from '../../game-module.ts';

const WAYS = { steady: null, simulated: 'aimed', board: 'real board', perfect: 'perfect darts' } as const;

/** "Team A", and so on. */
export function teamName(team: number): string {
  return `Team ${'ABCD'[team]}`;
}

/** Whether a person's skill level scatters their darts or sways their hand. */
export function usesSkill({ isBot, gameOptions: { throws } }: SeatContext<MatchOptions>): boolean {
  return !isBot && (throws === 'simulated' || throws === 'steady');
}

/** A match's length and its way to throw, which follow the game's own options. */
export function describeMatch({ legs, sets, rounds, throws }: MatchOptions): Phrases {
  const length = sets > 1 ? `first to ${sets} sets of ${counted(legs, 'leg')}` : legs > 1 && `first to ${legs}`;
  return [length, !!rounds && counted(rounds, 'round'), WAYS[throws]];
}

/** A player's team and skill level. */
export function describePlayer({ team, skill }: MatchSeatOptions, context: SeatContext<MatchOptions>): Phrases {
  return [typeof team === 'number' && teamName(team), usesSkill(context) && SKILLS[skill].label];
}
