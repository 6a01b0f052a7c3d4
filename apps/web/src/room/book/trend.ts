/** A regular's figure over time, and the shape of its chart. */
import type { BookResult, RegularId } from '@taproom/rules';
import { scaleLinear } from 'd3-scale';

/** A regular's figure in one game. */
export interface Sample {
  /** In ms since the epoch. */
  readonly time: number;
  readonly value: number;
}

/** A chart, in shares of its width from the left and of its height from the top. */
export interface Plot {
  /** `y` is the figure, and `trendY` its running average. */
  readonly dots: readonly { readonly x: number; readonly y: number; readonly trendY: number }[];
  readonly ticks: readonly { readonly value: number; readonly y: number }[];
  /** More than 1 when there are too many games to draw each. */
  readonly gamesADot: number;
}

const MOST_DOTS = 60;
const TICKS = 4;

/** How many dots the running average is taken over. */
export const TREND_SPAN = 5;

/** The mean of some numbers. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A regular's figures in one game, oldest first, from results that are newest first. */
export function samplesOf(results: readonly BookResult[], regular: RegularId, game: string): Sample[] {
  return results
    .flatMap((result) => {
      const value = result.figures[result.places.findIndex((place) => place.regular === regular)] ?? null;
      return result.game === game && value !== null ? [{ time: result.finishedAt, value }] : [];
    })
    .reverse();
}

/** Games are evenly spaced, since by the clock an evening's would all fall on one spot. */
export function plotOf(values: readonly number[]): Plot {
  const gamesADot = Math.ceil(values.length / MOST_DOTS);
  const means = Array.from({ length: Math.ceil(values.length / gamesADot) }, (_, dot) =>
    meanOf(values.slice(dot * gamesADot, (dot + 1) * gamesADot)),
  );
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const domain = high - low < 1 ? [Math.max(0, low - 1), high + 1] : [low, high];
  const y = scaleLinear(domain, [1, 0]).nice(TICKS);
  const x = scaleLinear([0, means.length - 1], [0, 1]);
  return {
    dots: means.map((mean, dot) => ({
      x: x(dot),
      y: y(mean),
      trendY: y(meanOf(means.slice(Math.max(0, dot + 1 - TREND_SPAN), dot + 1))),
    })),
    ticks: y.ticks(TICKS).map((value) => ({ value, y: y(value) })),
    gamesADot,
  };
}
