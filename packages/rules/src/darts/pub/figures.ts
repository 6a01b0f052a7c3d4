/** A game's figures for each player. Its statistics and its feats are both read from the one list. */
import type { Feat, FeatKind, SeatResult } from '../../game-result.ts';
import type { VisitOf } from '../match/rules.ts';
import { sideOf } from '../match/sides.ts';
import { allVisits } from '../match/state.ts';
import type { CountedVisit, PubState } from './state.ts';

/** A visit, with its index in the match. */
export type Indexed<Visit> = Visit & { readonly index: number };

/** A figure's value, with the index of the visit that made it, if one did. */
export interface Reading extends Pick<Feat, 'value' | 'detail'> {
  readonly visit?: number;
}

/** Something to measure of each player. */
export interface Figure<State extends PubState> {
  readonly label: string;
  /** How the room's book compares it. Without this it is only a statistic. */
  readonly measure?: FeatKind['measure'];
  /** The decimal places to show. */
  readonly digits?: number;
  /** The value in words, for a game's result. The last such figure that is not 0 is a player's best moment. */
  phrase?(value: string): string;
  /** From a seat's own visits. Null if there is nothing yet to work it out from. */
  read(visits: readonly Indexed<VisitOf<State>>[], state: State): Reading | null;
}

/** A game's figures, by id. */
export type Figures<State extends PubState> = Readonly<Record<string, Figure<State>>>;

/** One figure, ready to show. */
export interface Statistic {
  readonly id: string;
  readonly label: string;
  /** By seat; null where there is nothing yet. */
  readonly values: readonly (string | null)[];
}

/** The sum of something over visits. */
export function sumOf<Visit>(visits: readonly Visit[], worth: (visit: Visit) => number): number {
  return visits.reduce((sum, visit) => sum + worth(visit), 0);
}

/** The mean of something for each dart thrown, times a scale. */
export function perDart<Visit extends CountedVisit>(
  visits: readonly Visit[],
  worth: (visit: Visit) => number,
  scale: number,
): Reading | null {
  const darts = sumOf(visits, ({ thrown }) => thrown);
  return darts === 0 ? null : { value: (scale * sumOf(visits, worth)) / darts };
}

/** The first visit that has the most of something, if any has some. */
export function bestOf<Visit>(visits: readonly Indexed<Visit>[], worth: (visit: Visit) => number): Reading | null {
  return visits.reduce<Reading | null>(
    (best, visit) => (worth(visit) > (best?.value ?? 0) ? { value: worth(visit), visit: visit.index } : best),
    null,
  );
}

/** How many visits pass a test, and the first that does. */
export function countOf<Visit>(visits: readonly Indexed<Visit>[], passes: (visit: Visit) => boolean): Reading {
  const found = visits.filter(passes);
  return { value: found.length, visit: found[0]?.index };
}

/** Each leg's visits. */
export function byLeg<Visit extends CountedVisit>(visits: readonly Visit[]): Visit[][] {
  const legs = new Map<number, Visit[]>();
  for (const visit of visits) legs.get(visit.leg)?.push(visit) ?? legs.set(visit.leg, [visit]);
  return [...legs.values()];
}

/** The darts thrown. */
export const DARTS: Figure<PubState> = {
  label: 'Darts thrown',
  read: (visits) => ({ value: sumOf(visits, ({ thrown }) => thrown) }),
};

/** The share of darts that counted. */
export const HIT_RATE: Figure<PubState> = {
  label: 'Darts that counted, %',
  read: (visits) => perDart(visits, ({ counts }) => counts.filter((count) => count > 0).length, 100),
};

/** The same, as the figure that a game's book follows. */
export const HIT_RATE_TREND: Figure<PubState> = {
  ...HIT_RATE,
  measure: 'trend',
  phrase: (share) => `${share}% on target`,
};

/** The fewest darts in a leg that a player finished alone. `kindOf` names the legs that it can be compared with. */
export function bestLeg<State extends PubState>(kindOf: (state: State) => string): Figure<State> {
  return {
    label: 'Best leg, in darts',
    measure: 'lowest',
    read: (visits, state) =>
      byLeg(visits).reduce<Reading | null>((best, leg) => {
        const last = leg.at(-1);
        const value = sumOf(leg, ({ thrown }) => thrown);
        if (last?.end !== 'win' || sideOf(state.players, last.seat).length > 1) return best;
        return value < (best?.value ?? Infinity) ? { value, visit: last.index, detail: kindOf(state) } : best;
      }, null),
  };
}

function visitsBySeat<State extends PubState>(state: State): Indexed<VisitOf<State>>[][] {
  const visits = allVisits<VisitOf<State>>(state).map((visit, index) => ({ ...visit, index }));
  return state.players.map((_, seat) => visits.filter((visit) => visit.seat === seat));
}

/** Every figure for every seat, counting the visit under way. */
export function statisticsOf<State extends PubState>(state: State, figures: Figures<State>): Statistic[] {
  const visits = visitsBySeat(state);
  return Object.entries(figures).map(([id, { label, digits = 0, read }]) => ({
    id,
    label,
    values: visits.map((own) => read(own, state)?.value.toFixed(digits) ?? null),
  }));
}

/** The figures that the room's book follows. */
export function featKinds<State extends PubState>(figures: Figures<State>): Record<string, FeatKind> {
  return Object.fromEntries(
    Object.entries(figures).flatMap(([id, { label, measure }]) => (measure ? [[id, { label, measure }]] : [])),
  );
}

/** Each seat's feats. */
export function featsOf<State extends PubState>(state: State, figures: Figures<State>): Feat[][] {
  const endedAt = new Map(state.timeline?.notable.map(({ visit, at }) => [visit, at]));
  return visitsBySeat(state).map((own) =>
    Object.entries(figures).flatMap(([id, { measure, read }]): Feat[] => {
      const reading = measure && read(own, state);
      if (!reading || (reading.value === 0 && measure !== 'trend')) return [];
      const { visit = -1, ...deed } = reading;
      const at = endedAt.get(visit);
      return [{ id, ...deed, ...(at !== undefined && { at }) }];
    }),
  );
}

/** Each seat's best moment, and the figure that the book follows, in words. */
export function remarksOf<State extends PubState>(
  state: State,
  figures: Figures<State>,
): Pick<SeatResult, 'moment' | 'form'>[] {
  return visitsBySeat(state).map((own) => {
    const said = Object.values(figures).flatMap(({ phrase, measure, digits = 0, read }) => {
      const value = phrase && read(own, state)?.value;
      return phrase && value ? { text: phrase(value.toFixed(digits)), measure } : [];
    });
    return {
      moment: said.findLast(({ measure }) => measure !== 'trend')?.text,
      form: said.find(({ measure }) => measure === 'trend')?.text,
    };
  });
}
