import type { DartsOptions, DartsSeatOptions } from '@taproom/rules/darts';
import { useEffect, useRef, useState } from 'react';
import type { HandicapsProps } from '../../../game-module.ts';
import { type Plan, planFor, type Seat } from './plan.ts';

/** What x01's handicaps are set from. */
export type EvenProps = HandicapsProps<DartsOptions, DartsSeatOptions>;

/** "Even it up" as it stands. */
export interface EveningUp {
  /** The plan in force. Null once a seat, a skill, a start or a rule has changed. */
  readonly plan: Plan | null;
  readonly isWorking: boolean;
  readonly problem: string | null;
  /** Whether this page knows the starts from before. */
  readonly remembers: boolean;
  evenUp(): Promise<void>;
  /** Brings back the starts from before, or else clears them. */
  putBack(): void;
}

function isInForce({ sides }: Plan, seats: readonly Seat[]): boolean {
  const startOf = ({ id }: Seat): number | null | undefined => seats.find((seat) => seat.id === id)?.options.start;
  return sides.every((side) => side.seats.every((seat) => startOf(seat) === side.start));
}

/** Works out even starts, gives them to the seats, and remembers those that they replace. */
export function useEveningUp({ options, seats, onChange, fetchFigures }: EvenProps): EveningUp {
  const lineUp = JSON.stringify([options, seats.map((seat) => [seat.id, seat.bot, { ...seat.options, start: null }])]);
  const [made, setMade] = useState<{ readonly lineUp: string; readonly plan: Plan } | null>(null);
  const [before, setBefore] = useState<readonly Seat[] | null>(null);
  const [isWorking, setWorking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const asking = useRef<AbortController | null>(null);
  // A plan for another line-up, or for a lobby that has closed, must not be applied.
  useEffect(() => () => asking.current?.abort(new Error('The players or the rules changed. Try again.')), [lineUp]);

  async function evenUp(): Promise<void> {
    if (asking.current) return;
    asking.current = new AbortController();
    const { signal } = asking.current;
    setWorking(true);
    setProblem(null);
    try {
      const plan = await planFor(options, seats, options.throws === 'board' ? await fetchFigures() : [], signal);
      signal.throwIfAborted();
      setBefore((kept) => kept ?? seats);
      await Promise.all(
        plan.sides.flatMap((side) => side.seats.map(({ id }) => onChange?.(id, { start: side.start }))),
      );
      setMade({ lineUp, plan });
    } catch (error) {
      setProblem((error as Error).message);
    }
    asking.current = null;
    setWorking(false);
  }

  function putBack(): void {
    for (const { id } of seats)
      void onChange?.(id, { start: before?.find((seat) => seat.id === id)?.options.start ?? null });
    setBefore(null);
    setProblem(null);
  }

  const plan = made?.lineUp === lineUp && isInForce(made.plan, seats) ? made.plan : null;
  return { plan, isWorking, problem, remembers: before !== null, evenUp, putBack };
}
