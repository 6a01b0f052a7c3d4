import { useEffect, useMemo, useRef, useState } from 'react';
import type { Timeline } from './timeline.ts';

/** Where a replay is, and its controls. */
export interface Playback {
  readonly step: number;
  /** The game at that step. */
  readonly state: unknown;
  readonly end: number;
  /** The step and the end in words, such as "0:42 / 3:10". */
  readonly label: string;
  readonly playing: boolean;
  readonly speed: number;
  /** Goes to a step and pauses there. */
  seek(step: number): void;
  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void;
  setSpeed(speed: number): void;
}

/** Plays a timeline from its start, or waits at a step if given one. */
export function usePlayback(timeline: Timeline, pausedAt: number | null): Playback {
  const [step, setStep] = useState(pausedAt ?? 0);
  const [wantsToPlay, setWantsToPlay] = useState(pausedAt === null);
  const [speed, setSpeed] = useState(1);
  /** When this step was due. Counting from then keeps timer lateness from adding up. */
  const dueAt = useRef<number | null>(null);
  const { end } = timeline;
  const state = useMemo(() => timeline.stateAt(step), [timeline, step]);
  const playing = wantsToPlay && step < end;

  useEffect(() => {
    if (!playing) {
      dueAt.current = null;
      return;
    }
    const dwell = timeline.dwellAt(step) / speed;
    const now = performance.now();
    const nextAt = Math.max((dueAt.current ?? now) + dwell, now);
    const timer = setTimeout(() => {
      dueAt.current = nextAt;
      setStep(step + 1);
    }, nextAt - now);
    return () => clearTimeout(timer);
  }, [timeline, playing, step, speed]);

  return {
    step,
    state,
    end,
    label: `${timeline.labelAt(step)} / ${timeline.labelAt(end)}`,
    playing,
    speed,
    setSpeed,
    seek(target) {
      setWantsToPlay(false);
      setStep(Math.min(Math.max(target, 0), end));
    },
    toggle() {
      if (step === end) setStep(0);
      setWantsToPlay(!playing);
    },
  };
}
