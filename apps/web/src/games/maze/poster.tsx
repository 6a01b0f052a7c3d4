import type { ReactNode } from 'react';
import { Figure } from './art/figure.tsx';
import { BRICK, PALETTE } from './art/palette.ts';
import { type Art, oval } from './art/shape.ts';
import { LANTERN } from './art/snacks.ts';
import { spook } from './art/spook.ts';
import { tankard } from './art/tankard.ts';

const WALLS = 'M-8 -4H40V7H-8zM64 -4H90V7H64zM-8 43H12V54H-8zM36 43H90V54H36z';
const { top, rim, side, mortar } = BRICK;
const CHASING = { facesLeft: false, climb: 0, mood: 'hunting' } as const;

const SCENE: readonly Art[] = [
  { d: 'M0 0H80V50H0z', fill: PALETTE.flagstone },
  ...[13, 10, 7].map((radius) => ({ d: oval(70, 26, radius), fill: PALETTE.flame, opacity: 0.08 })),
  { y: 1.5, parts: [{ d: WALLS, stroke: side, width: 5 }] },
  { d: WALLS, stroke: rim, width: 5 },
  { d: WALLS, fill: top, stroke: top, width: 3.4 },
  {
    d: 'M0 4H40M64 4H80M0 46H12M36 46H80M8 0v4m12 0V0m12 0v4m40 0V0M14 4v4m12 0V4M6 46v4m38 0v-4m12 0v4m12 0v-4M50 42v4m12 0v-4m12 0v4',
    stroke: mortar,
    width: 0.5,
  },
  { d: oval(59.5, 26, 1.2) + oval(52, 11, 1.2) + oval(52, 3, 1.2) + oval(24, 46, 1.2), fill: PALETTE.crumb },
  { x: 70, y: 26, parts: LANTERN },
  { x: 10, y: 26, parts: [spook({ ...CHASING, ghost: 1, flutter: 2 })] },
  { x: 26, y: 25, parts: [spook({ ...CHASING, ghost: 0, flutter: 6 })] },
  {
    x: 47,
    y: 26,
    scale: 1.2,
    parts: [tankard({ seat: 0, facesLeft: false, climb: 0, gape: 0.8, mood: 'merry' })],
  },
];

/** The picture on the game's card. */
export function MazePoster(): ReactNode {
  return (
    <svg viewBox="0 0 80 50" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Figure art={{ parts: SCENE }} />
    </svg>
  );
}
