import { useState } from 'react';

/** Whether the newest dart was thrown while we watched. After a load, a rewind or a jump, it is simply there. */
export function useJustThrown(dartCount: number): boolean {
  const [seen, setSeen] = useState({ dartCount, isFresh: false });
  if (seen.dartCount === dartCount) return seen.isFresh;
  const isFresh = dartCount === seen.dartCount + 1;
  setSeen({ dartCount, isFresh });
  return isFresh;
}
