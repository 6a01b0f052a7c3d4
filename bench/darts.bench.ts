/** The cost of solving darts, of advice from a solved policy, and of simulated legs. */
import {
  coach,
  darts,
  expectedTurns,
  freshStance,
  policyFor,
  Simulation,
  winChances,
} from '../packages/rules/src/darts/index.ts';
import { cpuMs, printTable, target } from './report.ts';

const RULES = { in: 'straight', out: 'double' } as const;
const LEGS = 200_000;

printTable(
  'Darts: solving a policy',
  [
    [10, 501],
    [15, 501],
    [20, 501],
    [30, 501],
    [40, 501],
    [40, 1001],
  ].map(([sigma = 0, start = 0]) => {
    const spec = { ...RULES, sigma, start };
    const ms = cpuMs(() => policyFor(spec));
    const turns = expectedTurns(policyFor(spec), freshStance(start)).toFixed(4);
    return { sigma, start, turns, ms: Math.round(ms), target: target('under 1 s', ms < 1000) };
  }),
);

const entrant = { bot: null, options: { skill: 'beginner', start: null } } as const;
const lobby = darts.setup(
  { ...RULES, start: 501, order: 'seats', throws: 'simulated', legs: 1, sets: 1, rounds: null },
  [entrant, entrant],
);
const state = darts.evolve(lobby, { type: 'leg', seat: 0, by: 'seats' });

printTable(
  'Darts: two beginners on 501, with the policy solved',
  Object.entries({ coach: () => coach(state, 0), 'win chances': () => winChances(state) }).map(([measure, work]) => ({
    measure,
    'first ms': Math.round(cpuMs(work)),
    'later ms': Math.round(Math.min(cpuMs(work), cpuMs(work), cpuMs(work))),
  })),
);

const players = (['optimal', 'classic'] as const).map((strategy) => ({ name: strategy, sigma: 15, strategy }));
const simulation = new Simulation({ players, legs: 2 * LEGS, seed: 1 });

printTable(
  'Darts: optimal against classic at 15 mm',
  [1, 2].map(() => {
    const rate = (1000 * LEGS) / cpuMs(() => simulation.run(LEGS));
    return {
      'legs so far': simulation.result().legs,
      'optimal wins': simulation.result().players[0]?.share.toFixed(4) ?? '',
      'resident MB': Math.round(process.memoryUsage().rss / 2 ** 20),
      'legs a second': Math.round(rate),
      target: target('at least 50,000', rate >= 50_000),
    };
  }),
);
