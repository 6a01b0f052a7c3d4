/**
 * What each seat drinks from. Colours belong to people, and some pairs look alike to the colour-blind, so every outline
 * differs from every other. All open at the same place: a mouth at y = -1, about ten units wide.
 */
import type { Point } from '@taproom/rules/maze';
import { oval } from './shape.ts';

/** The paths of one eater, facing right. */
export interface Vessel {
  /** Below the mouth. */
  readonly body: string;
  /** Above the mouth. It chomps, and carries the eyes. */
  readonly lid: string;
  /** Thick lines on the body, such as a handle or a stem, and on the lid. */
  readonly limbs?: string;
  readonly crest?: string;
  /** Dark lines across the body. */
  readonly marks: string;
  /** The point between the eyes. */
  readonly face: Point;
}

/** By seat. */
export const VESSELS: readonly Vessel[] = [
  // Tankard
  {
    body: 'M-4.5 -1H5.5L5.9 5.4q0 1.6 -1.6 1.6H-3.3q-1.6 0 -1.6 -1.6z',
    lid: 'M-4.6 -.9C-6.5 -1.2 -6.3 -4.4 -4.1 -4.6C-4.1 -7.2 -1 -7.9 .3 -6.5C1.7 -8.2 4.7 -7.6 5 -5.8C7.6 -5.6 7.8 -1.6 6.1 -.9q-1.1 2 -2.3 0q-1.2 2.2 -2.5 0z',
    limbs: 'M-4 .4h-1.8q-1.9 0 -1.9 2.3t1.9 2.3h1.8',
    marks: 'M-2 1.8V5.2M.5 1.8V5.2M3 1.8V5.2',
    face: { x: 3, y: -3.9 },
  },
  // Cocktail
  {
    body: 'M-7 -1H8L.5 5z',
    lid: 'M-7 -1L.5 -8.6L8 -1z',
    limbs: 'M.5 4V7.4M-2 7.4H3',
    marks: 'M-2.4 1.3H3.4',
    face: { x: 1.2, y: -3.1 },
  },
  // Bottle
  {
    body: 'M-3.7 -1H4.7V7q0 1.2 -1.2 1.2H-2.5q-1.2 0 -1.2 -1.2z',
    lid: 'M-3.7 -1C-3.9 -5.8 -1 -5.2 -1 -6.8V-9.4H2V-6.8C2 -5.2 4.9 -5.8 4.7 -1z',
    marks: 'M-3.2 2.2H4.2M-3.2 5.2H4.2',
    face: { x: 0.9, y: -2.8 },
  },
  // Teapot
  {
    body: 'M-5 -1H5.4Q7.2 -.8 7.4 -3.2H9.4Q9 2.4 5.8 3Q5 5.2 3.4 5.2H-2.6Q-6.4 4.4 -5 -1z',
    lid: `M-4.6 -1C-4.6 -6.4 5.2 -6.4 5.2 -1z${oval(0.3, -6, 1.3)}`,
    limbs: 'M-5 -1.2C-9.8 -3.4 -9.8 3.6 -4.8 3',
    marks: `${oval(-2.2, 1.8, 0.3)}${oval(0.4, 2.8, 0.3)}${oval(3, 1.8, 0.3)}`,
    face: { x: 1.2, y: -2.8 },
  },
  // Boot
  {
    body: 'M-5.4 -1H2.2V2.2Q8.8 2.6 8.8 6.2V7.6H-1V6.6H-2.4V7.6H-5.8z',
    lid: 'M-5.4 -1L-6.4 -7H3.4L2.2 -1z',
    marks: 'M-.8 1H1.4M-.6 2.9H1.6M-5 5.3H8',
    face: { x: -0.4, y: -3.9 },
  },
  // Cornet
  {
    body: 'M-3.8 -1H4.8L.5 9z',
    lid: 'M-4.6 -1C-8.6 -1.4 -7.8 -6 -5 -5.8C-4.6 -10.4 5.6 -10.4 6 -5.8C8.8 -6 9.6 -1.4 5.6 -1z',
    marks: 'M-1.8 .6L1.8 4M2.8 .6L-.8 4',
    face: { x: 2.4, y: -4.4 },
  },
  // Bell
  {
    body: `M-3.8 -1H4.8Q5 3.4 8.6 4.6V6H-7.6V4.6Q-4 3.4 -3.8 -1z${oval(0.5, 7.2, 1.4, 1.2)}`,
    lid: 'M-3.8 -1C-3.8 -6.8 4.8 -6.8 4.8 -1z',
    crest: 'M-1.1 -5.4C-3 -9.6 4 -9.6 2.1 -5.4',
    marks: 'M-4.4 3.9H5.4',
    face: { x: 1.2, y: -2.8 },
  },
  // Cauldron
  {
    body: 'M-7.4 -1H8.4C8.4 6.4 -7.4 6.4 -7.4 -1z',
    lid: 'M-4.6 -1V-5H5.6V-1z',
    limbs: 'M-3.4 3.4L-5.2 7.2M4.4 3.4L6.2 7.2',
    crest: 'M-3.8 -4.6L-5.6 -8M4.8 -4.6L6.6 -8',
    marks: 'M-4.3 .8l1.6 1.4l1.6 -1.4l1.6 1.4l1.6 -1.4l1.6 1.4l1.6 -1.4',
    face: { x: 1.8, y: -3 },
  },
];
