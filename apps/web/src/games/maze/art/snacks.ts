/** What there is to eat: the lanterns that frighten spooks, and a bar snack for each level. */
import { PALETTE } from './palette.ts';
import { type Art, oval } from './shape.ts';

const { brass, flame, foam, ink } = PALETTE;

/** A power pellet. */
export const LANTERN: readonly Art[] = [
  { d: oval(0, -5, 1.3), stroke: brass, width: 0.7 },
  { d: 'M-2.4 -2.4H2.4Q4.2 .8 2.4 4H-2.4Q-4.2 .8 -2.4 -2.4z', fill: flame },
  { d: 'M0 -1.3C2.6 1.4 1.5 3 0 3S-2.6 1.4 0 -1.3z', fill: '#fffdf4' },
  { d: 'M-3.1 -2.2L-1.4 -4.1H1.4L3.1 -2.2zM-2.7 3.8H2.7L3.2 5.2H-3.2z', fill: brass },
];

const APPLE: readonly Art[] = [
  { d: 'M0 -3C6 -6.5 8 3.5 2 5.8Q0 5 -2 5.8C-8 3.5 -6 -6.5 0 -3z', fill: '#9fd04e' },
  { d: 'M0 -2.6Q0 -5 1.6 -6.2', stroke: brass, width: 1 },
  { d: 'M-3.4 .6Q-3.6 -1.4 -2 -1.8', stroke: foam, width: 0.9, opacity: 0.7 },
];
const PRETZEL: readonly Art[] = [
  { d: 'M-3.6 4.4L1.6 -2.6C5.6 -7 9 4 0 4C-9 4 -5.6 -7 -1.6 -2.6L3.6 4.4', stroke: '#d98a3d', width: 2 },
  { d: 'M-4.6 -2.4h.1M4.4 -2.8h.1M0 4h.1M5 1.4h.1M-5 1.4h.1', stroke: foam, width: 0.8 },
];
const CHEESE: readonly Art[] = [
  { d: 'M-6 -.4L2.4 -5Q5.6 -4 6 -1.2z', fill: '#ffe48f' },
  { d: 'M-6 -.4L6 -1.2V4.2L-6 5z', fill: '#f5c242' },
  { d: oval(-3, 2.4, 1.1) + oval(1, 1, 0.8) + oval(3.6, 2.4, 1), fill: '#c48a1c' },
];
const EGG: readonly Art[] = [
  { d: oval(0, 0, 5.2, 6), fill: '#b8692f' },
  { d: oval(0, 0, 3.6, 4.4), fill: foam },
  { d: oval(0, 0.6, 2), fill: '#f7a823' },
];
const SAUSAGE: readonly Art[] = [
  { d: 'M-4.4 -3Q-3 4 4.4 3', stroke: '#cf5b3c', width: 4.4 },
  { d: 'M-4.4 -.6l1.8 -.9M-2.4 2.4l1.4 -1.4M1 4l.5 -1.9', stroke: ink, width: 0.7, opacity: 0.6 },
];
const PIE: readonly Art[] = [
  { d: 'M-5.6 0H5.6L4.4 5H-4.4z', fill: '#b8692f' },
  { d: 'M-6 .2C-5 -6 5 -6 6 .2z', fill: '#edb565', stroke: '#edb565', width: 1.4 },
  { d: 'M-2.2 -2.6l-.6 1.4M0 -3v1.6M2.2 -2.6l.6 1.4', stroke: '#8a4429', width: 0.8 },
];
const BOTTLE: readonly Art[] = [
  { d: 'M-1.1 -6H1.1V-3Q3 -2 3 0V6.4H-3V0Q-3 -2 -1.1 -3z', fill: '#3fae74' },
  { d: 'M-3 .8H3V4.4H-3zM-1.3 -7H1.3V-5H-1.3z', fill: flame },
];
const CUP: readonly Art[] = [
  { d: 'M-3.6 -4H-5.8Q-6 0 -2.6 .2M3.6 -4H5.8Q6 0 2.6 .2M0 1V5M-2.8 5.4H2.8', stroke: brass, width: 1.3 },
  { d: 'M-4 -5.6H4C4 4.4 -4 4.4 -4 -5.6z', fill: flame },
];

/** The fruit of each rank, from the cheapest. */
export function snack(rank: number): readonly Art[] {
  return [APPLE, PRETZEL, CHEESE, EGG, SAUSAGE, PIE, BOTTLE][rank] ?? CUP;
}
