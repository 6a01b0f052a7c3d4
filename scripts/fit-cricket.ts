/**
 * Fits Cricket's chance of winning by self-play, from nothing, and writes the weights into the strategy. A position is
 * worth what its best aim can expect, plus a share of how far the next position's estimate turned out to be wrong. That
 * is temporal difference learning with the luck of each dart taken out, so it needs few legs.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quickBedAt } from '../packages/rules/src/darts/board/quick-bed.ts';
import { land } from '../packages/rules/src/darts/board/scatter.ts';
import { afterDart, CLEAN_CHALK, winnerOf } from '../packages/rules/src/darts/cricket/marks.ts';
import { meanUnder } from '../packages/rules/src/darts/cricket/strategy/accuracy.ts';
import { describeDuel, FEATURE_COUNT } from '../packages/rules/src/darts/cricket/strategy/duel.ts';
import { networkOf, run } from '../packages/rules/src/darts/cricket/strategy/network.ts';
import { outlooksOf, WEIGHT_UNIT, WIDTHS } from '../packages/rules/src/darts/cricket/strategy/outlook.ts';
import type { Position, Side } from '../packages/rules/src/darts/cricket/strategy/position.ts';
import { bestAim, sensibleAims, worthOf } from '../packages/rules/src/darts/cricket/strategy/weigh.ts';
import { DARTS_PER_VISIT } from '../packages/rules/src/darts/match/state.ts';
import { itemAt } from '../packages/rules/src/lists.ts';
import { pick, randomIndex, seededRandom } from '../packages/rules/src/random.ts';
import { type Example, fitterFor } from './network-fitter.ts';
import { ROOT } from './root.ts';

const LEGS = 25_000;
const SIGMAS = [3, 5.5, 7, 8.5, 10, 12, 13.5, 15, 17, 20, 24, 30, 40];

/** How many places apart in `SIGMAS` the two sides are. Most legs are close, since those teach the most. */
const SKILL_GAPS = [0, 0, 0, 0, 1, -1, 1, -1, 2, -2, 3, -3, 6, -6];

/** The share of a side's darts that take any sensible aim, so that the positions people reach are seen too. */
const EXPLORATIONS = [0.03, 0.03, 0.1, 0.4];

/** How much of the next position's error a position takes on. */
const TRACE = 0.85;

const REMEMBERED_DARTS = 60_000;
const BATCH = 64;
/** How many batches are fitted after each leg. */
const BATCHES = 8;
const FIRST_RATE = 0.008;
const LAST_RATE = 0.00003;
const WEIGHTS_A_LINE = 24;

const random = seededRandom(1);
const network = networkOf(WIDTHS, (inputs) => (2 * random() - 1) * Math.sqrt(3 / inputs));

/** A dart of self-play. Its chance is what the best aim could expect. */
interface Step extends Example {
  readonly tookBestAim: boolean;
  readonly endsVisit: boolean;
}

function featuresOf({ sides, dartsInHand }: Position): Float64Array {
  const [thrower, waiting] = [itemAt(sides, 0), itemAt(sides, 1)];
  const features = new Float64Array(FEATURE_COUNT);
  describeDuel(features, thrower, waiting, thrower.points - waiting.points, dartsInHand);
  return features;
}

function playLeg(): Step[] {
  const skill = randomIndex(SIGMAS.length, random);
  const sigmas = [skill, skill + pick(SKILL_GAPS, random)].map((at) => SIGMAS[at] ?? itemAt(SIGMAS, skill));
  const explorations = sigmas.map(() => pick(EXPLORATIONS, random));
  let sides: Side[] = sigmas.map((sigma) => ({ ...CLEAN_CHALK, sigma }));
  const steps: Step[] = [];
  while (winnerOf(sides, 0, 'standard') === null) {
    const dartsInHand = DARTS_PER_VISIT - (steps.length % DARTS_PER_VISIT);
    const position: Position = { sides, dartsInHand, scoring: 'standard' };
    const outlooks = outlooksOf(position, network);
    const aims = sensibleAims(position);
    const best = bestAim(aims, outlooks.map(worthOf));
    const aim = random() < itemAt(explorations, 0) ? pick(aims, random) : best;
    const chances = outlooks.map(({ chance }) => chance);
    const endsVisit = dartsInHand === 1;
    steps.push({
      features: featuresOf(position),
      chance: meanUnder(best, chances),
      tookBestAim: aim === best,
      endsVisit,
    });
    const hit = quickBedAt(land(aim.target.aim, itemAt(sides, 0).sigma, random));
    sides = afterDart(sides, 0, hit, 'standard').sides.map((chalk, at) => ({ ...itemAt(sides, at), ...chalk }));
    if (endsVisit) for (const pair of [sides, explorations]) pair.reverse();
  }
  return steps;
}

/** Works back from the leg's end. What follows an exploring dart says nothing about the best aim. */
function examplesFrom(steps: Step[]): Example[] {
  let nextError = 0;
  return steps.reverse().map(({ features, chance: expected, tookBestAim, endsVisit }) => {
    const chance = expected + (tookBestAim ? TRACE * (endsVisit ? -nextError : nextError) : 0);
    nextError = chance - 1 / (1 + Math.exp(-run(network, features)));
    return { features, chance: Math.max(0, Math.min(1, chance)) };
  });
}

const learn = fitterFor(network);
const examples: Example[] = [];
let darts = 0;
for (let leg = 1; leg <= LEGS; leg++) {
  for (const example of examplesFrom(playLeg())) examples[darts++ % REMEMBERED_DARTS] = example;
  const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - leg / LEGS) ** 2;
  for (let batch = 0; batch < BATCHES; batch++) {
    learn(
      Array.from({ length: BATCH }, () => pick(examples, random)),
      rate,
    );
  }
  if (leg % (LEGS / 10) === 0) console.log(`${leg} legs, ${darts} darts`);
}

const text = network
  .flatMap(({ weights }) => [...weights])
  .map((weight, at) => `${Math.round(weight / WEIGHT_UNIT)}${(at + 1) % WEIGHTS_A_LINE === 0 ? '\n' : ' '}`)
  .join('');
writeFileSync(
  join(ROOT, 'packages/rules/src/darts/cricket/strategy/weights.ts'),
  `/** The weights of the network that rates a duel. Written by scripts/fit-cricket.ts. */\nexport const WEIGHTS = \`\n${text.trim()}\n\`;\n`,
);
