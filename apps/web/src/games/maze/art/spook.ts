import { PALETTE } from './palette.ts';
import { type Art, type Group, oval } from './shape.ts';

const { ink, foam, sheet, fright } = PALETTE;

/** Ghosts are white, which no player is, and are told apart by their hats: a topper, a witch's hat, a bowler and a nightcap. */
const HATS: readonly (readonly Art[])[] = [
  [
    { d: 'M-2.9 0L-3.4 -5H3.4L2.9 0z', fill: '#d8453a' },
    { d: 'M-3 -1.4H3', stroke: ink, width: 1 },
    { d: 'M-4.9 0H4.9', stroke: '#d8453a', width: 1.5 },
  ],
  [
    { d: 'M-3.2 0L-1.2 -4L-3.4 -5.6L1 -5.2L3.2 0z', fill: '#9466f0' },
    { d: 'M-2.4 -1.3H2.4', stroke: PALETTE.flame, width: 0.9 },
    { d: 'M-5.6 .2H5.6', stroke: '#9466f0', width: 1.4 },
  ],
  [
    { d: 'M-3.5 0C-3.7 -5.4 3.7 -5.4 3.5 0z', fill: '#2aa37a' },
    { d: 'M-3.1 -1.2H3.1', stroke: ink, width: 0.8 },
    { d: 'M-5 -.5Q-4.6 .2 -3 .2H3Q4.6 .2 5 -.5', stroke: '#2aa37a', width: 1.3 },
  ],
  [
    { d: 'M3.9 0C3.4 -6 -4.6 -6 -6.4 -1L-3.4 -2L-3.9 0z', fill: '#3f8ae0' },
    { d: 'M-3.9 .1H3.9', stroke: foam, width: 1.4 },
    { d: oval(-6.4, -0.4, 1.2), fill: foam },
  ],
];

const FLUTTER_FRAMES = 8;

/** A round head that trails off in a wisp, at each stage of the wisp's flutter. */
const BODIES = Array.from({ length: FLUTTER_FRAMES }, (_, frame) => {
  const sway = Math.sin((frame / FLUTTER_FRAMES) * 2 * Math.PI);
  const tip = (4.6 + sway * 1.6).toFixed(2);
  return `M-4.7 0C-4.7 -7 6.1 -7 6.1 0C6.1 5 2.4 7.3 -1.6 7.2Q-5.6 7.2 -7.8 ${tip}C-5 5 -4.7 2.6 -4.7 0z`;
});

const FACE: Art = {
  d: oval(-0.3, -0.2, 1.15, 1.7) + oval(3.3, -0.2, 1.1, 1.7) + oval(1.5, 3.5, 0.95, 1.15),
  fill: ink,
};
const WINCE = 'M-1.8 -1.3l2 1.2l-2 1.2M4.2 -1.3l-2 1.2l2 1.2M-.4 4q1.6 -1.7 3.2 0';

/** How a spook holds itself. */
export interface SpookPose {
  readonly ghost: number;
  readonly facesLeft: boolean;
  /** -1 going up, 1 going down, otherwise 0. */
  readonly climb: number;
  /** Counts up as its wisp flutters. */
  readonly flutter: number;
  /** `rallying` is the flash that warns of a fright's end. Of an `eaten` spook, only the hat is left to fly home. */
  readonly mood: 'hunting' | 'frightened' | 'rallying' | 'eaten';
}

/** A ghost. */
export function spook({ ghost, facesLeft, climb, flutter, mood }: SpookPose): Group {
  const hat = HATS[ghost % HATS.length] ?? [];
  const d = BODIES[Math.floor(flutter) % FLUTTER_FRAMES] ?? '';
  if (mood === 'eaten') return { mirrored: facesLeft, y: 2, turn: Math.sin(flutter) * 18, parts: hat };
  if (mood === 'hunting') {
    const face = { y: climb * 0.9, parts: [FACE] };
    const worn = { x: 0.2, y: -4, turn: -8, scale: 0.92, parts: hat };
    return { mirrored: facesLeft, y: 0.4, parts: [{ d, fill: sheet, stroke: ink, width: 0.5 }, face, worn] };
  }
  const isLit = mood === 'rallying';
  return {
    mirrored: facesLeft,
    y: 0.8,
    scale: 0.86,
    parts: [
      { d, fill: isLit ? sheet : fright, stroke: '#b9c6ff', width: 0.9 },
      { d: WINCE, stroke: isLit ? ink : sheet, width: 0.9 },
      { x: -1.8, y: -6.4, turn: -28, scale: 0.7, parts: hat },
    ],
  };
}
