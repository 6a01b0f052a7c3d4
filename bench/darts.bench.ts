/** The cost of solving darts, of advice from a solved policy, and of simulated legs. */
import {
  coach,
  darts,
  expectedTurns,
  freshStance,
  policyFor,
  Simulation,
  SKILL_IDS,
  type SKILLS,
  winChances,
} from '../packages/rules/src/darts/index.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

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

/** The first advice for a skill also tabulates how soon it finishes, so that is timed apart. */
function timeAdvice(skills: readonly (keyof typeof SKILLS)[], score: number): Record<string, string | number> {
  const lobby = darts.setup(
    { ...RULES, start: 501, order: 'seats', throws: 'simulated', legs: 1, sets: 1, rounds: null },
    skills.map((skill) => ({ bot: null, options: { skill, start: null, team: null } })),
  );
  const players = lobby.players.map((player) => ({ ...player, remaining: score }));
  const state = darts.evolve({ ...lobby, players }, { type: 'leg', seat: 0, by: 'seats' });
  for (const { sigma } of players) policyFor({ ...RULES, sigma, start: 501 });
  const first = cpuMs(() => coach(state, 0));
  const later = (work: () => void): number => mean(Array.from({ length: 20 }, () => cpuMs(work)));
  const ms = later(() => coach(state, 0));
  return {
    players: skills.join(', '),
    score,
    'first advice ms': Math.round(first),
    'later ms': ms.toFixed(1),
    'win chances ms': later(() => winChances(state)).toFixed(1),
    target: target('later under 50 ms', ms < 50),
  };
}

printTable('Darts: the coach, with its heat map, once the policies are solved', [
  timeAdvice(['league', 'league'], 88),
  timeAdvice(['pub', 'pub'], 121),
  timeAdvice(['beginner', 'beginner'], 501),
  timeAdvice([...SKILL_IDS, 'casual', 'pub', 'league'], 121),
]);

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

const DUEL_LEGS = 1_000_000;

printTable(
  `Darts: duel against optimal, over ${DUEL_LEGS} legs`,
  [10, 15, 20].map((sigma) => {
    const pair = (['duel', 'optimal'] as const).map((strategy) => ({ name: strategy, sigma, strategy }));
    const duels = new Simulation({ players: pair, legs: DUEL_LEGS, seed: 1 });
    const ms = cpuMs(() => duels.run(DUEL_LEGS));
    const share = duels.result().players[0]?.share ?? 0;
    return {
      sigma,
      'duel wins': share.toFixed(4),
      'standard error': Math.sqrt((share * (1 - share)) / DUEL_LEGS).toFixed(4),
      'legs a second': Math.round((1000 * DUEL_LEGS) / ms),
    };
  }),
);
