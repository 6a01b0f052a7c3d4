import type { BookPage } from '@taproom/rules';
import type { ReactNode } from 'react';
import { LISTINGS } from '../../games/registry.ts';
import styles from './lists.module.css';
import { ReplayLink } from './replay-link.tsx';
import { useBook } from './use-book.ts';
import { Who } from './who.tsx';
import { figureOf } from './wording.ts';

/** Records, each with its holder and a way to its moment. */
export function RecordList({ records }: Pick<BookPage, 'records'>): ReactNode {
  return (
    <ul className={styles.records}>
      {records.map(({ game, feat, label, detail, value, regular, name, savedGame, at }) => (
        <li key={`${game} ${feat} ${detail} ${regular}`}>
          <div>
            <p className={styles.caption}>{detail ? `${label} · ${detail}` : label}</p>
            <Who regular={regular} name={name} />
          </div>
          <strong>{figureOf(value)}</strong>
          <ReplayLink savedGame={savedGame} at={at} label={`Watch: ${label}, ${figureOf(value)}`} />
        </li>
      ))}
    </ul>
  );
}

/** The room's records, game by game. */
export function RecordsTab(): ReactNode {
  const { records } = useBook().page;
  return LISTINGS.map(({ id, title }) => {
    const held = records.filter(({ game }) => game === id);
    return (
      <section key={id} className="card stack">
        <h2>{title}</h2>
        {held.length > 0 ? (
          <RecordList records={held} />
        ) : (
          <p className="hint">No records yet. They are there for the taking.</p>
        )}
      </section>
    );
  });
}
