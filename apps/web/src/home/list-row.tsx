import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Poster } from '../games/poster.tsx';
import { findListing } from '../games/registry.ts';
import styles from './home.module.css';

interface ListRowProps {
  readonly href: string;
  readonly game: string;
  readonly title: string;
  readonly detail: string;
}

/** A room or a saved game, as one line of a list. */
export function ListRow({ href, game, title, detail }: ListRowProps): ReactNode {
  const listing = findListing(game);
  return (
    <li>
      <Link href={href} className={styles.row}>
        <Poster game={game} />
        <span>
          <strong>{title}</strong>
          <span className="hint">
            {listing?.title} · {detail}
          </span>
        </span>
      </Link>
    </li>
  );
}
