/** Whether the win chance comes true as often as it says, in games of self-play that it was not fitted to. */
import { calibration, selfPlay } from '../packages/rules/src/testing/words-self-play.ts';
import { defaultLexicon } from '../tests/support/lexicon.ts';
import { printTable, target } from './report.ts';

/** scripts/fit-win-chance.ts uses seed 1. */
const SEED = 2;
const GAMES = 2000;
const BANDS = 10;
const MOST_ERROR = 0.02;

const RUNS = [
  { language: 'en', seats: 2 },
  { language: 'en', seats: 3 },
  { language: 'en', seats: 4 },
  { language: 'es', seats: 2 },
  { language: 'fr', seats: 2 },
] as const;

const percent = (share: number): string => (100 * share).toFixed(1);

printTable(
  `Words: win chance forecast → won, in %, over ${GAMES} games each`,
  RUNS.map(({ language, seats }) => {
    const lexicon = defaultLexicon(language);
    const bands = calibration(lexicon, selfPlay(lexicon, seats, GAMES, SEED), BANDS);
    const total = bands.reduce((sum, { count }) => sum + count, 0);
    const error = bands.reduce((sum, { count, forecast, won }) => sum + (count / total) * Math.abs(forecast - won), 0);
    return {
      language,
      players: seats,
      ...Object.fromEntries(
        bands.map(({ forecast, won }, band) => [
          `from ${(100 * band) / BANDS}`,
          `${percent(forecast)} → ${percent(won)}`,
        ]),
      ),
      'mean error': percent(error),
      target: target(`under ${percent(MOST_ERROR)}`, error < MOST_ERROR),
    };
  }),
);
