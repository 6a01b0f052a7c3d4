/** Endgames solved within a limit of CPU time, beside a plain search: the recorded ones if TAPROOM_CORPUS is set. */
import { itemAt } from '../packages/rules/src/lists.ts';
import { solveEndgame } from '../packages/rules/src/words/solver/index.ts';
import { referenceLexicon } from '../tests/support/lexicon.ts';
import { botsEndgames, corpusEndgames, type EndgamePosition } from '../tests/support/words-endgames.ts';
import { plainSpread } from './plain-endgame.ts';
import { printTable, target } from './report.ts';

const LIMIT_SECONDS = 10;
const TO_FINISH = 83;
const MOST_MB = 300;

const lexicon = referenceLexicon();
const recorded = corpusEndgames();
const positions = recorded.length > 0 ? recorded : [1, 2, 3, 4, 5].flatMap((seed) => botsEndgames(lexicon, seed));

/** The spread is null unless the search finished in time. */
interface Outcome {
  readonly spread: number | null;
  readonly seconds: number;
}

function solveAll(solve: (position: EndgamePosition, stop: () => boolean) => number | null): Outcome[] {
  return positions.map((position) => {
    const start = process.cpuUsage();
    const spent = (): number => {
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1e6;
    };
    const spread = solve(position, () => spent() > LIMIT_SECONDS);
    const seconds = spent();
    return { spread: seconds <= LIMIT_SECONDS ? spread : null, seconds };
  });
}

function finished(outcomes: readonly Outcome[], limit: number): number {
  return outcomes.filter(({ spread, seconds }) => spread !== null && seconds <= limit).length;
}

/** How many values two lists both have, and whether they all agree. */
function agreement(some: readonly { spread: number | null }[], others: readonly { spread: number | null }[]): string {
  const pairs = some
    .map(({ spread }, index) => [spread, itemAt(others, index).spread])
    .filter((pair) => !pair.includes(null));
  return target(
    `all ${pairs.length} equal`,
    pairs.every(([one, other]) => one === other),
  );
}

const ours = solveAll(({ board, rack, opponent }, stop) => {
  const { spread, exact } = solveEndgame(lexicon, board, rack, opponent, { stop });
  return exact ? spread : null;
});
// Read before the plain search, whose table has no limit.
const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
const solved = finished(ours, LIMIT_SECONDS);
printTable(`Words: ${positions.length} endgames, with ${LIMIT_SECONDS} s of CPU time for each`, [
  {
    finished: solved,
    'peak MB': peakMb,
    memory: target(`under ${MOST_MB} MB`, peakMb < MOST_MB),
    ...(recorded.length > 0 && {
      target: target(`at least ${TO_FINISH}`, solved >= TO_FINISH),
      'known values': agreement(ours, positions),
    }),
  },
]);

const plain = solveAll((position, stop) => plainSpread(lexicon, position, stop));
const both = positions.flatMap((_, index) =>
  [ours, plain].every((each) => itemAt(each, index).spread !== null) ? [index] : [],
);
printTable(
  'Words: endgames finished, beside a plain alpha-beta search',
  Object.entries({ solveEndgame: ours, 'plain alpha-beta': plain }).map(([search, outcomes]) => ({
    search,
    'in 0.1 s': finished(outcomes, 0.1),
    'in 1 s': finished(outcomes, 1),
    [`in ${LIMIT_SECONDS} s`]: finished(outcomes, LIMIT_SECONDS),
    's for those that both finish': both.reduce((sum, index) => sum + itemAt(outcomes, index).seconds, 0).toFixed(1),
    values: outcomes === plain ? agreement(ours, plain) : '',
  })),
);
