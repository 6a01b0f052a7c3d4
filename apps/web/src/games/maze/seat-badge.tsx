import type { World } from '@taproom/rules/maze';
import { memo, type ReactNode } from 'react';
import { seatTag } from './art/cast.ts';
import { Badge } from './art/figure.tsx';
import { spook } from './art/spook.ts';
import { tankard } from './art/tankard.ts';

const UPRIGHT = { facesLeft: false, climb: 0 } as const;

interface SeatBadgeProps {
  /** Null for a ghost that nobody steers. */
  readonly seat: number | null;
  /** The ghost's index, or -1 for an eater. */
  readonly ghost?: number;
}

/** The index of the ghost that a seat steers, or -1. */
export function ghostOf({ ghosts }: World, seat: number): number {
  return ghosts.findIndex((ghost) => ghost.seat === seat);
}

/** A character just as it looks in the maze. */
export const SeatBadge = memo(function SeatBadge({ seat, ghost = -1 }: SeatBadgeProps): ReactNode {
  if (ghost < 0) return <Badge art={tankard({ ...UPRIGHT, seat: seat ?? 0, gape: 0.2, mood: 'merry' })} />;
  const body = spook({ ...UPRIGHT, ghost, flutter: 0, mood: 'hunting' });
  return <Badge art={{ y: -0.4, parts: seat === null ? [body] : [body, seatTag(seat)] }} />;
});
