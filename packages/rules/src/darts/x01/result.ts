/** How a game of x01 ended: each seat's place, and what it did that is worth remembering. */
import type { Feat, FeatKind, GameResult } from '../../game-result.ts';
import { itemAt } from '../../lists.ts';
import { matchResult } from '../match/players.ts';
import type { DartsState } from './state.ts';
import { averageOf, type Best, type Tally, talliesOf } from './stats.ts';
import { isMaximum, type Visit } from './visit.ts';

/** The feats of x01, by id. */
export const FEATS = {
  'high-finish': { label: 'Highest finish', measure: 'highest' },
  'best-leg': { label: 'Best leg, in darts', measure: 'lowest' },
  maximums: { label: '180s', measure: 'total' },
  average: { label: 'Three-dart average', measure: 'trend' },
} as const satisfies Record<string, FeatKind>;

/** Whether a feat may come to point at a visit, so that the timeline has to note when it ended. */
export function canBeFeat(visit: Visit): boolean {
  return visit.end === 'win' || isMaximum(visit);
}

function featsOf(tally: Tally, start: number, endedAt: ReadonlyMap<number, number>): Feat[] {
  const feats: (Feat & { readonly id: keyof typeof FEATS })[] = [];
  const timed = ({ value, visit }: Best): Pick<Feat, 'value' | 'at'> => {
    const at = endedAt.get(visit);
    return at === undefined ? { value } : { value, at };
  };
  const { highestFinish, bestLeg, maximums } = tally;
  const average = averageOf(tally.all);
  if (highestFinish) feats.push({ id: 'high-finish', ...timed(highestFinish) });
  if (bestLeg) feats.push({ id: 'best-leg', detail: String(start), ...timed(bestLeg) });
  if (maximums.length > 0)
    feats.push({ id: 'maximums', ...timed({ value: maximums.length, visit: itemAt(maximums, 0) }) });
  if (average !== null) feats.push({ id: 'average', value: average });
  return feats;
}

/** Those level on sets and legs are placed by what remained. */
export function result(state: DartsState): GameResult {
  const tallies = talliesOf(state);
  const endedAt = new Map(state.timeline?.notable.map(({ visit, at }) => [visit, at]));
  const showings = state.players.map(({ start, remaining }, seat) => ({
    score: remaining,
    merits: [-remaining],
    feats: featsOf(itemAt(tallies, seat), start, endedAt),
  }));
  return matchResult(state, showings);
}
