import { bestExchange, type FoundPlay, findPlays, type Lexicon, leaveValue } from '../solver/index.ts';
import { RACK_SIZE } from '../tiles.ts';
import type { PastTurn } from './turns.ts';

const SHOWN = 5;

/** How a turn compares with what was there. */
export interface Verdict {
  /** The strongest plays, and after them the highest score if it is not among them. */
  readonly plays: readonly FoundPlay[];
  /** An exchange that was stronger than any play. */
  readonly exchange: { readonly tiles: string; readonly strength: number } | null;
  /** The highest score less the turn's. */
  readonly pointsMissed: number;
  /** The best strength less the turn's; 0 for the best move. */
  readonly strengthMissed: number;
}

/**
 * What the tiles kept were worth. With the bag empty they count against the player at the end, so the figure is taken
 * from a found play that keeps the same tiles, or else from the worst one.
 */
function worthOfLeave(lexicon: Lexicon, { board, rack, bag, leave, withdrawn }: PastTurn): number {
  const kept = withdrawn ? rack : leave;
  if (bag > 0) return kept.length < RACK_SIZE ? leaveValue(lexicon.set, kept) : 0;
  const { plays } = findPlays(lexicon, board, rack, { bag });
  const worths = plays.map((play) => play.strength - play.score);
  return worths[plays.findIndex((play) => play.leave === kept)] ?? worths.reduce((a, b) => Math.min(a, b), 0);
}

/** Weighs a turn whose whole rack is known. */
export function judgeTurn(lexicon: Lexicon, turn: PastTurn): Verdict {
  const { board, rack, bag, move, withdrawn } = turn;
  const strongest = findPlays(lexicon, board, rack, { top: SHOWN, by: 'strength', polite: true, bag }).plays;
  const [highest] = findPlays(lexicon, board, rack, { top: 1, by: 'score', polite: true, bag }).plays;
  const isListed = !highest || strongest.some(({ score }) => score === highest.score);
  const swap = turn.couldExchange ? bestExchange(lexicon.set, rack) : null;
  const exchange = swap && swap.strength > (strongest[0]?.strength ?? Number.NEGATIVE_INFINITY) ? swap : null;

  const score = move.type === 'play' && !withdrawn ? move.score : 0;
  const strength = score + worthOfLeave(lexicon, turn);
  const best = (exchange ?? strongest[0])?.strength ?? strength;
  return {
    plays: isListed ? strongest : [...strongest, highest],
    exchange,
    pointsMissed: Math.max(0, (highest?.score ?? 0) - score),
    strengthMissed: Math.max(0, Math.round(10 * (best - strength)) / 10),
  };
}
