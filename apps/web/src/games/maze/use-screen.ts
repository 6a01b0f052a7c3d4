import {
  countdownLeft,
  type Frame,
  type MazeState,
  type Predictor,
  replayFrame,
  type Shadow,
  TICK_MS,
} from '@taproom/rules/maze';
import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Screen } from './screen.ts';
import { Soundtrack, soundCount } from './sounds.ts';
import type { MazeLive } from './use-play.ts';

/** Faster replays are silent. */
const FASTEST_HEARD_PACE = 2;

/** What the screen shows. */
export interface ScreenInput {
  readonly state: MazeState;
  readonly live: MazeLive | null;
  readonly pace: number;
  readonly predictor: Predictor;
  /** What to call each seat that is steered by this picture. */
  readonly own: ReadonlyMap<number, string>;
  /** The run that this one races. */
  readonly rival: Shadow | null;
}

interface Showing {
  readonly back: RefObject<HTMLCanvasElement | null>;
  readonly front: RefObject<HTMLCanvasElement | null>;
  /** The countdown's whole seconds; 0 when there is none. */
  readonly count: number;
  /** Whether the picture, which may be ahead of confirmed play, is under way. */
  readonly isMoving: boolean;
}

/** Follows a replay's steps, each of which covers a few ticks. */
function replayClock(): (input: ScreenInput, time: number) => Frame {
  let last = { tick: -1, time: 0, progress: 1 };
  return ({ state, pace }, time) => {
    const { world, span } = state;
    const length = span ? (world.tick - span.from.tick) * TICK_MS : TICK_MS;
    const before = world.tick === last.tick ? last.progress : 0;
    const progress = pace === 0 ? 1 : before + ((time - last.time) * pace) / length;
    last = { tick: world.tick, time, progress };
    return replayFrame(state, progress);
  };
}

/** Draws and sounds the game on every animation frame, outside React's rendering. */
export function useScreen(input: ScreenInput): Showing {
  const back = useRef<HTMLCanvasElement>(null);
  const front = useRef<HTMLCanvasElement>(null);
  const [{ count, isMoving }, setSigns] = useState({ count: 0, isMoving: false });
  const latest = useRef(input);
  useLayoutEffect(() => {
    latest.current = input;
  });

  useEffect(() => {
    if (!back.current || !front.current) return;
    const screen = new Screen(back.current, front.current);
    const soundtrack = new Soundtrack();
    const replay = replayClock();
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    let box = { width: 0, height: 0 };
    const observer = new ResizeObserver(([entry]) => {
      box = entry?.contentRect ?? box;
    });
    observer.observe(front.current);
    let signs = { count: 0, isMoving: false };
    let drawn: { input: ScreenInput; tick: number } | null = null;

    let request = requestAnimationFrame(function show(time) {
      request = requestAnimationFrame(show);
      const input = latest.current;
      const { state, live, pace, predictor, own, rival } = input;
      // The frame's own time is evenly spaced, unlike the moment at which this happens to run.
      const now = live ? live.now() - (performance.now() - time) : 0;
      const frame = live
        ? predictor.frame({
            now,
            roundTrip: live.roundTrip(),
            isPlayer: live.seats.length > 0,
            isBigScreen: live.bigScreen === 'here',
          })
        : replay(input, time);
      const count = live && state.world.phase !== 'over' ? Math.ceil(countdownLeft(state, now) / 1000) : 0;
      const isMoving = frame.world.phase === 'playing';
      if (count !== signs.count && !state.paused) soundCount(count);
      if (count !== signs.count || isMoving !== signs.isMoving) {
        signs = { count, isMoving };
        setSigns(signs);
      }

      const tick = frame.world.tick + frame.fraction;
      const isWiped = screen.resize(
        Math.round(box.width * devicePixelRatio),
        Math.round(box.height * devicePixelRatio),
      );
      if (!isWiped && count === 0 && drawn?.input === input && drawn.tick === tick) return;
      drawn = { input, tick };
      const confirmedTick = state.world.tick;
      const isWaiting = count > 0 || state.paused !== null;
      const shadow = rival && { ...rival.frameAt(tick), name: rival.name };
      // A phone that is only a pad has no canvas showing, but its steers are still stamped by these frames.
      if (box.width > 0)
        screen.draw({
          ...frame,
          shadow,
          confirmedTick,
          own,
          isWaiting,
          isPredicted: !!live,
          calm: reducedMotion.matches,
        });
      if (live || (pace > 0 && pace <= FASTEST_HEARD_PACE))
        soundtrack.hear(frame.world, confirmedTick, live?.seats ?? []);
    });
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, []);
  return { back, front, count, isMoving };
}
