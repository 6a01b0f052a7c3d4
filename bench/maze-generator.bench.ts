/** Whether generated mazes are sound, different, quick to make and as hard as the drawn ones. */
import { itemAt } from '../packages/rules/src/index.ts';
import { applyInput, generateMaze, MAZES, newWorld, scoresOf, step } from '../packages/rules/src/maze/index.ts';
import { faultsOf } from '../packages/rules/src/maze/sim/validate.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

const SEEDS = 10_000;
const GAMES = 200;
const TARGET_MS = 5;
const PASSES = 3;

function msToMake(seed: number): number {
  return cpuMs(() => generateMaze(seed, 1));
}

function pelletsOf(rows: readonly string[]): number {
  return rows.join('').replace(/[^.o]/g, '').length;
}

function meanScore(isGenerated: boolean): number {
  const scores = Array.from({ length: GAMES }, (_, seed) => {
    const mazeSeed = isGenerated ? seed : null;
    const world = newWorld({ mode: 'team', firstMaze: seed % MAZES.length, mazeSeed, bots: ['medium'] });
    if (!isGenerated) applyInput(world, { type: 'seed', seed });
    while (world.phase !== 'over') step(world);
    return scoresOf(world);
  });
  return mean(scores.flat());
}

const firstMs = msToMake(0);
const mazes = Array.from({ length: SEEDS }, (_, seed) => generateMaze(seed, 1));
// Each seed's quickest pass leaves out the collector, which runs when it will.
const passes = Array.from({ length: PASSES }, () => mazes.map((_, seed) => msToMake(seed)));
const times = mazes.map((_, seed) => Math.min(...passes.map((pass) => itemAt(pass, seed))));
const slowest = Math.max(...times);
const faulty = mazes.filter((rows) => faultsOf(rows).length > 0).length;
const pellets = mazes.map(pelletsOf);
const [fewest, most] = [Math.min(...pellets), Math.max(...pellets)];
const different = new Set(mazes.map((rows) => rows.join('').replace(/[^#]/g, ' '))).size;
const [drawn, generated] = [meanScore(false), meanScore(true)];
const percent = 100 * (generated / drawn - 1);

printTable(`Generated mazes: ${SEEDS} seeds`, [
  { measure: 'With a fault', value: faulty, target: target('none', faulty === 0) },
  { measure: 'Pellets', value: `${fewest} to ${most}`, target: target('220 to 300', fewest >= 220 && most <= 300) },
  { measure: 'Different, by walls alone', value: different, target: target('99%', different >= 0.99 * SEEDS) },
  {
    measure: 'Time to make one: mean; slowest',
    value: `${mean(times).toFixed(2)}; ${slowest.toFixed(2)} ms`,
    target: target(`under ${TARGET_MS} ms`, slowest < TARGET_MS),
  },
  { measure: 'The first in a process', value: `${firstMs.toFixed(0)} ms` },
  {
    measure: `The medium bot's mean score over ${GAMES} games: generated; drawn`,
    value: `${Math.round(generated)}; ${Math.round(drawn)} (${percent.toFixed(1)}%)`,
    target: target('within 25%', Math.abs(percent) <= 25),
  },
]);
