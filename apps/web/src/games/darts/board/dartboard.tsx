/** A regulation board. Colours are attributes and the numbers are bent wire, so it needs neither CSS nor a font. */
import { NUMBERS, polarSpot, WIRES } from '@taproom/rules/darts';
import { memo, type ReactNode } from 'react';
import { BOARD_RADIUS, BOARD_VIEW_BOX, ring, sector, svgPoint } from './board-shapes.ts';

const BLACK = '#1f1c1a';
const CREAM = '#f0e0b8';
const RED = '#d5312b';
const GREEN = '#17874c';
const STEEL = '#c9c9c2';

const NUMBER_RADIUS = 191;
const DIGIT_ADVANCE = 13.5;
/** Each digit from 0 to 9, in a box 10 wide and 16 high. */
const DIGITS = [
  'M5 0C1 0 0 4 0 8S1 16 5 16 10 12 10 8 9 0 5 0Z',
  'M2 3L6 0V16',
  'M.5 4C.5-1.3 9.5-1.3 9.5 4.2 9.5 8 3 11 0 16H10',
  'M1 0H9L4 6.2C12 5.5 11.5 16 4.8 16 2.8 16 1 15 0 13.5',
  'M7.5 16V0L0 11.5H10.5',
  'M9 0H2L1 7C5 4.5 10 6.5 10 11 10 17 2.5 17.5 0 13.5',
  'M7.5 0C3 2 0 6.5 0 11A5 5 0 0 0 10 11 5 5 0 0 0 0 11',
  'M0 0H10L3.5 16',
  'M5 7A4 3.5 0 0 1 5 0 4 3.5 0 0 1 5 7 4.8 4.5 0 0 0 5 16 4.8 4.5 0 0 0 5 7',
  'M2.5 16C7 14 10 9.5 10 5A5 5 0 0 0 0 5 5 5 0 0 0 10 5',
];

/** Every other wedge between two radii. The 20 is even, and dark. */
function alternate(parity: 0 | 1, inner: number, outer: number): string {
  return NUMBERS.map((_, wedge) => (wedge % 2 === parity ? sector(wedge, inner, outer) : '')).join('');
}

function scoringRings(parity: 0 | 1): string {
  return alternate(parity, WIRES.trebleIn, WIRES.trebleOut) + alternate(parity, WIRES.doubleIn, WIRES.doubleOut);
}

function spoke(wedge: number): string {
  return `M${svgPoint(polarSpot(WIRES.outerBull, wedge + 0.5))}L${svgPoint(polarSpot(WIRES.doubleOut + 5, wedge + 0.5))}`;
}

function WireNumber({ number, wedge }: { readonly number: number; readonly wedge: number }): ReactNode {
  const tens = Math.floor(number / 10);
  const shift = tens ? DIGIT_ADVANCE / 2 : 0;
  return (
    <g transform={`translate(${svgPoint(polarSpot(NUMBER_RADIUS, wedge))}) scale(1.1) translate(-5 -8)`}>
      {tens > 0 && <path d={DIGITS[tens]} transform={`translate(${-shift})`} />}
      <path d={DIGITS[number % 10]} transform={`translate(${shift - (tens === 1 ? 1.5 : 0)})`} />
    </g>
  );
}

const Face = memo(function Face(): ReactNode {
  const spider = Object.values(WIRES).map(ring).join('') + NUMBERS.map((_, wedge) => spoke(wedge)).join('');
  return (
    <g>
      <circle r={BOARD_RADIUS} fill="#54361d" />
      <circle r={BOARD_RADIUS - 3} fill="#131110" />
      <circle r={BOARD_RADIUS - 7} fill="none" stroke={STEEL} strokeOpacity={0.45} strokeWidth={1} />
      <circle r={WIRES.doubleOut} fill={BLACK} />
      <path d={alternate(1, WIRES.outerBull, WIRES.doubleIn)} fill={CREAM} />
      <path d={scoringRings(0)} fill={RED} />
      <path d={scoringRings(1)} fill={GREEN} />
      <circle r={WIRES.outerBull} fill={GREEN} />
      <circle r={WIRES.bull} fill={RED} />
      <g fill="none" strokeLinecap="round" strokeLinejoin="round">
        <path d={spider} stroke="#000" strokeOpacity={0.35} strokeWidth={1.1} transform="translate(.35 .55)" />
        <path d={spider} stroke={STEEL} strokeWidth={0.7} />
        <g stroke="#f3eee2" strokeWidth={2.1}>
          {NUMBERS.map((number, wedge) => (
            <WireNumber key={number} number={number} wedge={wedge} />
          ))}
        </g>
      </g>
    </g>
  );
});

interface DartboardProps {
  /** The part to show, in mm; the whole board by default. */
  readonly viewBox?: string;
  /** Drawn over the board, in its coordinates. */
  readonly children?: ReactNode;
}

/** The board, filling the box it is given. */
export function Dartboard({ viewBox = BOARD_VIEW_BOX, children }: DartboardProps): ReactNode {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={viewBox} role="img" aria-label="Dartboard">
      <Face />
      {children}
    </svg>
  );
}
