/** Makes a whole game from its scoring and its bot's aim. */
import * as v from 'valibot';
import type { Schema } from '../../check.ts';
import { placesBy } from '../../game-result.ts';
import { itemAt } from '../../lists.ts';
import { accept, refuse } from '../../result.ts';
import type { Bed } from '../board/geometry.ts';
import { matchAdmits } from '../match/admits.ts';
import { type AimFor, botAiming } from '../match/bot.ts';
import type { DartEvent, OwnEvent } from '../match/events.ts';
import { afterMatchEvent } from '../match/evolve.ts';
import { endVisit, type Scoring } from '../match/legs.ts';
import { matchResult, newPlayer, type ThrowerLevel } from '../match/players.ts';
import { type DartsGame, type EventOf, matchRules, type Scorer, type VisitOf } from '../match/rules.ts';
import { matchEvents, skill, team } from '../match/schemas.ts';
import { sidesInLeg } from '../match/sides.ts';
import { DARTS_PER_VISIT, emptyRecords, MAX_SEATS, type MatchPlayer, UNBEGUN, UNPLAYED } from '../match/state.ts';
import { readDart } from '../throwing/landing.ts';
import { type Figures, featKinds, featsOf, remarksOf, type Statistic, statisticsOf } from './figures.ts';
import type { CountedVisit, LiveBed, PubState } from './state.ts';

const DARTS_PER_LEG = 90;

type PlayerOf<State extends PubState> = State['players'][number];

/** What one dart did. */
export interface DartEffect<State extends PubState> {
  readonly players: State['players'];
  /** What it counted for, in the game's own unit. */
  readonly count: number;
  /** Changes to the game's own fields of the visit. */
  readonly visit?: Partial<VisitOf<State>>;
  /** Whether it wins the leg outright, in a way that the players' scores don't show. */
  readonly wins?: boolean;
}

/** What anything that shows a game needs to know of it. */
export interface PubFacts<State extends PubState> extends Pick<Scorer<State>, 'describeVisit' | 'isNotable'> {
  /** The beds that would count for a seat's next dart. */
  liveBeds(state: State, seat: number): LiveBed[];
}

/** One game's scoring. */
export interface PubRules<State extends PubState> extends PubFacts<State>, Pick<Scoring<State>, 'winnerOf'> {
  readonly id: string;
  readonly title: string;
  readonly optionsSchema: Schema<State['options']>;
  readonly allowsTeams?: true;
  readonly botLevels: readonly ThrowerLevel[];
  readonly defaultBotLevel: string;
  readonly aim: AimFor<State>;
  readonly figures: Figures<State>;
  /** The game's own fields of a player, as a leg starts. `player` is absent before the match has begun. */
  startOf(options: State['options'], player?: PlayerOf<State>): Omit<PlayerOf<State>, keyof MatchPlayer>;
  /** The game's own fields of a visit, before its first dart. */
  visitOf(state: State, seat: number): Omit<VisitOf<State>, keyof CountedVisit>;
  afterDart(state: State, visit: VisitOf<State>, hit: Bed): DartEffect<State>;
  afterOwnEvent?(state: State, event: OwnEvent): State;
  scoreOf(player: PlayerOf<State>): number;
  /** What a score counts, if not points. */
  unitOf?(score: number): string;
  /** How a player stands in the leg, for the round limit and for places. Higher is better, and each breaks ties. */
  meritsOf(player: PlayerOf<State>, options: State['options']): number[];
}

/** The rules of a game that is scored dart by dart. */
export interface PubGame<State extends PubState = PubState> extends DartsGame<State>, PubFacts<State> {
  statistics(state: State): Statistic[];
}

function scoringOf<State extends PubState>(rules: PubRules<State>): Scoring<State> {
  return {
    resetScore: (player, options) => ({ ...player, ...rules.startOf(options, player) }),
    emptyVisit: (state, seat, leg) =>
      ({ seat, leg, darts: [], thrown: 0, end: null, counts: [], ...rules.visitOf(state, seat) }) as CountedVisit,
    winnerOf: rules.winnerOf,
    leaders(state) {
      const seats = sidesInLeg(state).map((side) => itemAt(side, 0));
      const places = placesBy(seats.map((seat) => rules.meritsOf(itemAt(state.players, seat), state.options)));
      return seats.filter((_, index) => places[index] === 1);
    },
  };
}

function withDart<State extends PubState>(
  state: State,
  { type, seat, ...dart }: DartEvent,
  rules: PubRules<State>,
  scoring: Scoring<State>,
): State {
  const before = state.visit;
  if (!before) return state;
  const { players, count, wins, ...effect } = rules.afterDart(state, before, dart.hit);
  const scored: State = { ...state, players };
  const thrown = before.thrown + 1;
  const winner = wins ? seat : (rules.winnerOf?.(scored, seat) ?? null);
  const isLast = thrown === DARTS_PER_VISIT || winner !== null || itemAt(players, seat).isOut;
  const visit: CountedVisit = {
    ...before,
    ...effect.visit,
    darts: [...before.darts, dart],
    counts: [...before.counts, count],
    thrown,
    end: winner === seat ? 'win' : isLast ? 'scored' : null,
  };
  return visit.end ? endVisit(scored, visit, scoring) : { ...scored, visit };
}

function isOwnEvent(event: EventOf<PubState>): event is OwnEvent {
  return event.type === 'visit' || event.type === 'bust' || event.type === 'numbers';
}

/** A whole game. */
export function pubGame<State extends PubState>(rules: PubRules<State>): PubGame<State> {
  const { id, title, optionsSchema, botLevels, defaultBotLevel, figures } = rules;
  const { describeVisit, isNotable, liveBeds, scoreOf } = rules;
  const scoring = scoringOf(rules);
  const unbegun = (options: State['options'], players: readonly MatchPlayer[]): PubState => ({
    options,
    players: players.map((player) => ({ ...player, ...UNPLAYED, ...rules.startOf(options) })),
    ...UNBEGUN,
  });
  return {
    id,
    title,
    version: 1,
    maxSeats: MAX_SEATS,
    botLevels,
    defaultBotLevel,
    bot: botAiming(rules.aim),
    optionsSchema,
    seatOptionsSchema: rules.allowsTeams ? v.object({ skill, team }) : v.object({ skill }),
    ...(rules.allowsTeams && { withoutTeam: (options) => ({ ...options, team: null }) }),
    eventSchema: v.variant('type', matchEvents),
    setup(options, entrants) {
      const players = entrants.map((entrant) => newPlayer(entrant, botLevels));
      return { ...unbegun(options, players), ...emptyRecords(options) } as State;
    },
    admits: (state, event) => !isOwnEvent(event) && matchAdmits(state, event),
    feats: featKinds(figures),
    result(state) {
      const feats = featsOf(state, figures);
      const remarks = remarksOf(state, figures);
      const showings = state.players.map((player, seat) => ({
        score: scoreOf(player),
        merits: rules.meritsOf(player, state.options),
        feats: itemAt(feats, seat),
        ...remarks[seat],
        figure: rules.unitOf && { value: String(scoreOf(player)), unit: rules.unitOf(scoreOf(player)) },
      }));
      return matchResult(state, showings);
    },
    statistics: (state) => statisticsOf(state, figures),
    describeVisit,
    isNotable,
    liveBeds,
    ...matchRules<State>({
      advance(state, event: PubState['log'][number]) {
        if (isOwnEvent(event)) return rules.afterOwnEvent?.(state, event) ?? state;
        return event.type === 'dart' ? withDart(state, event, rules, scoring) : afterMatchEvent(state, event, scoring);
      },
      rewind: ({ options, players }) => unbegun(options, players) as State,
      judgeEntry(_state, { seat }, entry) {
        if (entry.type === 'visit')
          return refuse('illegal-move', `A visit's total means nothing in ${title}. Enter each dart.`);
        if (entry.type === 'bust') return refuse('illegal-move', `There is no bust in ${title}. Enter each dart.`);
        const dart = readDart(entry);
        return dart.ok ? accept({ type: 'dart', seat, ...dart.value }) : dart;
      },
      dartsPerLeg: () => DARTS_PER_LEG,
      isNotable,
      describeVisit,
      scoreOf,
    }),
  };
}
