import type { Spot } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { svgPoint } from '../../board/board-shapes.ts';
import type { Sway } from './drift.ts';
import styles from './steady.module.css';

/** Marks the spot that is held, and rings the sight's swing. The ring is solid and green while the hand is calm. */
export function SwayRing({ spot, sway }: { readonly spot: Spot; readonly sway: Sway }): ReactNode {
  return (
    <g className={styles.ring} transform={`translate(${svgPoint(spot)})`} data-stage={sway.stage}>
      <circle className={styles.shade} r={sway.reach} />
      <circle className={styles.edge} r={sway.reach} pathLength={96} />
      <circle className={styles.held} r={2.2} />
    </g>
  );
}
