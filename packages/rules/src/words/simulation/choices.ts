import type { WordsMove } from '../schemas.ts';
import type { FoundPlay } from '../solver/find-plays.ts';
import { bestExchange } from '../solver/leaves.ts';
import type { TileSet } from '../tile-set.ts';
import { withoutTiles } from '../tiles.ts';

/** A play, an exchange or a pass, with what it scores and keeps. */
export interface Choice extends Pick<FoundPlay, 'score' | 'leave' | 'strength'> {
  readonly move: Extract<WordsMove, { type: 'play' | 'exchange' | 'pass' }>;
}

/** A move that has yet to have a worth put on it. */
export type ScoredMove = Omit<Choice, 'strength'>;

/** A found play as a choice. */
export function playing({ at, word, score, leave, strength }: FoundPlay): Choice {
  return { move: { type: 'play', at, word }, score, leave, strength };
}

/** A rack's best exchange. */
export function exchanging(set: TileSet, rack: string): Choice {
  const { tiles, strength } = bestExchange(set, rack);
  return { move: { type: 'exchange', tiles }, score: 0, leave: withoutTiles(rack, tiles), strength };
}

/** A pass. */
export function passing(rack: string): Choice {
  return { move: { type: 'pass' }, score: 0, leave: rack, strength: 0 };
}
