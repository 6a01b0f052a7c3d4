import { itemAt } from '@taproom/rules';
import { seatColour } from '../../../ui/player-name.tsx';
import { PALETTE } from './palette.ts';
import { type Art, type Group, oval, type Shape } from './shape.ts';
import { VESSELS } from './vessels.ts';

const { ink, foam } = PALETTE;
const WIDEST_GAPE = 36;
const HINGE = { x: -4.6, y: -1.2 };

/** How an eater holds itself. */
export interface TankardPose {
  readonly seat: number;
  readonly facesLeft: boolean;
  /** -1 going up, 1 going down, otherwise 0. */
  readonly climb: number;
  /** From 0, shut, to 1. */
  readonly gape: number;
  readonly mood: 'merry' | 'fierce' | 'dazed';
}

const EYES: Readonly<Record<TankardPose['mood'], Shape>> = {
  merry: { d: oval(-1.45, 0, 0.85, 1.25) + oval(1.45, 0, 0.8, 1.2), fill: ink },
  fierce: { d: 'M-2.7 -1.2l2.3 1.2q-.2 1.5 -1.2 1.3t-1.1 -2.5zM2.7 -1.1l-2.1 1.1q.1 1.5 1.1 1.3t1 -2.4z', fill: ink },
  dazed: { d: 'M-2.6 -.9l1.8 1.8m0 -1.8l-1.8 1.8M.7 -.9l1.8 1.8m0 -1.8l-1.8 1.8', stroke: ink, width: 0.7 },
};

/** A seat's eater, which chomps with its lid: a tankard for the first seat, and another vessel for each of the rest. */
export function tankard({ seat, facesLeft, climb, gape, mood }: TankardPose): Group {
  const { body, lid, limbs, crest, marks, face } = itemAt(VESSELS, seat % VESSELS.length);
  const colour = seatColour(seat);
  const thick = (d: string | undefined): Art[] => (d ? [{ d, stroke: colour, width: 1.5 }] : []);
  const head: Art[] = [
    ...thick(crest),
    { d: lid, fill: colour, stroke: ink, width: 0.5 },
    { d: lid, fill: foam, opacity: 0.25 },
    { ...face, parts: [EYES[mood]] },
  ];
  return {
    mirrored: facesLeft,
    turn: climb * 24,
    parts: [
      ...thick(limbs),
      { d: body, fill: colour, stroke: ink, width: 0.5 },
      { d: marks, stroke: ink, width: 0.9, opacity: 0.7 },
      { ...HINGE, turn: -WIDEST_GAPE * gape, parts: [{ x: -HINGE.x, y: -HINGE.y, parts: head }] },
    ],
  };
}
