import type { ReactNode } from 'react';
import { ShortName } from '../ui/player-name.tsx';
import styles from './room.module.css';
import { useSession } from './session.ts';

/** The room's running count of wins, best first. */
export function Scoreboard({ limit }: { readonly limit?: number }): ReactNode {
  const { scoreboard } = useSession().room;
  if (!scoreboard.some(({ wins }) => wins > 0)) return null;
  const shown = scoreboard.toSorted((a, b) => b.wins - a.wins).slice(0, limit);
  return (
    <ul className={styles.scoreboard} aria-label="Wins in this room">
      <li aria-hidden="true">Wins:</li>
      {shown.map(({ regular, name, wins }) => (
        <li key={`${regular} ${name}`}>
          <ShortName name={name} /> <strong>{wins}</strong>
        </li>
      ))}
    </ul>
  );
}
