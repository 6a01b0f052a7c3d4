/** What a player aims with: the crosshair, the name of the bed, and a finger's magnifier. */
import { aimLabel, type Spot } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { BOARD_RADIUS, svgPoint } from '../board/board-shapes.ts';
import { Dartboard } from '../board/dartboard.tsx';
import styles from './oche.module.css';
import { type Sway, swayed } from './steady/drift.ts';
import { SwayRing } from './steady/sway-ring.tsx';
import type { Sight } from './use-sight.ts';

/** How far the magnifier sees around the finger. A drifting sight needs more room. */
const LENS_RADIUS_MM = { still: 28, drifting: 38 };
/** Above this there is no room for the magnifier over the finger, so it goes beside it. */
const LENS_CEILING_MM = 125;
/** A moving sight is lost among the wires unless it is bold, and of a colour that the board lacks. */
const DRIFTING = '#ffe600';

interface SightProps {
  readonly sight: Sight;
  readonly sway: Sway | null;
}

/** The sight, in the board's coordinates, at wherever the hand has carried it. */
export function Crosshair({ sight, sway, size }: SightProps & { readonly size: number }): ReactNode {
  const gap = size / 3;
  const hairs = `M${-size} 0H${-gap}M${gap} 0H${size}M0 ${-size}V${-gap}M0 ${gap}V${size}M0 0h.01`;
  return (
    <>
      {sway && <SwayRing spot={sight.spot} sway={sway} />}
      <g transform={`translate(${svgPoint(swayed(sight.spot, sway))})`} strokeLinecap="round">
        <path d={hairs} stroke="#000" strokeWidth={size / (sway ? 2.4 : 3.2)} />
        <path d={hairs} stroke={sway ? DRIFTING : '#fff'} strokeWidth={size / (sway ? 4.5 : 7)} />
        {sway && <circle r={gap} fill={DRIFTING} stroke="#000" strokeWidth={size / 10} />}
      </g>
    </>
  );
}

function placeAt([x, y]: Spot): CSSProperties {
  return { left: `${50 + (50 * x) / BOARD_RADIUS}%`, top: `${50 - (50 * y) / BOARD_RADIUS}%` };
}

/** Names the bed that is aimed at. A finger hides that bed, so it gets a magnifier too, held clear of it. */
export function SightLabel({ sight, sway }: SightProps): ReactNode {
  const [x, y] = sight.spot;
  const label = <span className={styles.label}>{aimLabel(sight.spot)}</span>;
  if (sight.by !== 'finger') {
    // The label would hide a drifting sight.
    if (sway) return null;
    return (
      <div className={styles.tip} style={placeAt(sight.spot)} aria-hidden>
        {label}
      </div>
    );
  }
  const radius = LENS_RADIUS_MM[sway ? 'drifting' : 'still'];
  const isBeside = y > LENS_CEILING_MM || Math.abs(x) > LENS_CEILING_MM;
  const side = isBeside ? (x < -LENS_RADIUS_MM.still ? 'right' : 'left') : 'above';
  // A weaker hand swings wider, and must still be seen whole when it is calm.
  const seen = Math.max(radius, 1.3 * (sway?.calmReach ?? 0));
  return (
    <div className={styles.lens} style={placeAt(sight.spot)} data-side={side} data-testid="magnifier" aria-hidden>
      <Dartboard viewBox={`${x - seen} ${-y - seen} ${2 * seen} ${2 * seen}`}>
        <Crosshair sight={sight} sway={sway} size={seen / 4.5} />
      </Dartboard>
      {label}
    </div>
  );
}
