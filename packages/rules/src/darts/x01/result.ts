/** How a game of x01 ended: each seat's place, and what it did that is worth remembering. */
import type { Feat, FeatKind, GameResult, SeatResult } from '../../game-result.ts';
import { itemAt } from '../../lists.ts';
import { matchResult, tallyOf } from '../match/players.ts';
import { sidesOf } from '../match/sides.ts';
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

/** A leg at this many points a dart, such as 501 in 15, outshines anything in it. */
const FINE_LEG_RATE = 33;

function momentOf({ bestLeg, highestFinish, maximums, bestVisit }: Tally, start: number): string | undefined {
  const finish = highestFinish?.value ?? 0;
  if (bestLeg && bestLeg.value > 3 && start / bestLeg.value >= FINE_LEG_RATE) return `${bestLeg.value}-dart leg`;
  if (finish >= 100) return `${finish} finish`;
  if (maximums.length > 0) return maximums.length === 1 ? 'A 180' : `${maximums.length} × 180`;
  if (bestVisit === 0) return undefined;
  return finish === bestVisit ? `${finish} finish` : `Best visit ${bestVisit}`;
}

/** Between two sides one leg reads as 1–0. Among more, what each had left tells them apart. */
function figureOf(state: DartsState, player: DartsState['players'][number]): SeatResult['figure'] {
  if (sidesOf(state.players).length === 2) return tallyOf(state, player);
  return player.remaining === 0 ? { value: 'Out', unit: '' } : { value: String(player.remaining), unit: 'left' };
}

/** Those level on sets and legs are placed by what remained. */
export function result(state: DartsState): GameResult {
  const tallies = talliesOf(state);
  const endedAt = new Map(state.timeline?.notable.map(({ visit, at }) => [visit, at]));
  const showings = state.players.map((player, seat) => {
    const tally = itemAt(tallies, seat);
    const average = averageOf(tally.all);
    return {
      score: player.remaining,
      merits: [-player.remaining],
      feats: featsOf(tally, player.start, endedAt),
      figure: figureOf(state, player),
      moment: momentOf(tally, player.start),
      form: average === null ? undefined : `${average.toFixed(1)} average`,
    };
  });
  return matchResult(state, showings);
}
