import type { Statistic } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { FiguresTable } from '../match/stats/figures-table.tsx';
import { Landings } from '../match/stats/landings.tsx';
import styles from '../match/stats/stats-panel.module.css';

/** The match in figures and pictures, live and after. */
export default function StatsPanel({
  state,
  players,
  statistics,
}: Shown & { readonly statistics: readonly Statistic[] }): ReactNode {
  const names = players.map(({ name }) => name);
  return (
    <div className={styles.panel}>
      <FiguresTable names={names} rows={statistics} />
      <Landings state={state} names={names} />
    </div>
  );
}
