import type { ScoredMove } from '../simulation/choices.ts';
import { bestExchange, type FoundPlay, findPlays, type Lexicon, leaveValue } from '../solver/index.ts';
import type { TileSet } from '../tile-set.ts';
import { HIDDEN, RACK_SIZE } from '../tiles.ts';
import { type EndgameVerdict, endgameAfter, judgeEndgame, type Stopwatch } from './endgame.ts';
import type { PastTurn } from './turns.ts';

const SHOWN = 5;

/** A turn's accuracy halves with each so many points that it gives up. */
const HALF_ACCURATE = 20;

/** Outweighs any score, so that a search finds a play of every tile if there is one. */
const COST_OF_KEEPING_TILES = 2000;

/** How a turn compares with what was there. */
export interface Verdict {
  /** The strongest plays, and after them the highest score if it is not among them. */
  readonly plays: readonly FoundPlay[];
  /** An exchange that was stronger than any play. */
  readonly exchange: { readonly tiles: string; readonly strength: number } | null;
  /** The highest score less the turn's. */
  readonly pointsMissed: number;
  /** The best strength less the turn's; 0 for the best move. In an endgame for two, the points lost by the end. */
  readonly strengthMissed: number;
  /** The turn's own strength, as `weighAttempt` gives another move's. */
  readonly strength: number;
  /** A play of all seven tiles that was stronger than the move made, if that was not one too. */
  readonly missedBingo: FoundPlay | null;
  readonly endgame: EndgameVerdict | null;
}

/** What a turn came to. A play that was challenged off is a pass. */
export function moveOf({ move, withdrawn, rack, leave }: PastTurn): ScoredMove {
  if (move.type === 'pass' || withdrawn) return { move: { type: 'pass' }, score: 0, leave: rack };
  if (move.type === 'exchange') return { move: { type: 'exchange', tiles: move.tiles }, score: 0, leave };
  return { move: { type: 'play', at: move.at, word: move.word }, score: move.score, leave };
}

/** What tiles are worth to keep while there is a bag to draw from. A whole rack, or one that is not known, is worth 0. */
export function worthKept(set: TileSet, leave: string): number {
  return leave.length < RACK_SIZE && !leave.includes(HIDDEN) ? leaveValue(set, leave) : 0;
}

/**
 * A move's score plus the worth of the tiles kept. With the bag empty they count against the player at the end, so the
 * figure is taken from a found play that keeps the same tiles, or else from the worst one.
 */
export function strengthOf(lexicon: Lexicon, { board, rack, bag }: PastTurn, { score, leave }: ScoredMove): number {
  if (bag > 0) return score + worthKept(lexicon.set, leave);
  const { plays } = findPlays(lexicon, board, rack, { bag });
  const worths = plays.map((play) => play.strength - play.score);
  return (
    score + (worths[plays.findIndex((play) => play.leave === leave)] ?? worths.reduce((a, b) => Math.min(a, b), 0))
  );
}

/** Another move's strength, on the scale of the turn's verdict. */
export function weighAttempt(lexicon: Lexicon, turn: PastTurn, attempt: ScoredMove, stopwatch: Stopwatch): number {
  return endgameAfter(lexicon, turn, attempt, stopwatch)?.spread ?? strengthOf(lexicon, turn, attempt);
}

function bestBingo(lexicon: Lexicon, { board, rack }: PastTurn): FoundPlay | null {
  if (rack.length < RACK_SIZE) return null;
  const judge = (leave: string): number => (leave ? -COST_OF_KEEPING_TILES : 0);
  const [play] = findPlays(lexicon, board, rack, { top: 1, by: 'strength', polite: true, judge }).plays;
  return play?.leave === '' ? play : null;
}

/** Weighs a turn whose whole rack is known. `stopwatch` limits each search of an endgame. */
export function judgeTurn(lexicon: Lexicon, turn: PastTurn, stopwatch: Stopwatch): Verdict {
  const { board, rack, bag } = turn;
  const strongest = findPlays(lexicon, board, rack, { top: SHOWN, by: 'strength', polite: true, bag }).plays;
  const [highest] = findPlays(lexicon, board, rack, { top: 1, by: 'score', polite: true, bag }).plays;
  const isListed = !highest || strongest.some(({ score }) => score === highest.score);
  const swap = turn.couldExchange ? bestExchange(lexicon.set, rack) : null;
  const exchange = swap && swap.strength > (strongest[0]?.strength ?? Number.NEGATIVE_INFINITY) ? swap : null;

  const made = moveOf(turn);
  const endgame = judgeEndgame(lexicon, turn, made, stopwatch);
  const strength = endgame?.played ?? strengthOf(lexicon, turn, made);
  const best = endgame?.spread ?? (exchange ?? strongest[0])?.strength ?? strength;
  const strengthMissed = Math.max(0, Math.round(10 * (best - strength)) / 10);
  const isBingo = made.move.type === 'play' && made.leave === '';
  const bingo = strengthMissed > 0 && !isBingo ? bestBingo(lexicon, turn) : null;
  return {
    plays: isListed ? strongest : [...strongest, highest],
    exchange,
    pointsMissed: Math.max(0, (highest?.score ?? 0) - made.score),
    strengthMissed,
    strength,
    missedBingo: bingo && strengthOf(lexicon, turn, { ...made, ...bingo }) > strength ? bingo : null,
    endgame,
  };
}

/** A player's accuracy, from 0 to 1: the mean over their turns, of which a best move has 1. */
export function accuracyOf(verdicts: readonly Pick<Verdict, 'strengthMissed'>[]): number {
  return (
    verdicts.reduce((sum, { strengthMissed }) => sum + 0.5 ** (strengthMissed / HALF_ACCURATE), 0) / verdicts.length
  );
}
