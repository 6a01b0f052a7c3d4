import { check, wholeNumber } from '@taproom/rules';
import {
  aimInWords,
  bestShot,
  type DartsOptions,
  expectedTurns,
  freshStance,
  headToHead,
  isThrownAway,
  lowestScore,
  oneDart,
  parseAim,
  policyFor,
  type Shot,
  START_SCORES,
  shotInWords,
  sigmaSchema,
} from '@taproom/rules/darts';
import { type Command, Option } from 'commander';
import { orThrow, typedNumber } from '../terminal.ts';

interface AimOptions {
  readonly sigma: number;
  readonly target?: string;
  readonly score?: number;
  readonly against?: number;
  readonly againstSigma?: number;
  readonly out: DartsOptions['out'];
  readonly json?: boolean;
}

function rateTarget(sigma: number, typed: string, { json }: AimOptions): string {
  const target = orThrow(parseAim(typed));
  const { bed, aim } = target;
  const { expectedScore, hitChance } = oneDart(aim, isThrownAway(target) ? 0 : sigma, bed);
  if (json) return JSON.stringify({ expectedScore, hitChance });
  return `A dart at ${aimInWords(aim)} scores ${expectedScore.toFixed(2)} on average, and hits ${(100 * hitChance).toFixed(1)}% of the time.`;
}

function readScore(typed: number | undefined, flag: string, out: AimOptions['out']): number {
  return orThrow(check(wholeNumber(lowestScore(out), START_SCORES.highest), typed, flag));
}

function shotFields({ bed, aim: [x, y] }: Shot): object {
  return { target: bed, aim: { x, y } };
}

function shotFrom(score: number, shot: Shot): string {
  return `From ${score}, ${shotInWords(shot).toLowerCase()} The spot is (${shot.aim.join(', ')}) mm.`;
}

function adviseOn(sigma: number, typed: number, { out, json }: AimOptions): string {
  const score = readScore(typed, '--score', out);
  const policy = policyFor({ sigma, in: 'straight', out, start: score });
  const shot = bestShot(policy, freshStance(score));
  const turns = expectedTurns(policy, freshStance(score));
  if (json) return JSON.stringify({ ...shotFields(shot), expectedTurns: Number(turns.toFixed(6)) });
  return `${shotFrom(score, shot)} Finishing takes ${turns.toFixed(2)} turns on average.`;
}

function adviseAgainst(sigma: number, { score, against, againstSigma = sigma, out, json }: AimOptions): string {
  if (score === undefined) throw new Error('--against needs --score, what you have left.');
  const own = { sigma, score: readScore(score, '--score', out) };
  const rival = {
    sigma: orThrow(check(sigmaSchema, againstSigma, '--against-sigma')),
    score: readScore(against, '--against', out),
  };
  const { shot, winChance } = headToHead(own, rival, out);
  if (json) return JSON.stringify({ ...shotFields(shot), winChance: Number(winChance.toFixed(6)) });
  return `${shotFrom(score, shot)} The chance of winning the leg is ${(100 * winChance).toFixed(1)}%.`;
}

function answer(options: AimOptions): string {
  const sigma = orThrow(check(sigmaSchema, options.sigma, '--sigma'));
  if (options.against !== undefined) return adviseAgainst(sigma, options);
  if (options.againstSigma !== undefined) throw new Error('--against-sigma needs --against, the opponent’s score.');
  if (options.target !== undefined) return rateTarget(sigma, options.target, options);
  if (options.score !== undefined) return adviseOn(sigma, options.score, options);
  throw new Error('Give --target, such as T20, or --score, such as 501.');
}

/** Adds `taproom darts aim`. */
export function addAimCommand(darts: Command): void {
  darts
    .command('aim')
    .description('rate a target, or find the best one for a score')
    .requiredOption('--sigma <mm>', 'the scatter along each axis; 15 is a pub player', typedNumber)
    .addOption(new Option('--target <target>', 'a target to rate, such as T20').conflicts('score'))
    .option('--score <score>', 'what remains at the start of a turn', typedNumber)
    .addOption(
      new Option('--against <score>', 'what an opponent has left: plays for the leg, not the fewest turns')
        .argParser(typedNumber)
        .conflicts('target'),
    )
    .option('--against-sigma <mm>', 'the opponent’s scatter (default: --sigma)', typedNumber)
    .addOption(new Option('--out <rule>', 'how a leg ends').choices(['straight', 'double', 'master']).default('double'))
    .option('--json', 'print one JSON object')
    .action((options: AimOptions) => console.log(answer(options)));
}
