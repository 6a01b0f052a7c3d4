import { seatColour } from '../../../ui/player-name.tsx';
import { PALETTE } from './palette.ts';
import { type Group, oval, type Shape } from './shape.ts';

const { ink, foam } = PALETTE;
const WIDEST_GAPE = 36;

/** Drawn as strokes, since the server's pictures can count on no font. */
const NUMERALS = [
  'M-1 -1.1L.3 -2V2',
  'M-1.3 -1.1C-1 -2.5 1.5 -2.3 1.2 -.7C1 .2 -.6 1 -1.3 2H1.4',
  'M-1.2 -1.6C.9 -2.9 2.2 -.3 -.1 -.1C2.4 0 1.2 3 -1.3 1.6',
  'M.7 2V-2L-1.5 .9H1.6',
  'M1.2 -2H-.9L-1.1 -.3C2.1 -1.2 2 3 -1.3 1.7',
];

/** A seat's number, about four units tall. */
export function numeral(seat: number): Shape {
  return { d: NUMERALS[seat] ?? '', stroke: ink, width: 1.1 };
}

/** How a tankard holds itself. */
export interface TankardPose {
  readonly seat: number;
  readonly numbered: boolean;
  readonly facesLeft: boolean;
  /** -1 going up, 1 going down, otherwise 0. */
  readonly climb: number;
  /** From 0, shut, to 1. */
  readonly gape: number;
  readonly mood: 'merry' | 'fierce' | 'dazed';
}

const EYES: Readonly<Record<TankardPose['mood'], Shape>> = {
  merry: { d: oval(6.2, -2.7, 0.85, 1.25) + oval(9.1, -2.6, 0.8, 1.2), fill: ink },
  fierce: { d: 'M5 -3.9l2.3 1.2q-.2 1.5 -1.2 1.3t-1.1 -2.5zM10.4 -3.8l-2.1 1.1q.1 1.5 1.1 1.3t1 -2.4z', fill: ink },
  dazed: { d: 'M5 -3.5l1.8 1.8m0 -1.8l-1.8 1.8M8.3 -3.5l1.8 1.8m0 -1.8l-1.8 1.8', stroke: ink, width: 0.7 },
};

const HEAD: Shape = {
  d: 'M0 .3C-1.9 0 -1.7 -3.2 .5 -3.4C.5 -6 3.6 -6.7 4.9 -5.3C6.3 -7 9.3 -6.4 9.6 -4.6C12.2 -4.4 12.4 -.4 10.7 .3q-1.1 2 -2.3 0q-1.2 2.2 -2.5 0z',
  fill: foam,
  stroke: ink,
  width: 0.5,
};

/** The eater: a tankard that chomps with its head of foam. */
export function tankard({ seat, numbered, facesLeft, climb, gape, mood }: TankardPose): Group {
  const colour = seatColour(seat);
  return {
    mirrored: facesLeft,
    turn: climb * 24,
    parts: [
      { d: 'M-4 .4h-1.5q-1.7 0 -1.7 2.2t1.7 2.2h1.5', stroke: colour, width: 1.5 },
      { d: 'M-4.5 -1H5.5L5.9 5.4q0 1.6 -1.6 1.6H-3.3q-1.6 0 -1.6 -1.6z', fill: colour, stroke: ink, width: 0.5 },
      { d: 'M-4.5 -1H-2.7V7h-.6q-1.6 0 -1.6 -1.6z', fill: ink, opacity: 0.16 },
      { d: 'M4.2 1.2V5.2', stroke: foam, width: 0.8, opacity: 0.65 },
      { d: oval(0.5, -1, 5, 1), fill: '#6b2a10' },
      numbered
        ? { x: 0.6, y: 3.6, mirrored: facesLeft, parts: [numeral(seat)] }
        : { d: 'M-1 2V5.2M1.6 2V5.2', stroke: ink, width: 0.8, opacity: 0.25 },
      { x: -4.6, y: -1.2, turn: -WIDEST_GAPE * gape, parts: [HEAD, EYES[mood]] },
    ],
  };
}
