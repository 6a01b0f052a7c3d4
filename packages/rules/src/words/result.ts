import { type Feat, type FeatKind, type GameResult, placesBy } from '../game-result.ts';
import { spell } from './digraphs.ts';
import { isBingo } from './play.ts';
import { isTurn, playsOnBoard, type WordsState } from './state.ts';

/** What a seat can be remembered for. */
export const FEATS = {
  'best-word': { label: 'Best word', measure: 'highest' },
  'best-game': { label: 'Best game', measure: 'highest' },
  bingos: { label: 'Bingos', measure: 'total' },
  'points-a-turn': { label: 'Points a turn', measure: 'trend' },
} as const satisfies Record<string, FeatKind>;

type WordsFeat = Feat & { readonly id: keyof typeof FEATS };

/** A withdrawn play counts as a turn that scored nothing. Of equal best words, the first counts. */
function featsOf(state: WordsState, seat: number, score: number): WordsFeat[] {
  const turns = state.sheet.filter((line) => line.seat === seat && isTurn(line)).length;
  if (turns === 0) return [];
  const plays = playsOnBoard(state).filter((play) => play.seat === seat);
  const [best] = plays.toSorted((a, b) => b.points - a.points);
  const bingos = plays.filter(isBingo).length;
  const feats: WordsFeat[] = [
    { id: 'best-game', value: score },
    { id: 'points-a-turn', value: plays.reduce((sum, { points }) => sum + points, 0) / turns },
  ];
  if (best)
    feats.push({ id: 'best-word', value: best.points, detail: spell(best.word.toUpperCase()), at: best.eventCount });
  if (bingos > 0) feats.push({ id: 'bingos', value: bingos });
  return feats;
}

/** The best word among some feats, as in "QUIZ for 44". */
export function bestWordIn(feats: readonly Feat[]): string | undefined {
  const best = feats.find(({ id }) => id === 'best-word');
  return best && `${best.detail} for ${best.value}`;
}

/** How a game ended: by score, with those who resigned last. */
export function result(state: WordsState): GameResult {
  const { players, winners } = state;
  const places = placesBy(players.map(({ resigned, score }) => [resigned ? 0 : 1, score]));
  const seats = players.map(({ score }, seat) => {
    const feats = featsOf(state, seat, score);
    const mean = feats.find(({ id }) => id === 'points-a-turn')?.value;
    const form = mean === undefined ? undefined : `${mean.toFixed(1)} a turn`;
    return { place: places[seat] ?? 1, score, feats, moment: bestWordIn(feats), form };
  });
  return { seats, winners: winners ?? [] };
}
