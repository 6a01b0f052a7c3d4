import type { SimulationResult } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import charts from '../../match/stats/charts.module.css';
import { MarkedName, markColour } from '../../match/stats/seat-mark.tsx';
import { ticksTo } from '../analysis/race.ts';
import { type Bar, finishBars } from './finish-bars.ts';
import styles from './simulator.module.css';

const PLOT = { left: 38, right: 314, top: 8, bottom: 130 };
const MOST_LABELS = 8;

interface PlotProps {
  readonly seat: number;
  readonly name: string;
  readonly bars: readonly Bar[];
  /** The top of the scale, which all the plots share. */
  readonly tallest: number;
}

function Plot({ seat, name, bars, tallest }: PlotProps): ReactNode {
  const width = (PLOT.right - PLOT.left) / bars.length;
  const y = (legs: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * legs) / tallest;
  const peak = bars.reduce((best, bar) => (bar.legs > best.legs ? bar : best));
  const inWords = peak.legs > 0 ? `most often ${peak.label} darts` : 'no finishes';
  const stride = Math.ceil(bars.length / MOST_LABELS);
  return (
    <figure className={charts.slate}>
      <svg viewBox="0 0 320 150" role="img" aria-label={`${name}: ${inWords}`}>
        {ticksTo(tallest, 4).map((legs) => (
          <g key={legs}>
            <path className={charts.rule} d={`M${PLOT.left} ${y(legs)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(legs) + 4} textAnchor="end">
              {legs.toLocaleString('en', { notation: 'compact' })}
            </text>
          </g>
        ))}
        {bars.map(({ from, label, legs }, index) => (
          <g key={from} transform={`translate(${PLOT.left + index * width})`}>
            <rect x={width * 0.1} width={width * 0.8} y={y(legs)} height={y(0) - y(legs)} fill={markColour(seat)}>
              <title>{`${label} darts: ${legs.toLocaleString('en')}`}</title>
            </rect>
            {index % stride === 0 && (
              <text x={width / 2} y={PLOT.bottom + 16} textAnchor="middle">
                {from}
              </text>
            )}
          </g>
        ))}
      </svg>
      <figcaption>
        <MarkedName seat={seat} name={name} />
        {inWords}
      </figcaption>
    </figure>
  );
}

/** How many darts each player's wins took, on one scale. */
export function FinishPlots({ result }: { readonly result: SimulationResult }): ReactNode {
  const bars = finishBars(result.finishingDarts);
  const plots = result.players.map(({ name }, seat) => ({ name, seat, bars: bars[seat] ?? [] }));
  const tallest = Math.max(1, ...bars.flat().map(({ legs }) => legs));
  return (
    <section className="card stack">
      <h2>Darts to finish</h2>
      <p className="hint">Legs won, by the darts that they took.</p>
      <div className={styles.plots}>
        {plots.map((plot) => (
          <Plot key={plot.seat} {...plot} tallest={tallest} />
        ))}
      </div>
    </section>
  );
}
