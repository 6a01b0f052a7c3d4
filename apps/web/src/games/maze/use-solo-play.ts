/** Someone playing alone loses nothing to a menu over the maze, or to a link that drops. */
import { type MazeState, type Predictor, TICK_MS, TICKS_PER_ADVANCE } from '@taproom/rules/maze';
import { useEffect, useRef } from 'react';
import { useDialogOpen } from './use-dialog-open.ts';
import type { MazeLive } from './use-play.ts';

/** About as long as the picture goes on without news. After that, the player is seeing nothing. */
const MOST_UNANSWERED_REPORTS = 10;

/** A connected player who has the game to themselves. */
export interface Solo {
  readonly seat: number;
  readonly send: MazeLive['send'];
}

/** Tells the server how far the player has seen, so that it confirms no further. */
export function useSeenReports(solo: Solo | null, { paused }: MazeState, predictor: Predictor): void {
  useEffect(() => {
    if (!solo || paused) return;
    let unanswered = 0;
    const timer = setInterval(async () => {
      if (document.hidden || unanswered >= MOST_UNANSWERED_REPORTS) return;
      unanswered++;
      await solo.send({ type: 'seen', tick: predictor.seenTick() }, solo.seat);
      unanswered--;
    }, TICKS_PER_ADVANCE * TICK_MS);
    return () => clearInterval(timer);
  }, [solo, paused, predictor]);
}

/** Pauses while a dialog covers the maze, and resumes afterwards unless the player had paused it themselves. */
export function usePauseUnderDialogs(solo: Solo | null, { paused }: MazeState): void {
  const isCovered = useDialogOpen();
  const owesResume = useRef(false);
  useEffect(() => {
    if (!solo) return;
    if (isCovered && !paused) {
      owesResume.current = true;
      void solo.send({ type: 'pause' }, solo.seat);
    } else if (!isCovered && owesResume.current) {
      owesResume.current = false;
      void solo.send({ type: 'resume' }, solo.seat);
    }
  }, [solo, isCovered, paused]);
}
