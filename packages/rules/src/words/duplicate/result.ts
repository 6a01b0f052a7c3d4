import { type Feat, type FeatKind, type GameResult, placesBy } from '../../game-result.ts';
import { spell } from '../digraphs.ts';
import { bestWordIn } from '../result.ts';
import { type DuplicatePlayer, type DuplicateState, shareOf } from './state.ts';

/** What a seat can be remembered for. */
export const FEATS = {
  'best-word': { label: 'Best word', measure: 'highest' },
  tops: { label: 'Best plays found', measure: 'total' },
  share: { label: 'Share of the best score, %', measure: 'trend' },
} as const satisfies Record<string, FeatKind>;

/** A share counts only for someone who played every round. Of equal best words, the first counts. */
function featsOf(state: DuplicateState, { score, isLate, resigned }: DuplicatePlayer, seat: number): Feat[] {
  const made = state.reveals.flatMap(({ plays, best, eventCount }) => {
    const play = plays[seat];
    return play ? { ...play, isTop: play.score === best.score, eventCount } : [];
  });
  const [best] = made.toSorted((a, b) => b.score - a.score);
  const tops = made.filter(({ isTop }) => isTop).length;
  const share = isLate || resigned ? null : shareOf(state, score);
  const feats: (Feat & { readonly id: keyof typeof FEATS })[] = [];
  if (best)
    feats.push({ id: 'best-word', value: best.score, detail: spell(best.word.toUpperCase()), at: best.eventCount });
  if (tops > 0) feats.push({ id: 'tops', value: tops });
  if (share !== null) feats.push({ id: 'share', value: share });
  return feats;
}

/** How a game ended: by score, with those who resigned last. */
export function result(state: DuplicateState): GameResult {
  const { players, winners } = state;
  const places = placesBy(players.map(({ resigned, score }) => [resigned ? 0 : 1, score]));
  const seats = players.map((player, seat) => {
    const feats = featsOf(state, player, seat);
    const share = feats.find(({ id }) => id === 'share')?.value;
    const form = share === undefined ? undefined : `${Math.floor(share)}% of the best`;
    return { place: places[seat] ?? 1, score: player.score, feats, moment: bestWordIn(feats), form };
  });
  return { seats, winners: winners ?? [] };
}
