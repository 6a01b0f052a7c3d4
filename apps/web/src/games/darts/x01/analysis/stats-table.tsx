import { type DartsState, type Stats, statsOf } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { FiguresTable } from '../../match/stats/figures-table.tsx';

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

/** Every seat's figures in x01. */
export function StatsTable({
  state,
  names,
}: {
  readonly state: DartsState;
  readonly names: readonly string[];
}): ReactNode {
  const stats = names.map((_, seat) => statsOf(state, seat));
  return <FiguresTable names={names} rows={ROWS.map(([label, figure]) => ({ label, values: stats.map(figure) }))} />;
}
