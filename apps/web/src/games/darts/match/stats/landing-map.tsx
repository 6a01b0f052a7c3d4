import { centreOf, type Dart, WIRES } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { BOARD_RADIUS, svgPoint, withinRim } from '../../board/board-shapes.ts';
import { Dartboard } from '../../board/dartboard.tsx';
import styles from './charts.module.css';
import { markColour } from './seat-mark.tsx';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** How far apart keyed darts in one bed are drawn, in mm, and how far they may spread. */
const FAN = { step: 2.5, most: WIRES.outerBull - WIRES.bull };

/** Where each dart is drawn. Those with no spot fan out around the middle of their bed, so that each is seen. */
function placesOf(darts: readonly Dart[]): string[] {
  const seen = new Map<Dart['hit'], number>();
  return darts.map(({ at, hit }) => {
    if (at) return svgPoint(withinRim(at));
    const count = seen.get(hit) ?? 0;
    seen.set(hit, count + 1);
    const [x, y] = centreOf(hit);
    const reach = Math.min(FAN.most, FAN.step * Math.sqrt(count));
    return svgPoint(
      withinRim([x + reach * Math.cos(count * GOLDEN_ANGLE), y + reach * Math.sin(count * GOLDEN_ANGLE)]),
    );
  });
}

/** A dimmed board with a dot for each of a seat's darts. */
export function LandingMap({ seat, darts }: { readonly seat: number; readonly darts: readonly Dart[] }): ReactNode {
  const dots = placesOf(darts).map((place, order) => ({ place, order }));
  return (
    <Dartboard>
      <circle r={BOARD_RADIUS} fill="#131110" fillOpacity={0.55} />
      <g className={styles.dots} fill={markColour(seat)}>
        {dots.map(({ place, order }) => (
          <circle key={order} r={dots.length > 90 ? 4.5 : 6.5} transform={`translate(${place})`} />
        ))}
      </g>
    </Dartboard>
  );
}
