import { type Match, type MoveNote, viewerOf } from '@taproom/rules';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../device/storage.ts';
import { useHidden } from '../../device/use-hidden.ts';
import { useSession } from '../session.ts';

const GAMES_KEPT = 200;
const MOST_MOVES = 12;

const seenSchema = v.array(v.tuple([v.string(), v.number()]));

function lastSeenIn(game: string): number {
  return recall('seen', seenSchema)?.find(([id]) => id === game)?.[1] ?? 0;
}

function noteSeen(game: string, move: number): void {
  const others = (recall('seen', seenSchema) ?? []).filter(([id]) => id !== game);
  keep('seen', [[game, move], ...others].slice(0, GAMES_KEPT));
}

/** The moves made since this browser last showed the game, until they are dismissed or the reader moves. */
export function useNews(match: Match): [moves: readonly MoveNote[], dismiss: () => void] {
  const { room, you, module, connected } = useSession();
  const held = viewerOf(room, you);
  const isLooking = !useHidden() && connected;
  const [news, setNews] = useState<{ readonly after: number; readonly upTo: number } | null>(null);
  const [wasLooking, setWasLooking] = useState(false);
  const moves = module.rules.latestMoves?.(match.state, MOST_MOVES) ?? [];
  const latest = moves.at(-1)?.number ?? 0;
  if (isLooking !== wasLooking) {
    setWasLooking(isLooking);
    const after = lastSeenIn(match.id);
    // A passer-by's first look has no "since".
    if (isLooking && after < latest && (after > 0 || held.length > 0)) setNews({ after, upTo: latest });
  }
  useEffect(() => {
    if (isLooking) noteSeen(match.id, latest);
  }, [isLooking, match.id, latest]);

  const hasMovedSince = moves.some(({ number, seat }) => news && number > news.upTo && held.includes(seat));
  const shown = news && !hasMovedSince ? moves.filter(({ number }) => number > news.after && number <= news.upTo) : [];
  return [shown, () => setNews(null)];
}
