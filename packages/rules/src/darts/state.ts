/** A game of darts as it stands, and the questions that are asked of it. */
import type { Entrant } from '../game.ts';
import { distanceFromBull } from './board.ts';
import type { Dart, DartsOptions, DartsSeatOptions, StartedBy } from './schemas.ts';
import { SKILL_IDS, type Skill } from './skill.ts';
import { DARTS_PER_VISIT, type Visit } from './visit.ts';

/** One seat's part in the game. */
export interface DartsPlayer {
  readonly skill: Skill;
  /** What remains of the leg, counting the visit under way. */
  readonly remaining: number;
  /** The darts thrown in the leg. */
  readonly thrown: number;
  readonly resigned: boolean;
}

/** One throw for nearest the bull. The dart is null if time ran out. */
export interface BullThrow {
  readonly seat: number;
  readonly dart: Dart | null;
}

/** One round of nearest the bull. */
export interface BullRound {
  /** Who has yet to throw, in order. */
  readonly waiting: readonly number[];
  readonly throws: readonly BullThrow[];
}

/** A game of darts. Nothing in it is secret. */
export interface DartsState {
  readonly options: DartsOptions;
  readonly players: readonly DartsPlayer[];
  readonly phase: 'bull-off' | 'leg' | 'over';
  /** The rounds of nearest the bull: one, and another for each tie. */
  readonly bullOff: readonly BullRound[];
  /** Who threw first in the leg, and why. */
  readonly starter: { readonly seat: number; readonly by: StartedBy } | null;
  /** The visit under way; null outside the leg. */
  readonly visit: Visit | null;
  /** The finished visits, oldest first, in pages, so that adding one never copies them all. */
  readonly history: readonly (readonly Visit[])[];
  readonly turnNumber: number;
  readonly winners: readonly number[] | null;
}

/** The state before any event. A bot's level is its skill; a stand-in throws with the skill of its seat. */
export function setup(options: DartsOptions, entrants: readonly Entrant<DartsSeatOptions>[]): DartsState {
  const players = entrants.map((entrant) => ({
    skill: SKILL_IDS.find((skill) => skill === entrant.bot) ?? entrant.options.skill,
    remaining: options.start,
    thrown: 0,
    resigned: false,
  }));
  return {
    options,
    players,
    phase: 'bull-off',
    bullOff: [],
    starter: null,
    visit: null,
    history: [],
    turnNumber: 0,
    winners: null,
  };
}

/** The seat that throws next, if any. */
export function seatOnTurn(state: DartsState): number | null {
  if (state.phase === 'bull-off') return state.bullOff.at(-1)?.waiting[0] ?? null;
  return state.visit?.seat ?? null;
}

/** The seats that have not resigned. */
export function seatsInPlay(state: DartsState): number[] {
  return state.players.flatMap((player, seat) => (player.resigned ? [] : [seat]));
}

/** The darts that a seat has left in this visit, or will have in its next. */
export function dartsInHand(state: DartsState, seat: number): number {
  return DARTS_PER_VISIT - (state.visit?.seat === seat ? state.visit.darts.length : 0);
}

/** The visit that ended most recently. */
export function lastVisit(state: DartsState): Visit | null {
  return state.history.at(-1)?.at(-1) ?? null;
}

/** The seats still in play whose darts are nearest the bull in the latest round; several for a tie. */
export function nearestTheBull(state: DartsState): number[] {
  const measured = (state.bullOff.at(-1)?.throws ?? []).flatMap(({ seat, dart }) =>
    dart && !state.players[seat]?.resigned ? [{ seat, distance: distanceFromBull(dart.at) }] : [],
  );
  const best = Math.min(...measured.map(({ distance }) => distance));
  return measured.filter(({ distance }) => distance === best).map(({ seat }) => seat);
}

/** A seat's three-dart average, in which a bust scores 0 and its darts count. Null before its first dart. */
export function threeDartAverage(state: DartsState, seat: number): number | null {
  const player = state.players[seat];
  if (!player?.thrown) return null;
  return (DARTS_PER_VISIT * (state.options.start - player.remaining)) / player.thrown;
}
