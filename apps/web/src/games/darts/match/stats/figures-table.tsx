import type { ReactNode } from 'react';
import { ScrollArea } from '../../../../ui/scroll-area.tsx';
import { MarkedName } from './seat-mark.tsx';
import styles from './stats-panel.module.css';

interface FiguresTableProps {
  readonly names: readonly string[];
  /** Each with a value for every seat. */
  readonly rows: readonly { readonly label: string; readonly values: readonly ReactNode[] }[];
}

/** Every seat's statistics, side by side. With many seats it scrolls sideways under its labels. */
export function FiguresTable({ names, rows }: FiguresTableProps): ReactNode {
  const columns = names.map((name, seat) => ({ name, seat }));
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
          {rows.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {columns.map(({ seat }) => (
                <td key={seat}>{values[seat] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
