/**
 * Fits one language's win chance to self-play, by maximum likelihood, and writes it into the rules. `bench words-win-chance`
 * checks it on other games.
 *
 * Usage: fit-win-chance.ts [--language CODE] [--list FILE] [--games N]. A language with no built-in list needs a file.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../packages/rules/src/lists.ts';
import { type Sample, selfPlay } from '../packages/rules/src/testing/words-self-play.ts';
import { chancesBy, type WinWeights } from '../packages/rules/src/words/simulation/win-chance.ts';
import { fittingArguments } from './fitting-arguments.ts';
import { ROOT } from './root.ts';

const FILE = join(ROOT, 'packages/rules/src/words/simulation/win-weights.ts');
const SEED = 1;
const FIRST_GUESS: WinWeights = [32, 24, 16, 32];
const STEPS = [8, 4, 2, 1, 0.5];

/** Games for two get the most, since the Champion and the review mostly see those. */
const SHARES_OF_GAMES = [
  { seats: 2, share: 0.6 },
  { seats: 3, share: 0.2 },
  { seats: 4, share: 0.2 },
];

function logLoss(weights: WinWeights, samples: readonly Sample[]): number {
  let loss = 0;
  for (const { outlook, shares } of samples) {
    const chances = chancesBy(weights, outlook);
    for (const [seat, share] of shares.entries()) if (share > 0) loss -= share * Math.log(itemAt(chances, seat));
  }
  return loss / samples.length;
}

/** Moves one weight at a time for as long as that helps, by ever smaller steps. With four weights, that is quick enough. */
function bestWeights(samples: readonly Sample[]): WinWeights {
  let best = { weights: FIRST_GUESS, loss: logLoss(FIRST_GUESS, samples) };
  for (const step of STEPS) {
    for (let before = null; before !== best; ) {
      before = best;
      for (const index of FIRST_GUESS.keys()) {
        for (const change of [step, -step]) {
          const weights: [...WinWeights] = [...best.weights];
          weights[index] = itemAt(weights, index) + change;
          const loss = logLoss(weights, samples);
          if (loss < best.loss) best = { weights, loss };
        }
      }
    }
  }
  return best.weights;
}

const { lexicon, games } = fittingArguments(5000);
const fitted = SHARES_OF_GAMES.map(({ seats, share }) =>
  bestWeights(selfPlay(lexicon, seats, Math.round(share * games), SEED)),
);
const { language } = lexicon.set;
const entry = `  ${language}: [\n${fitted.map((weights) => `    [${weights.join(', ')}],\n`).join('')}  ],`;
writeFileSync(FILE, readFileSync(FILE, 'utf8').replace(new RegExp(`  ${language}: \\[(\\n {4}.*)*\\s*\\],`), entry));
console.log(entry);
