import { useState } from 'react';

/** Whether the newest of some things, such as darts, came while we watched. After a load, a rewind or a jump, it is simply there. */
export function useIsFresh(count: number): boolean {
  const [seen, setSeen] = useState({ count, isFresh: false });
  if (seen.count === count) return seen.isFresh;
  const isFresh = count === seen.count + 1;
  setSeen({ count, isFresh });
  return isFresh;
}
