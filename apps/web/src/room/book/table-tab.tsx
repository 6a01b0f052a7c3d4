import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import styles from './book.module.css';
import { Champions } from './champions.tsx';
import { DailyTable } from './daily-table.tsx';
import { CloseSeason } from './host-controls.tsx';
import { byName } from './regular-picker.tsx';
import { SeasonTable } from './standings.tsx';
import { useBook } from './use-book.ts';
import { Who } from './who.tsx';

/** This season's table, and the regulars who are not on it yet. */
export function TableTab(): ReactNode {
  const { regulars } = useSession().room;
  const { table, season, seasons, daily } = useBook().page;
  const last = seasons.at(-1);
  const yetToPlay = regulars.filter(({ id }) => !table.some(({ regular }) => regular === id));
  return (
    <>
      <section className="card stack">
        <h2>Season {season}</h2>
        {table.length > 0 ? (
          <>
            <SeasonTable label={`Season ${season}`} table={table} />
            <p className="hint">
              Most wins first, then fewest games. Form ends with the latest game. Tap a name for more.
            </p>
          </>
        ) : (
          <>
            <p className="hint">A clean slate. The first to win a game goes top.</p>
            {last && <Champions {...last} />}
          </>
        )}
      </section>
      <DailyTable daily={daily} />
      {yetToPlay.length > 0 && (
        <section className="card stack">
          <h2>Yet to play this season</h2>
          <ul className={styles.roll}>
            {byName(yetToPlay).map(({ id, name }) => (
              <li key={id}>
                <Who regular={id} name={name} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <CloseSeason />
    </>
  );
}
