import type { SimulationResult, SimulationSpec } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { MarkedName, markColour } from '../../match/stats/seat-mark.tsx';
import { STRATEGY_NOTES } from './draft.ts';
import styles from './simulator.module.css';

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Each player's share of the legs, with its confidence interval, and their average. */
export function Standings({
  settings,
  result,
}: {
  readonly settings: SimulationSpec;
  readonly result: SimulationResult;
}): ReactNode {
  const rows = result.players.map((player, seat) => ({ ...player, seat, entry: settings.players[seat] }));
  return (
    <>
      <ul className="stack" aria-label="Wins">
        {rows.map(({ seat, name, wins, share, average, interval: [low, high], entry }) => (
          <li key={seat} className={styles.standing}>
            <div className={styles.spread}>
              <MarkedName seat={seat} name={name} />
              {percent(share)}
            </div>
            <svg aria-hidden="true">
              <rect width={percent(share)} height="100%" fill={markColour(seat)} />
              <line x1={percent(low)} x2={percent(high)} y1="50%" y2="50%" />
              <line x1={percent(low)} x2={percent(low)} y1="15%" y2="85%" />
              <line x1={percent(high)} x2={percent(high)} y1="15%" y2="85%" />
            </svg>
            <p className={styles.facts}>
              <span>
                Won <b>{wins.toLocaleString('en')}</b>
              </span>
              <span>
                Chance <b>{`${percent(low)} to ${percent(high)}`}</b>
              </span>
              <span>
                Average <b>{average.toFixed(1)}</b>
              </span>
              {entry && <span>{`${STRATEGY_NOTES[entry.strategy].label}, ±${entry.sigma} mm`}</span>}
            </p>
          </li>
        ))}
      </ul>
      <p className="hint">
        The winner took {result.meanTurns.toFixed(2)} visits a leg. Each chance is a 95% confidence interval, which more
        legs narrow. Averages are for three darts.
        {result.unfinished > 0 &&
          ` Legs that nobody could finish went to nearest the bull: ${result.unfinished.toLocaleString('en')}.`}
      </p>
    </>
  );
}
