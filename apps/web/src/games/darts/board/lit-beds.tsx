import { type Bed, type LiveBed, NUMBERS, scoreOf, WIRES } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { bedOutline, ring, sector } from './board-shapes.ts';

const OUTLINES: Readonly<Record<LiveBed['use'], string>> = { advance: '#ffffff', score: '#ffc94d', harm: '#ff5a4a' };

/** The whole of a bed: both parts of a single, and the outer bull without the bull. */
function areaOf(bed: Bed): string {
  if (bed === '25') return bedOutline(bed) + ring(WIRES.bull);
  if (!bed.startsWith('S')) return bedOutline(bed);
  return bedOutline(bed) + sector(NUMBERS.indexOf(scoreOf(bed).number), WIRES.outerBull, WIRES.trebleIn);
}

/** Shades all of the board but these beds, and outlines each by what it would do. It needs no CSS. */
export function LitBeds({ beds }: { readonly beds: readonly LiveBed[] }): ReactNode {
  if (beds.length === 0) return null;
  return (
    <g
      data-testid="lit-beds"
      data-beds={beds.map(({ bed }) => bed).join(' ')}
      fillRule="evenodd"
      strokeLinejoin="round"
    >
      <path d={ring(WIRES.doubleOut) + beds.map(({ bed }) => areaOf(bed)).join('')} fill="#0c0a09" fillOpacity={0.58} />
      {beds.map(({ bed, use }) => (
        <path
          key={bed}
          d={areaOf(bed)}
          fill={OUTLINES[use]}
          fillOpacity={use === 'advance' ? 0.1 : 0.3}
          stroke={OUTLINES[use]}
          strokeWidth={1.6}
        />
      ))}
    </g>
  );
}
