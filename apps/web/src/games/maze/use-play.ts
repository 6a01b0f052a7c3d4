import { canPause, type MazeEvent, type MazeMove, type MazeState, Predictor } from '@taproom/rules/maze';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { LivePlay } from '../game-module.ts';
import type { Controls } from './input/controls.ts';

const REFUSAL_SHOWN_MS = 4000;

/** The table's line to a live game of Maze. */
export type MazeLive = LivePlay<MazeMove, MazeEvent>;

interface Play {
  readonly predictor: Predictor;
  /** Null while this device has nothing to steer. */
  readonly controls: Controls | null;
  /** Why the last pause or resume was refused. */
  readonly refusal: string | null;
}

/** Keeps a predictor fed with the room's news, and sends this device's moves through it. */
export function usePlay(state: MazeState, live: MazeLive | null): Play {
  const [predictor] = useState(() => new Predictor());
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = useRef({ state, live });
  useLayoutEffect(() => {
    latest.current = { state, live };
    predictor.update(state);
  }, [predictor, state, live]);

  const onEvents = live?.onEvents;
  useEffect(() => onEvents?.((events) => predictor.heard(events)), [onEvents, predictor]);
  useEffect(() => {
    if (state.diverged) latest.current.live?.resync();
  }, [state.diverged]);
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const controls = useMemo(
    (): Controls => ({
      steer(hand, direction) {
        const { live } = latest.current;
        const seat = live?.seats[hand % live.seats.length];
        if (!live?.connected || seat === undefined) return;
        const move = predictor.steer(seat, direction);
        // A steer that fails is simply not shown any more: the next one supersedes it.
        if (move) void live.send(move, seat).finally(() => predictor.settle(move));
      },
      togglePause() {
        const { state, live } = latest.current;
        const seat = live?.seats[0];
        if (!live?.connected || seat === undefined || !(state.paused || canPause(state))) return;
        void live
          .send({ type: state.paused ? 'resume' : 'pause' }, seat)
          .then((reply) => setRefusal(reply.ok ? null : reply.error.message));
      },
    }),
    [predictor],
  );
  const { phase, seats } = state.world;
  const isPlaying = phase !== 'over' && !!live?.seats.some((seat) => !seats[seat]?.resigned);
  return { predictor, controls: isPlaying ? controls : null, refusal };
}
