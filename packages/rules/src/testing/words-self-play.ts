/** Games between bots that always make the strongest move, for fitting the win chance and for checking it. */
import { itemAt } from '../lists.ts';
import { seededRandom, shuffled } from '../random.ts';
import { EMPTY_BOARD } from '../words/board.ts';
import { Playout } from '../words/simulation/playout.ts';
import { type Outlook, sharesOfWin, winChances } from '../words/simulation/win-chance.ts';
import type { Lexicon } from '../words/solver/lexicon.ts';
import { RACK_SIZE } from '../words/tiles.ts';

/** A position, and each seat's share of the win that followed. */
export interface Sample {
  readonly outlook: Outlook;
  readonly shares: readonly number[];
}

/** Every position of some seeded games. */
export function selfPlay(lexicon: Lexicon, seats: number, games: number, seed: number): Sample[] {
  const random = seededRandom(seed);
  const playout = new Playout(lexicon, EMPTY_BOARD, random);
  return Array.from({ length: games }).flatMap(() => {
    const tiles = shuffled([...lexicon.set.tiles], random);
    const racks = Array.from({ length: seats }, () => tiles.splice(0, RACK_SIZE).join(''));
    playout.start({ racks, scores: racks.map(() => 0), bag: tiles.join(''), scoreless: 0 });
    const outlooks: Outlook[] = [];
    for (; !playout.isOver; playout.make(playout.strongest())) outlooks.push(playout.outlook());
    const shares = sharesOfWin(playout.scores);
    return outlooks.map((outlook) => ({ outlook, shares }));
  });
}

/** For each of some equal bands of win chance: how often it was forecast, its mean, and how often those seats won. */
export function calibration(
  { set }: Lexicon,
  samples: readonly Sample[],
  bands: number,
): { count: number; forecast: number; won: number }[] {
  const sums = Array.from({ length: bands }, () => ({ count: 0, forecast: 0, won: 0 }));
  for (const { outlook, shares } of samples) {
    for (const [seat, chance] of winChances(set.language, outlook).entries()) {
      const band = itemAt(sums, Math.min(bands - 1, Math.floor(chance * bands)));
      band.count++;
      band.forecast += chance;
      band.won += itemAt(shares, seat);
    }
  }
  return sums.map(({ count, forecast, won }) => ({ count, forecast: forecast / count, won: won / count }));
}
