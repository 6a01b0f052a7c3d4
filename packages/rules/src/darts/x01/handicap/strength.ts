/** How well someone plays, in any of the terms that a lobby knows. */
import { itemAt } from '../../../lists.ts';
import { BOT_LEVELS, type DartsBotLevel } from '../bot-levels.ts';

/** A scatter in mm, a three-dart average from a real board, or the id of a bot's level. */
export type Strength = { readonly sigma: number } | { readonly average: number } | { readonly bot: string };

/**
 * The three-dart average of each scatter, in legs of 501 against an equal. That is above the average of someone who
 * plays alone, since a lost leg ends before its missed doubles. Each is from 10,000 simulated legs.
 */
const MATCH_AVERAGES: readonly (readonly [sigma: number, average: number])[] = [
  [3, 149.3],
  [5, 120.9],
  [7, 101.6],
  [10, 81.6],
  [15, 59.3],
  [20, 46.9],
  [25, 39.9],
  [30, 35.3],
  [40, 29.1],
  [60, 20.8],
  [80, 15],
];

/** The scatter that gives an average, to a tenth of a mm. One beyond the table counts as its nearest end. */
export function sigmaOfAverage(average: number): number {
  const below = MATCH_AVERAGES.findIndex(([, known]) => known <= average);
  if (below <= 0) return itemAt(MATCH_AVERAGES, below === 0 ? 0 : MATCH_AVERAGES.length - 1)[0];
  const [[tight, high], [wide, low]] = [itemAt(MATCH_AVERAGES, below - 1), itemAt(MATCH_AVERAGES, below)];
  const sigma = tight * (wide / tight) ** (Math.log(high / average) / Math.log(high / low));
  return Math.round(10 * sigma) / 10;
}

/** The scatter and strategy that a strength stands for. A person is taken to play for the fewest turns. */
export function playOf(strength: Strength): Pick<DartsBotLevel, 'sigma' | 'strategy'> {
  if ('bot' in strength) {
    const level = BOT_LEVELS.find(({ id }) => id === strength.bot);
    if (!level) throw new RangeError(`There is no bot level called ${strength.bot}.`);
    return level;
  }
  const figure = 'sigma' in strength ? strength.sigma : strength.average;
  if (!Number.isFinite(figure) || figure < 0) throw new RangeError(`A scatter or an average can't be ${figure}.`);
  return { sigma: 'sigma' in strength ? figure : sigmaOfAverage(figure), strategy: 'optimal' };
}
