import { centreOf, type Dart, intendedSpot, type Spot } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { seatColour } from '../../../ui/player-name.tsx';
import { svgPoint, withinRim } from './board-shapes.ts';
import styles from './stuck-darts.module.css';

/** Degrees from upright. Each dart leans its own way, so that a tight group can be told apart. */
const LEANS = [152, 205, 178, 128, 230, 165, 192, 140];
const ASIDE_MM = [0, -5, 5];

/** A dart in the board. Its key differs from that of every other dart in the game. */
export interface StuckDart {
  readonly key: string;
  readonly seat: number;
  readonly dart: Dart;
}

interface StuckDartsProps {
  readonly darts: readonly StuckDart[];
  /** Whether the last of them flies in. */
  readonly isFresh: boolean;
}

/** A dart from the keypad has only a bed. It goes near the middle, a little to one side of the other darts. */
function spotOf({ at, hit }: Dart, index: number): Spot {
  if (at) return at;
  const [x, y] = centreOf(hit);
  const radius = Math.hypot(x, y);
  const aside = ASIDE_MM[index] ?? 0;
  return radius === 0 ? [aside, 0] : [x + (aside * y) / radius, y - (aside * x) / radius];
}

/** The darts in the board, each joined to the spot it was aimed at, if that is known. */
export function StuckDarts({ darts, isFresh }: StuckDartsProps): ReactNode {
  return darts.map(({ key, seat, dart }, index) => {
    const spot = spotOf(dart, index);
    const at = svgPoint(withinRim(spot));
    const aim = svgPoint(withinRim(intendedSpot(dart) ?? spot));
    // Low darts lean upwards, to stay on the board.
    const lean = (LEANS[index] ?? 0) + (spot[1] < -140 ? 180 : 0);
    return (
      <g
        key={key}
        className={isFresh && index === darts.length - 1 ? styles.fresh : undefined}
        color={seatColour(seat)}
      >
        {at !== aim && (
          <g className={styles.aim} fill="none" strokeLinecap="round">
            <path d={`M${aim}L${at}`} stroke="#000" strokeOpacity={0.5} strokeWidth={2.4} />
            <path d={`M${aim}L${at}`} stroke="currentColor" strokeWidth={1.2} strokeDasharray="1 3" />
            <g transform={`translate(${aim})`}>
              <path d="M-3-3L3 3M3-3L-3 3" stroke="#000" strokeOpacity={0.7} strokeWidth={3.2} />
              <path d="M-3-3L3 3M3-3L-3 3" stroke="currentColor" strokeWidth={1.5} />
            </g>
          </g>
        )}
        <g transform={`translate(${at})`}>
          <circle className={styles.ripple} r={22} fill="none" stroke="currentColor" strokeWidth={3} />
          <g className={styles.flight}>
            <g transform={`rotate(${lean})`}>
              <DartShape />
            </g>
          </g>
        </g>
      </g>
    );
  });
}

/** A dart with its point at the origin and its flight above. */
function DartShape(): ReactNode {
  return (
    <g className={styles.quiver} stroke="#15110d" strokeWidth={0.9} strokeLinejoin="round">
      <path d="M0 0L-4-26-13-41-11-52-1-46Z" fill="#000" fillOpacity={0.28} stroke="none" transform="rotate(-9)" />
      <path d="M0 0L-1-10H1Z" fill="#fff" />
      <path d="M-1.3-25V-38H1.3V-25Z" fill="currentColor" />
      <rect x={-2.6} y={-26} width={5.2} height={17} rx={2.4} fill="#d8d9d6" />
      <path d="M-2.6-14H2.6M-2.6-17.5H2.6M-2.6-21H2.6" strokeWidth={0.6} />
      <path d="M0-33L-9-43-8-54 0-50 8-54 9-43Z" fill="currentColor" />
      <path d="M0-33L9-43 8-54 0-50Z" fill="#000" fillOpacity={0.2} />
      <circle r={2.6} fill="currentColor" strokeWidth={1.2} />
    </g>
  );
}
