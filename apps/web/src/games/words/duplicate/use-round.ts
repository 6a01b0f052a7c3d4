import {
  bracketed,
  type DuplicateEvent,
  type DuplicateMove,
  type DuplicateState,
  type Entry,
  scorePlay,
  tileSetOf,
  unknownWords,
} from '@taproom/rules/words';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { LivePlay } from '../../game-module.ts';
import { placementsOf, recallAll, unnamedBlank } from '../draft.ts';
import { useDraft } from '../use-draft.ts';
import { useLexicon } from '../use-lexicon.ts';
import type { Hand } from '../use-turn.ts';

/** A valid word that is still lying on the board is sent this long before time is up. */
const LAST_MOMENT_MS = 1500;

/** This device's part in the round under way. */
export interface Round extends Hand {
  /** The seat that its next move is for: the first here that has yet to move. Undefined for a spectator. */
  readonly seat: number | undefined;
  /** Whether several people play on this screen, and so must not see each other's plays. */
  readonly isShared: boolean;
  /** What the seat has handed in so far. */
  readonly entry: Entry | null;
  /** Whether the draft is the play that was handed in. */
  readonly isDraftIn: boolean;
  readonly refusal: string | null;
  /** Null while a move would not be heard. */
  readonly pass: (() => void) | null;
}

/** Holds the draft, judges it by the rules, and hands it in. */
export function useRound(state: DuplicateState, live: LivePlay<DuplicateMove, DuplicateEvent> | null): Round {
  const { board, players, deadline } = state;
  const seats = deadline === null ? [] : (live?.seats ?? []).filter((own) => players[own]?.resigned === false);
  const isShared = seats.length > 1;
  const seat = seats.find((own) => !players[own]?.entry) ?? (isShared ? undefined : seats[0]);
  const rack = seat === undefined ? '' : state.rack;
  const entry = players[seat ?? -1]?.entry ?? null;
  const [draft, edit] = useDraft(0, rack, board);
  const set = tileSetOf(state);
  const lexicon = useLexicon(set.language);
  const [isSending, setSending] = useState(false);
  const [refused, setRefused] = useState<{ readonly moment: string; readonly message: string } | null>(null);

  // Tiles that were left down belong to the last round, or to the last person at this screen.
  const go = `${state.reveals.length} ${seat}`;
  const lastGo = useRef(go);
  useLayoutEffect(() => {
    if (lastGo.current !== go) edit(recallAll);
    lastGo.current = go;
  });

  const placements = placementsOf(draft);
  const play =
    placements.length > 0 && !unnamedBlank(draft) ? scorePlay(set, board, placements, draft.cursor?.direction) : null;
  const unknown = play?.ok && lexicon ? unknownWords(play.value.words, lexicon) : null;
  const moment = JSON.stringify([go, placements]);
  const canSend = seat !== undefined && !!live?.connected && !isSending;
  const isDraftIn =
    !!play?.ok && entry?.type === 'play' && entry.at === play.value.at && entry.word === play.value.word;

  const send = async (move: DuplicateMove): Promise<void> => {
    if (!live || seat === undefined) return;
    setSending(true);
    const reply = await live.send(bracketed(move), seat);
    setSending(false);
    setRefused(reply.ok ? null : { moment, message: reply.error.message });
  };
  const isPlayable = canSend && play?.ok && !unknown?.length && !isDraftIn;
  const submit = isPlayable ? () => send({ type: 'play', at: play.value.at, word: play.value.word }) : null;

  const handInLate = useEffectEvent(() => {
    if (play?.ok && play.value.score > (entry?.type === 'play' ? entry.score : -1)) void submit?.();
  });
  const now = live?.now;
  useEffect(() => {
    const wait = deadline === null || !now ? 0 : deadline - LAST_MOMENT_MS - now();
    if (wait <= 0) return;
    const timer = setTimeout(handInLate, wait);
    return () => clearTimeout(timer);
  }, [deadline, now]);

  return {
    ...{ seat, isShared, entry, isDraftIn, rack, draft, edit, placements, play, unknown, submit },
    refusal: refused?.moment === moment ? refused.message : null,
    pass: canSend && !entry ? () => send({ type: 'pass' }) : null,
  };
}
