/** A game of Duplicate as it stands, and the questions that are asked of it. */
import type { Entrant } from '../../game.ts';
import { indexesWhere } from '../../lists.ts';
import { EMPTY_BOARD, type Placement } from '../board.ts';
import type { WrittenPlay } from '../play.ts';
import type { DuplicateOptions } from './schemas.ts';

/** The time that a round's plays are on show. The next round has this much more, so that nobody loses by looking. */
export const REVEAL_MS = 8000;

/** A play, and what it scores. */
export interface Attempt extends WrittenPlay {
  readonly score: number;
  readonly standIn?: true;
}

/** A seat's move in the round under way. In a view, others' are `hidden`. */
export type Entry = ({ readonly type: 'play' } & Attempt) | { readonly type: 'pass' | 'hidden' };

/** One seat's part in the game. */
export interface DuplicatePlayer {
  /** From the rounds that have closed. */
  readonly score: number;
  /** The level of a seat that began as a bot's. */
  readonly level: string | null;
  readonly resigned: boolean;
  /** Whether they joined after a round had closed. */
  readonly isLate: boolean;
  readonly entry: Entry | null;
}

/** A round that has closed. Nothing in it is secret. */
export interface Reveal {
  readonly rack: string;
  /** The play that went on the board. */
  readonly best: Attempt & { readonly placements: readonly Placement[] };
  /** By seat. Null is no play, and a seat that joined later is left off the end. */
  readonly plays: readonly (Attempt | null)[];
  /** How many events had happened once it was shown. */
  readonly eventCount: number;
}

/** A game of Duplicate. The bag is whatever is not on the board or the rack. */
export interface DuplicateState {
  readonly options: DuplicateOptions;
  /** The word list's name. */
  readonly lexicon: string;
  readonly board: string;
  /** Everyone's. Between rounds, it is what the best play left. */
  readonly rack: string;
  /** The play time at which the round under way closes; null between rounds. */
  readonly deadline: number | null;
  readonly players: readonly DuplicatePlayer[];
  readonly reveals: readonly Reveal[];
  readonly winners: readonly number[] | null;
  readonly eventCount: number;
}

/** A seat before its first move. */
export const NEW_PLAYER: DuplicatePlayer = { score: 0, level: null, resigned: false, isLate: false, entry: null };

/** The state before any event. */
export function setup(options: DuplicateOptions, entrants: readonly Entrant[]): DuplicateState {
  return {
    options,
    lexicon: '',
    board: EMPTY_BOARD,
    rack: '',
    deadline: null,
    players: entrants.map(({ bot }) => ({ ...NEW_PLAYER, level: bot })),
    reveals: [],
    winners: null,
    eventCount: 0,
  };
}

/** The seats that have yet to move in the round under way. */
export function seatsThinking({ players, deadline }: DuplicateState): number[] {
  return deadline === null ? [] : indexesWhere(players, ({ entry, resigned }) => !entry && !resigned);
}

/** What the best play of every round so far has scored. */
export function bestTotal({ reveals }: DuplicateState): number {
  return reveals.reduce((sum, { best }) => sum + best.score, 0);
}

/** A score as a percentage of the best possible; null before there is one. */
export function shareOf(state: DuplicateState, score: number): number | null {
  const best = bestTotal(state);
  return best === 0 ? null : (100 * score) / best;
}
