import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { fetchNight } from '../../api.ts';
import { ShortName } from '../../ui/player-name.tsx';
import { countOf } from '../book/wording.ts';
import { useSession } from '../session.ts';
import { nightPath } from './night-words.ts';
import styles from './results.module.css';
import { useFromBook } from './use-from-book.ts';

const ROWS_SHOWN = 8;

/** How the night stands, once it has had two games and a winner. */
export function Tonight({
  savedGame,
  mayShare,
}: {
  readonly savedGame: string;
  readonly mayShare: boolean;
}): ReactNode {
  const { code } = useSession().room;
  const night = useFromBook(fetchNight, savedGame);
  if (!night || night.resultCount < 2 || !night.rows[0]?.wins) return null;
  return (
    <div className={styles.tonight}>
      <h3>The night so far: {countOf(night.resultCount, 'game')}</h3>
      <ol aria-label="Wins tonight">
        {night.rows.slice(0, ROWS_SHOWN).map(({ regular, name, wins }) => (
          <li key={`${regular} ${name}`}>
            <ShortName name={name} /> <strong>{wins}</strong>
          </li>
        ))}
      </ol>
      {mayShare && (
        <Link href={nightPath(code, night)} className="button small">
          Call it a night
        </Link>
      )}
    </div>
  );
}
