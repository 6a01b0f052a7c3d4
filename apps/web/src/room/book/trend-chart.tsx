import type { ReactNode } from 'react';
import { meanOf, plotOf, type Sample, TREND_SPAN } from './trend.ts';
import styles from './trend-chart.module.css';
import { countOf, dayOf, figureOf } from './wording.ts';

const percent = (share: number): string => `${share * 100}%`;

interface TrendChartProps {
  readonly title: string;
  /** Oldest first. */
  readonly samples: readonly Sample[];
  readonly colour: string;
}

/** A figure over time on a chalkboard, with its latest, average and best. */
export function TrendChart({ title, samples, colour }: TrendChartProps): ReactNode {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last) return null;
  const values = samples.map(({ value }) => value);
  const { dots, ticks, gamesADot } = plotOf(values);
  const summary = { Latest: last.value, Average: meanOf(values), Best: values.reduce((a, b) => Math.max(a, b)) };
  const description = `${title}: from ${figureOf(first.value)} to ${figureOf(last.value)} over ${countOf(values.length, 'game')}`;
  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <dl>
        {Object.entries(summary).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figureOf(value)}</dd>
          </div>
        ))}
      </dl>
      <svg className={styles.plot} role="img" aria-label={description} style={{ color: colour }}>
        {ticks.map(({ value, y }) => (
          <g key={value}>
            <line x2="100%" y1={percent(y)} y2={percent(y)} />
            <text x="-10" y={percent(y)} dy="0.35em">
              {figureOf(value)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={dots.map(({ x, trendY }) => `${x},${trendY}`).join(' ')} />
        </svg>
        {dots.map(({ x, y }) => (
          <circle key={x} cx={percent(x)} cy={percent(y)} r="3" />
        ))}
      </svg>
      <p className={styles.days}>
        <span>{dayOf(first.time)}</span>
        {dayOf(last.time) !== dayOf(first.time) && <span>{dayOf(last.time)}</span>}
      </p>
      <p>
        Each dot is {gamesADot > 1 ? `${gamesADot} games` : 'a game'}.
        {dots.length > 1 && ` The line averages the last ${TREND_SPAN} dots.`}
      </p>
    </figure>
  );
}
