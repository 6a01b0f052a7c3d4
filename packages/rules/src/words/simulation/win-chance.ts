/**
 * Each seat's chance of winning: a softmax of the scores, with a bonus for moving sooner, on a scale that narrows as the
 * bag empties. scripts/fit-win-chance.ts finds the weights for each language and number of players.
 */
import { itemAt } from '../../lists.ts';
import type { Language } from '../languages.ts';
import { WIN_WEIGHTS } from './win-weights.ts';

/** What a win chance is worked out from, for the seats that are still playing. */
export interface Outlook {
  readonly scores: readonly number[];
  /** What the tiles that each seat last kept are worth. */
  readonly worths: readonly number[];
  readonly turn: number;
  readonly bag: number;
}

/**
 * `tempo` is the points that moving first is worth over moving last, and `endTempo` the same with the bag empty. The
 * scale's square is `base` squared plus `perTile` for each tile in the bag.
 */
export type WinWeights = readonly [tempo: number, endTempo: number, base: number, perTile: number];

/** Shares of 1 that grow e-fold with each `scale` points. */
export function softmax(points: readonly number[], scale: number): number[] {
  const most = Math.max(...points);
  const odds = points.map((each) => Math.exp((each - most) / scale));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** Each seat's score, with what its leave and its place in the order of play are worth. */
export function standings([tempo, endTempo]: WinWeights, { scores, worths, turn, bag }: Outlook): number[] {
  const seats = scores.length;
  return scores.map((score, seat) => {
    const wait = ((seat - turn + seats) % seats) / Math.max(1, seats - 1);
    return score + (bag > 0 ? itemAt(worths, seat) - tempo * wait : -endTempo * wait);
  });
}

/** Each seat's chance under some weights. A draw counts as a share of a win. */
export function chancesBy(weights: WinWeights, outlook: Outlook): number[] {
  const [, , base, perTile] = weights;
  return softmax(standings(weights, outlook), Math.sqrt(base ** 2 + perTile * outlook.bag));
}

/** The fitted weights. Someone who plays alone gets those for two, which then change nothing. */
export function winWeights(language: Language, seats: number): WinWeights {
  return itemAt(WIN_WEIGHTS[language], Math.max(0, seats - 2));
}

/** Each seat's chance of winning, if all play on as well as the Expert. */
export function winChances(language: Language, outlook: Outlook): number[] {
  return chancesBy(winWeights(language, outlook.scores.length), outlook);
}

/** Each seat's share of the win, by the final scores. */
export function sharesOfWin(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const winners = scores.filter((score) => score === best).length;
  return scores.map((score) => (score === best ? 1 / winners : 0));
}
