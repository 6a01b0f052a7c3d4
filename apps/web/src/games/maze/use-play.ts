import {
  canPause,
  isAlone,
  type MazeEvent,
  type MazeMove,
  type MazeState,
  Predictor,
  seatsInPlay,
} from '@taproom/rules/maze';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { LivePlay } from '../game-module.ts';
import type { Controls } from './input/controls.ts';
import { seatOfHand } from './input/hands.ts';
import { usePauseUnderDialogs, useSeenReports } from './use-solo-play.ts';

const REFUSAL_SHOWN_MS = 4000;

/** The table's connection to a live game of Maze. */
export type MazeLive = LivePlay<MazeMove, MazeEvent>;

interface Play {
  readonly predictor: Predictor;
  /** This device's seats that are still in the game. */
  readonly steered: readonly number[];
  /** Null while this device has nothing to steer. */
  readonly controls: Controls | null;
  /** Why the last pause or resume was refused. */
  readonly refusal: string | null;
}

function steeredSeats(state: MazeState, live: MazeLive | null): number[] {
  return state.world.phase === 'over' ? [] : seatsInPlay(state).filter((seat) => live?.seats.includes(seat));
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
  useEffect(() => onEvents?.((events) => predictor.noteArrivals(events)), [onEvents, predictor]);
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
        const { state, live } = latest.current;
        const seat = seatOfHand(hand, live?.seats ?? [], steeredSeats(state, live));
        if (!live?.connected || seat === undefined) return;
        const move = predictor.steer(seat, direction);
        // A steer that fails is simply not shown any more: the next one supersedes it.
        if (move) void live.send(move, seat).finally(() => predictor.forget(move));
      },
      togglePause() {
        const { state, live } = latest.current;
        const seats = steeredSeats(state, live);
        // With no pause left to any of them, the server's refusal says so.
        const seat = seats.find((one) => canPause(state, one)) ?? seats[0];
        if (!live?.connected || seat === undefined) return;
        void live
          .send({ type: state.paused ? 'resume' : 'pause' }, seat)
          .then((reply) => setRefusal(reply.ok ? null : reply.error.message));
      },
    }),
    [predictor],
  );

  const steered = steeredSeats(state, live);
  const [seat] = steered;
  const send = live?.connected && isAlone(state) ? live.send : null;
  const solo = useMemo(() => (send && seat !== undefined ? { seat, send } : null), [seat, send]);
  useSeenReports(solo, state, predictor);
  usePauseUnderDialogs(solo, state);
  return { predictor, steered, controls: seat === undefined ? null : controls, refusal };
}
