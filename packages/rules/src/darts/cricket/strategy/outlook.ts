/** How a leg looks for the thrower after each thing that the next dart could do. */
import { itemAt } from '../../../lists.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { afterDart, type Chalk, type CricketScoring, winnerOf } from '../marks.ts';
import { OUTCOMES } from './accuracy.ts';
import { dartsToCatchUp, dartsToCloseAll, describeDuel, FEATURE_COUNT } from './duel.ts';
import { type Network, networkOf, run } from './network.ts';
import { leadOver, type Position, type Side } from './position.ts';
import { WEIGHTS } from './weights.ts';

/** The thrower's prospects. */
export interface Outlook {
  /** The estimated chance of winning the leg. Short of a win, it is 0 where there are no points to weigh. */
  readonly chance: number;
  /** The darts expected to win, were the others to stop throwing. */
  readonly darts: number;
}

/** The widths of the network's layers. Its output is the log of the odds that a duel's thrower wins. */
export const WIDTHS: readonly number[] = [FEATURE_COUNT, 24, 12, 1];

/** Weights are stored as whole numbers of this. */
export const WEIGHT_UNIT = 1 / 256;

const FULLEST_BEDS = OUTCOMES.filter((bed) => bed.startsWith('T') || bed === 'BULL');

const features = new Float64Array(FEATURE_COUNT);
let fitted: Network | undefined;

function fittedNetwork(): Network {
  if (fitted) return fitted;
  const stored = WEIGHTS.trim().split(/\s+/).values();
  fitted = networkOf(WIDTHS, () => Number(stored.next().value) * WEIGHT_UNIT);
  return fitted;
}

/** The odds that a rival would beat the thrower, were the two alone. With no darts left, the rival throws next. */
function oddsAgainst(side: Side, rival: Side, lead: number, dartsLeft: number, network: Network): number {
  if (dartsLeft > 0) describeDuel(features, side, rival, lead, dartsLeft);
  else describeDuel(features, rival, side, -lead, DARTS_PER_VISIT);
  return Math.exp(dartsLeft > 0 ? -run(network, features) : run(network, features));
}

/** The fewest darts that win, for a thrower who never misses. Endless if those in hand are too few. */
function dartsToWinPerfectly(sides: readonly Chalk[], dartsInHand: number, scoring: CricketScoring): number {
  const winner = winnerOf(sides, 0, scoring);
  if (winner === 0) return 0;
  const closing = dartsToCloseAll({ ...itemAt(sides, 0), sigma: 0 });
  if (winner !== null || dartsInHand < Math.max(1, closing)) return Number.POSITIVE_INFINITY;
  const after = FULLEST_BEDS.map((hit) => afterDart(sides, 0, hit, scoring).sides);
  return 1 + Math.min(...after.map((next) => dartsToWinPerfectly(next, dartsInHand - 1, scoring)));
}

/** The odds against the thrower are the sum of each rival's, as they are when each side has a strength of its own. */
function outlookOf({ sides, dartsInHand, scoring }: Position, network: Network): Outlook {
  const winner = winnerOf(sides, 0, scoring);
  if (winner === 0) return { chance: 1, darts: 0 };
  const side = itemAt(sides, 0);
  const closing = dartsToCloseAll(side);
  if (winner !== null || scoring === 'none' || sides.length === 1) return { chance: 0, darts: closing };
  const surely = side.sigma === 0 ? dartsToWinPerfectly(sides, dartsInHand, scoring) : Number.POSITIVE_INFINITY;
  if (surely <= dartsInHand) return { chance: 1, darts: surely };
  let [odds, catchingUp] = [0, 0];
  for (const rival of sides.slice(1)) {
    const lead = leadOver(side, rival, scoring);
    odds += oddsAgainst(side, rival, lead, dartsInHand, network);
    catchingUp = Math.max(catchingUp, dartsToCatchUp(side, rival, lead));
  }
  return { chance: 1 / (1 + odds), darts: closing + catchingUp };
}

/** The outlook after each of `OUTCOMES`. Only fitting passes a network. */
export function outlooksOf(position: Position, network = fittedNetwork()): Outlook[] {
  const { sides, scoring } = position;
  const dartsInHand = position.dartsInHand - 1;
  const afterMiss = outlookOf({ sides, dartsInHand, scoring }, network);
  return OUTCOMES.map((hit) => {
    const after = afterDart(sides, 0, hit, scoring);
    if (after.marks === 0) return afterMiss;
    const next = after.sides.map(({ marks, points }, at) => ({ marks, points, sigma: itemAt(sides, at).sigma }));
    return outlookOf({ sides: next, dartsInHand, scoring }, network);
  });
}
