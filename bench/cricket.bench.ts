/** How Cricket's strategies do against each other, what each bot level makes, and what a dart costs to choose. */
import { BOT_LEVELS } from '../packages/rules/src/darts/cricket/bot-levels.ts';
import { CLEAN_CHALK, type CricketScoring } from '../packages/rules/src/darts/cricket/marks.ts';
import { closeFirst, leadThenClose } from '../packages/rules/src/darts/cricket/strategy/simple-rules.ts';
import { marksPerRound, simulateLegs } from '../packages/rules/src/darts/cricket/strategy/simulate.ts';
import { weigh } from '../packages/rules/src/darts/cricket/strategy/weigh.ts';
import { itemAt } from '../packages/rules/src/lists.ts';
import { cpuMs, printTable, target } from './report.ts';

const STRATEGIES = { weigh, 'lead, then close': leadThenClose, 'close first': closeFirst };
const RULES = ['lead, then close', 'close first'] as const;
const SEED = 2026;
const LEGS = 20_000;
const FEWER_LEGS = 2000;
const TIMED_DARTS = 1000;

type Name = keyof typeof STRATEGIES;

interface Table {
  readonly sigma: number;
  readonly sides: number;
  readonly scoring: CricketScoring;
  readonly legs: number;
}

/** One side plays a strategy, and all the others a rival one. `errors` is how far it ends above an equal share. */
function contest(name: Name, rival: Name, { sigma, sides, scoring, legs }: Table): { wins: string; errors: number } {
  const throwers = Array.from({ length: sides }, (_, seat) => ({ sigma, strategy: STRATEGIES[seat ? rival : name] }));
  const share = itemAt(simulateLegs(throwers, scoring, legs, SEED), 0).wins / legs;
  const error = Math.sqrt((share * (1 - share)) / legs);
  return { wins: `${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(2)}`, errors: (share - 1 / sides) / error };
}

printTable(
  'Cricket: choosing an aim by weighing',
  [2, 8].map((count) => {
    const sides = Array.from({ length: count }, (_, seat) => ({ ...CLEAN_CHALK, sigma: count + 10 + seat }));
    const choose = (): unknown => weigh({ sides, dartsInHand: 3, scoring: 'standard' });
    const first = cpuMs(choose);
    const later = cpuMs(() => Array.from({ length: TIMED_DARTS }, choose)) / TIMED_DARTS;
    return { 'sides, each of a new skill': count, 'first ms': Math.round(first), 'later ms': later.toFixed(2) };
  }),
);

const PAIRS: readonly [Name, Name][] = [
  ['lead, then close', 'close first'],
  ...RULES.map((rule): [Name, Name] => ['weigh', rule]),
];

printTable(
  `Cricket: ${LEGS} standard legs at 15 mm, ± one standard error`,
  PAIRS.map(([strategy, against]) => {
    const { wins, errors } = contest(strategy, against, { sigma: 15, sides: 2, scoring: 'standard', legs: LEGS });
    return { strategy, against, wins, 'errors above half': errors.toFixed(1), target: target('over 3', errors > 3) };
  }),
);

const TABLES: readonly Omit<Table, 'legs'>[] = [
  { sides: 2, scoring: 'standard', sigma: 7 },
  { sides: 2, scoring: 'standard', sigma: 30 },
  { sides: 2, scoring: 'none', sigma: 15 },
  { sides: 4, scoring: 'standard', sigma: 15 },
  { sides: 4, scoring: 'cut-throat', sigma: 15 },
];

printTable(
  `Cricket: the wins of one side that weighs, in ${FEWER_LEGS} legs`,
  TABLES.map((table) => ({
    ...table,
    ...Object.fromEntries(
      RULES.map((rule) => [`against ${rule}`, contest('weigh', rule, { ...table, legs: FEWER_LEGS }).wins]),
    ),
  })),
);

printTable(
  `Cricket: each level against itself, in ${FEWER_LEGS} standard legs`,
  BOT_LEVELS.map((level) => {
    const made = marksPerRound(simulateLegs([level, level], 'standard', FEWER_LEGS, SEED));
    const isNear = Math.abs(made - Number.parseFloat(level.label)) < 0.05;
    return { level: level.id, sigma: level.sigma, marks: made.toFixed(2), target: target('within 0.05', isNear) };
  }),
);
