import type { Result } from '@taproom/rules';
import {
  bracketed,
  type Placement,
  type ScoredPlay,
  scorePlay,
  seatGoneOut,
  tileSetOf,
  unknownWords,
  type WordsEvent,
  type WordsMove,
  type WordsState,
} from '@taproom/rules/words';
import { useState } from 'react';
import type { LivePlay } from '../game-module.ts';
import { type Draft, newDraft, placementsOf, unnamedBlank } from './draft.ts';
import { type Cover, useCover } from './use-cover.ts';
import { type EditDraft, useDraft } from './use-draft.ts';
import { useLexicon } from './use-lexicon.ts';

/** This device's part in a live game. */
export interface Turn extends Cover {
  /** The seats here that are still playing, from the one that moves soonest. */
  readonly seats: readonly number[];
  /** The tiles that are face up; none while a shared screen covers them. */
  readonly rack: string;
  /** The seat here whose answer an appeal waits for. */
  readonly voter: number | undefined;
  readonly isOnTurn: boolean;
  /** Whether a move sent now would be heard. */
  readonly canSend: boolean;
  /** Whether it is time to play, exchange or pass. */
  readonly canMove: boolean;
  readonly draft: Draft;
  readonly edit: EditDraft;
  /** Whether the draft has been touched since the turn last changed. */
  readonly isDraftFresh: boolean;
  readonly placements: readonly Placement[];
  /** What the draft scores, or why it is not a play; null with no tiles down. */
  readonly play: Result<ScoredPlay> | null;
  /** The draft's words that would be refused; null with challenges on, or until the list has arrived. */
  readonly unknown: readonly string[] | null;
  /** Why the last move was refused, until the draft or the turn changes. */
  readonly refusal: string | null;
  /** Plays the draft; null while it can't be played. */
  readonly submit: (() => void) | null;
  /** Sends a move, for the first of `seats` unless told, and says whether it was accepted. */
  send(move: WordsMove, seat?: number): Promise<boolean>;
}

/** What the board, the rack and the keys need of a device's tiles, in any game with them. */
export type Hand = Pick<Turn, 'rack' | 'draft' | 'edit' | 'placements' | 'play' | 'unknown' | 'submit'>;

const NO_DRAFT = newDraft('');

function seatsFromTurn({ players, turn, winners }: WordsState, held: readonly number[]): number[] {
  const wait = (seat: number): number => (seat - (turn ?? 0) + players.length) % players.length;
  return winners ? [] : held.filter((seat) => !players[seat]?.resigned).sort((a, b) => wait(a) - wait(b));
}

/** Holds the draft, judges it by the rules, and sends moves. */
export function useTurn(state: WordsState, live: LivePlay<WordsMove, WordsEvent> | null): Turn {
  const seats = seatsFromTurn(state, live?.seats ?? []);
  const [seat] = seats;
  const voter = seats.find((each) => state.appeal?.voters.includes(each));
  const cover = useCover(live?.seats.length ?? 0, seat, voter !== undefined && voter !== seat);
  const { isCovered } = cover;
  const ownRack = seat === undefined ? '' : (state.players[seat]?.rack ?? '');
  // The draft outlasts the cover, so that a word is still laid out after the vote on it.
  const [ownDraft, editDraft] = useDraft(seat, ownRack, state.board);
  const [rack, draft] = isCovered ? ['', NO_DRAFT] : [ownRack, ownDraft];
  const [editedIn, setEditedIn] = useState<number>();
  const edit: EditDraft = (change) => {
    setEditedIn(state.turnNumber);
    editDraft(change);
  };
  const set = tileSetOf(state);
  const lexicon = useLexicon(set.language);
  const [isSending, setSending] = useState(false);
  const [refused, setRefused] = useState<{ readonly moment: string; readonly message: string } | null>(null);

  const placements = placementsOf(draft);
  const isSpelt = placements.length > 0 && !unnamedBlank(draft);
  const play = isSpelt ? scorePlay(set, state.board, placements, draft.cursor?.direction) : null;
  const isChecked = play?.ok && lexicon && state.options.challenges === 'off';
  const unknown = isChecked ? unknownWords(play.value.words, lexicon, state.allowed) : null;
  const moment = JSON.stringify([state.turnNumber, state.allowed, placements]);
  const isOnTurn = seat === state.turn;
  const canSend = !!live?.connected && !isSending;
  const canMove = canSend && isOnTurn && !isCovered && seatGoneOut(state) === null;

  const send = async (move: WordsMove, sender = seat): Promise<boolean> => {
    if (!live || sender === undefined) return false;
    setSending(true);
    const reply = await live.send(bracketed(move), sender);
    setSending(false);
    setRefused(reply.ok ? null : { moment, message: reply.error.message });
    return reply.ok;
  };
  const isPlayable = canMove && play?.ok && !unknown?.length;
  return {
    seats,
    rack,
    ...cover,
    voter,
    isOnTurn,
    canSend,
    canMove,
    draft,
    edit,
    isDraftFresh: editedIn === state.turnNumber,
    placements,
    play,
    unknown,
    refusal: refused?.moment === moment ? refused.message : null,
    submit: isPlayable ? () => send({ type: 'play', at: play.value.at, word: play.value.word }) : null,
    send,
  };
}
