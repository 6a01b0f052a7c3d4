import { type ReactNode, useEffect, useReducer } from 'react';

const TICK_MS = 250;

/** Minutes and seconds, as a clock shows them. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Draws the component again a few times a second while `running`. */
export function useTicking(running: boolean): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(redraw, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}

/** The time left until a deadline, by the server's clock. */
export function Countdown({ deadline, now }: { readonly deadline: number; readonly now: () => number }): ReactNode {
  useTicking(true);
  return (
    <span role="timer" aria-label="Time left in this turn" style={{ fontVariantNumeric: 'tabular-nums' }}>
      {formatClock(deadline - now())}
    </span>
  );
}
