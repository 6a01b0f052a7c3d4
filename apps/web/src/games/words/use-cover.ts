import { useState } from 'react';

/** The cover over a rack on a screen that several people play on. */
export interface Cover {
  readonly isShared: boolean;
  readonly isCovered: boolean;
  /** Null while the rack must stay covered. */
  readonly uncover: (() => void) | null;
}

/** Covers the rack whenever it becomes another seat's, and while the screen is lent to someone else for a vote. */
export function useCover(seatsHeld: number, seat: number | undefined, isLent: boolean): Cover {
  // A screen stays shared after a seat is given up, since that player can still see it.
  const [wasShared, setShared] = useState(false);
  if (seatsHeld > 1 && !wasShared) setShared(true);
  const isShared = wasShared || seatsHeld > 1;
  const [uncovered, setUncovered] = useState<number>();
  if (uncovered !== undefined && (uncovered !== seat || isLent)) setUncovered(undefined);
  return {
    isShared,
    isCovered: isShared && (uncovered !== seat || isLent),
    uncover: isLent ? null : () => setUncovered(seat),
  };
}
