/** The players of a match: who they are at the start, and where they come at the end. */
import type { BotLevel, Entrant } from '../../game.ts';
import { type GameResult, placesBy, type SeatResult } from '../../game-result.ts';
import { itemAt } from '../../lists.ts';
import { SKILLS } from '../throwing/skill.ts';
import type { MatchSeatOptions } from './schemas.ts';
import { hasTeams } from './sides.ts';
import { type MatchPlayer, type MatchState, UNPLAYED } from './state.ts';
import { hasSeveralLegs } from './won-leg.ts';

/** A bot's strength, with its scatter in mm. */
export interface ThrowerLevel extends BotLevel {
  readonly sigma: number;
}

/** A player before any event. A bot's level sets its skill; a stand-in throws with the skill of its seat. */
export function newPlayer({ bot, options }: Entrant<MatchSeatOptions>, levels: readonly ThrowerLevel[]): MatchPlayer {
  const { sigma } = levels.find(({ id }) => id === bot) ?? SKILLS[options.skill];
  return { sigma, ...UNPLAYED, ...(typeof options.team === 'number' && { team: options.team }) };
}

/** What a game says of one seat at the end. */
export interface Showing extends Omit<SeatResult, 'place'> {
  /** How it stood in the last leg. Higher is better, and each breaks ties in those before it. */
  readonly merits: readonly number[];
}

/** The sets that a player has won or, in a match without sets, the legs. */
export function tallyOf({ options }: MatchState, { sets, legs }: MatchPlayer): SeatResult['figure'] {
  const [count, noun] = options.sets > 1 ? [sets, 'set'] : [legs, 'leg'];
  return { value: String(count), unit: count === 1 ? noun : `${noun}s` };
}

/** Places go by sets, then legs in the last set, then the last leg's merits. Those who resigned come last. */
export function matchResult(state: MatchState, showings: readonly Showing[]): GameResult {
  const { players, winners } = state;
  const places = placesBy(
    players.map(({ resigned, sets, legs }, seat) =>
      resigned ? [0] : [winners?.includes(seat) ? 2 : 1, sets, legs, ...itemAt(showings, seat).merits],
    ),
  );
  const seats = showings.map(({ merits, ...showing }, seat) => ({
    place: itemAt(places, seat),
    ...showing,
    ...(hasSeveralLegs(state) && { figure: tallyOf(state, itemAt(players, seat)) }),
  }));
  return { seats, winners: winners ?? [], ...(hasTeams(players) && { hasTeams: true }) };
}
