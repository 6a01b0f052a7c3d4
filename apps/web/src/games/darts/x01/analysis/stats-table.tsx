import { type DartsState, type Stats, statsOf } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { ScrollArea } from '../../../../ui/scroll-area.tsx';
import { MarkedName } from './seat-mark.tsx';
import styles from './stats-panel.module.css';

function checkoutRate({ checkouts: { hits, attempts } }: Stats): string | null {
  return attempts === 0 ? null : `${Math.round((100 * hits) / attempts)}%`;
}

const ROWS: readonly (readonly [label: string, figure: (stats: Stats) => ReactNode])[] = [
  ['Three-dart average', ({ average }) => average?.toFixed(1)],
  ['First nine', ({ firstNine }) => firstNine?.toFixed(1)],
  ['Checkout rate', checkoutRate],
  ['Checkouts', ({ checkouts: { hits, attempts } }) => (attempts === 0 ? null : `${hits} of ${attempts}`)],
  ['Highest finish', ({ highestFinish }) => highestFinish],
  ['Best leg', ({ bestLeg }) => bestLeg && `${bestLeg} darts`],
  ['100+', ({ tons }) => tons],
  ['140+', ({ tonForties }) => tonForties],
  ['180s', ({ maximums }) => maximums],
  ['Darts thrown', ({ darts }) => darts],
];

/** Every seat's statistics, side by side. With many seats it scrolls sideways under its labels. */
export function StatsTable({
  state,
  names,
}: {
  readonly state: DartsState;
  readonly names: readonly string[];
}): ReactNode {
  const columns = names.map((name, seat) => ({ name, seat, stats: statsOf(state, seat) }));
  return (
    <ScrollArea label="Each player’s figures" className={styles.scroller}>
      <table className={styles.table} aria-label="Statistics">
        <thead>
          <tr>
            <td />
            {columns.map(({ name, seat }) => (
              <th key={seat} scope="col">
                <MarkedName seat={seat} name={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {columns.map(({ seat, stats }) => (
                <td key={seat}>{figure(stats) ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
