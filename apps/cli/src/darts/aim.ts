import { check, wholeNumber } from '@taproom/rules';
import {
  aimInWords,
  bestShot,
  type DartsOptions,
  expectedTurns,
  freshStance,
  isThrownAway,
  lowestScore,
  oneDart,
  parseAim,
  policyFor,
  START_SCORES,
  shotInWords,
  sigmaSchema,
} from '@taproom/rules/darts';
import { type Command, Option } from 'commander';
import { orThrow } from '../terminal.ts';
import { typedNumber } from './tool-options.ts';

interface AimOptions {
  readonly sigma: number;
  readonly target?: string;
  readonly score?: number;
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

function adviseOn(sigma: number, typed: number, { out, json }: AimOptions): string {
  const score = orThrow(check(wholeNumber(lowestScore(out), START_SCORES.highest), typed, '--score'));
  const policy = policyFor({ sigma, in: 'straight', out, start: score });
  const shot = bestShot(policy, freshStance(score));
  const turns = expectedTurns(policy, freshStance(score));
  const [x, y] = shot.aim;
  if (json) return JSON.stringify({ target: shot.bed, aim: { x, y }, expectedTurns: Number(turns.toFixed(6)) });
  const advice = shotInWords(shot).toLowerCase();
  return `From ${score}, ${advice} The spot is (${x}, ${y}) mm. Finishing takes ${turns.toFixed(2)} turns on average.`;
}

function answer(options: AimOptions): string {
  const sigma = orThrow(check(sigmaSchema, options.sigma, '--sigma'));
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
    .addOption(new Option('--out <rule>', 'how a leg ends').choices(['straight', 'double', 'master']).default('double'))
    .option('--json', 'print one JSON object')
    .action((options: AimOptions) => console.log(answer(options)));
}
