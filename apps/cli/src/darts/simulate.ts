import { randomInt } from 'node:crypto';
import { check, distinctName, itemAt } from '@taproom/rules';
import {
  aimLabel,
  bedLabel,
  DARTS_PER_VISIT,
  pickInWords,
  type SimulatedBullOff,
  type SimulatedDart,
  Simulation,
  type SimulationResult,
  type SimulationSpec,
  STRATEGIES,
  simulationSchema,
} from '@taproom/rules/darts';
import type { Command } from 'commander';
import { oneLine, orThrow, typedNumber } from '../terminal.ts';

interface SimulateOptions {
  readonly player: readonly string[];
  readonly legs: number;
  readonly seed?: number;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

const LEGS_PER_BATCH = 2000;
const PLOT_ROWS = 20;
const PLOT_WIDTH = 40;
const CLEAR_LINE = '\r\x1b[K';

function readPlayer(text: string): { name: string; sigma: number; strategy: string } {
  const [, name, sigma, strategy] = /^(.*):([^:]*):([^:]*)$/s.exec(text) ?? [];
  if (name === undefined || sigma === undefined || strategy === undefined) {
    throw new Error(`--player ${oneLine(text)}: Expected NAME:SIGMA:STRATEGY, such as Ann:15:optimal.`);
  }
  return { name: oneLine(name).trim(), sigma: typedNumber(sigma), strategy: strategy.trim().toLowerCase() };
}

/** Twin names are numbered, as in a room, so that a script that passes them still runs. */
function readPlayers(texts: readonly string[]): unknown[] {
  const names: string[] = [];
  return texts.map(readPlayer).map((player) => {
    const name = distinctName(player.name, names);
    names.push(name);
    return { ...player, name };
  });
}

function bullOffLines({ players }: SimulationSpec, { leg, isDecider, rounds, winner, by }: SimulatedBullOff): string[] {
  const nameOf = (seat: number): string => itemAt(players, seat).name;
  return [
    ...rounds.flat().map(({ seat, distance }) => `${nameOf(seat)} is ${distance} mm from the bull`),
    pickInWords(nameOf(winner), by, isDecider),
  ].map((line) => `Leg ${leg + 1}: ${line}\n`);
}

function dartLine({ players }: SimulationSpec, { leg, seat, aim, hit, remaining, bust }: SimulatedDart): string {
  const outcome = `${bust ? 'bust, ' : ''}${remaining} left${remaining === 0 ? ', wins the leg' : ''}`;
  return `Leg ${leg + 1}: ${players[seat]?.name} aims at ${aimLabel(aim)}, hits ${bedLabel(hit)}, ${outcome}\n`;
}

/** Everyone's finishes, in bars a whole number of turns wide. */
function plot({ finishingDarts }: SimulationResult): string[] {
  const most = Math.max(...finishingDarts.map(({ length }) => length - 1));
  const step = DARTS_PER_VISIT * Math.max(1, Math.ceil(most / (DARTS_PER_VISIT * PLOT_ROWS)));
  const bars = Array.from({ length: Math.ceil(Math.max(0, most) / step) }, (_, bar) => ({
    label: `${bar * step + 1}-${(bar + 1) * step}`,
    legs: finishingDarts
      .flatMap((counts) => counts.slice(bar * step + 1, (bar + 1) * step + 1))
      .reduce((sum, count) => sum + count, 0),
  }));
  const tallest = Math.max(...bars.map(({ legs }) => legs));
  return bars
    .slice(bars.findIndex(({ legs }) => legs > 0))
    .map(({ label, legs }) => `${label.padStart(9)}  ${'#'.repeat(Math.round((PLOT_WIDTH * legs) / tallest))} ${legs}`);
}

function report(result: SimulationResult, seed: number): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const width = Math.max('player'.length, ...result.players.map(({ name }) => name.length));
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(17)).join('');
  return [
    `${result.legs} ${result.legs === 1 ? 'leg' : 'legs'}, seed ${seed}. The winner took ${result.meanTurns.toFixed(2)} turns a leg.`,
    ...(result.unfinished > 0 ? [`${result.unfinished} ran out of rounds, and went to nearest the bull.`] : []),
    '',
    row('player', 'wins', '95% interval', 'average'),
    ...result.players.map(({ name, wins, share, interval, average }) =>
      row(name, `${wins} (${percent(share)})`, interval.map(percent).join(' to '), average.toFixed(2)),
    ),
    '',
    'Legs by darts to finish',
    ...plot(result),
  ].join('\n');
}

async function simulate({ player, legs, seed = randomInt(2 ** 31), verbose, json }: SimulateOptions): Promise<void> {
  const spec = orThrow(check(simulationSchema, { players: readPlayers(player), legs, seed }, 'simulation'));
  const simulation = new Simulation(spec);
  const log = json ? process.stderr : process.stdout;
  // A reader such as `head` may leave early, which ends the run quietly.
  log.on('error', () => {});
  const showsProgress = process.stderr.isTTY && !verbose;
  while (!simulation.done) {
    if (verbose) {
      const lines: string[] = [];
      simulation.run(
        1,
        (dart) => lines.push(dartLine(spec, dart)),
        (bullOff) => lines.push(...bullOffLines(spec, bullOff)),
      );
      // Waiting for a slow reader keeps the lines from piling up in memory.
      const failure = await new Promise((written) => log.write(lines.join(''), written));
      if (failure) return;
    } else {
      simulation.run(LEGS_PER_BATCH);
    }
    if (showsProgress) process.stderr.write(`${CLEAR_LINE}${simulation.result().legs} of ${legs} legs`);
  }
  if (showsProgress) process.stderr.write(CLEAR_LINE);
  console.log(json ? JSON.stringify({ ...simulation.result(), seed }) : report(simulation.result(), seed));
}

/** Adds `taproom darts simulate`. */
export function addSimulateCommand(darts: Command): void {
  darts
    .command('simulate')
    .description('play legs of 501 between simulated players')
    .requiredOption(
      '--player <name:sigma:strategy>',
      `once for each player: a name, a scatter in mm, and one of ${STRATEGIES.join(', ')}`,
      (text: string, earlier: readonly string[] = []) => [...earlier, text],
    )
    .option('--legs <count>', 'how many legs to play', typedNumber, 10_000)
    .option('--seed <number>', 'repeats an earlier run (default: a random one)', typedNumber)
    .option('--verbose', 'print nearest the bull, and each aim, hit and remaining score')
    .option('--json', 'print one JSON object')
    .action(simulate);
}
