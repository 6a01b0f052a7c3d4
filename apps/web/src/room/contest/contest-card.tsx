import type { ReactNode } from 'react';

/** The room's contest, with what this person can do about it. */
export default function ContestCard(): ReactNode {
  return null;
}
