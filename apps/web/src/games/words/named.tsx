import type { ReactNode } from 'react';
import { ShortName } from '../../ui/player-name.tsx';
import type { TablePlayer } from '../game-module.ts';
import styles from './named.module.css';

interface NamedProps {
  readonly players: readonly TablePlayer[];
  readonly seat: number;
  readonly before?: string;
  readonly after?: string;
}

/** A phrase on one line, in which only the name gives way when there is no room. */
export function Named({ players, seat, before, after }: NamedProps): ReactNode {
  return (
    <span className={styles.named}>
      {before && <span className={styles.words}>{before}</span>}
      <ShortName name={players[seat]?.name ?? ''} />
      {after && <span className={styles.words}>{after}</span>}
    </span>
  );
}
