import type { ReactNode } from 'react';
import styles from '../../match/stats/charts.module.css';
import { MarkedName, markColour, SeatMark } from '../../match/stats/seat-mark.tsx';
import { ticksTo } from './race.ts';

const PLOT = { left: 32, right: 310, top: 10, bottom: 160 };
const FEWEST_VISITS = 6;
/** Any more marks than this on a line would run together. */
const MOST_MARKS = 20;

interface RaceChartProps {
  /** For each seat, its start and then what remained after each visit. */
  readonly race: readonly (readonly number[])[];
  readonly names: readonly string[];
}

/** One leg's race to zero, on a chalkboard. */
export function RaceChart({ race, names }: RaceChartProps): ReactNode {
  const highest = Math.max(...race.map(([start = 0]) => start));
  const visits = Math.max(FEWEST_VISITS, ...race.map(({ length }) => length - 1));
  const x = (visit: number): number => PLOT.left + ((PLOT.right - PLOT.left) * visit) / visits;
  const y = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest;
  const stride = Math.ceil(visits / MOST_MARKS);
  const lines = race.map((scores, seat) => ({
    seat,
    scores,
    name: names[seat] ?? '',
    points: scores.map((score, visit) => ({ visit, x: x(visit), y: y(score) })),
  }));
  const inWords = lines.map(({ name, scores }) => `${name}: ${scores.join(', ')}.`).join(' ');
  return (
    <figure className={styles.slate}>
      <svg viewBox="0 0 320 180" role="img" aria-label={`Left after each visit. ${inWords}`}>
        {ticksTo(highest, 6).map((score) => (
          <g key={score}>
            <path className={styles.rule} d={`M${PLOT.left} ${y(score)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(score) + 4} textAnchor="end">
              {score}
            </text>
          </g>
        ))}
        {ticksTo(visits, 10).map((visit) => (
          <text key={visit} x={x(visit)} y={PLOT.bottom + 17} textAnchor="middle">
            {visit || 'Visit'}
          </text>
        ))}
        {lines.map(({ seat, points }) => (
          <g key={seat}>
            <polyline
              className={styles.line}
              stroke={markColour(seat)}
              points={points.map((point) => `${point.x},${point.y}`).join(' ')}
            />
            {points
              .filter(({ visit }) => (points.length - 1 - visit) % stride === 0)
              .map((point) => (
                <SeatMark key={point.visit} seat={seat} x={point.x} y={point.y} />
              ))}
          </g>
        ))}
      </svg>
      <figcaption>
        {lines.map(({ seat, name }) => (
          <MarkedName key={seat} seat={seat} name={name} />
        ))}
      </figcaption>
    </figure>
  );
}
