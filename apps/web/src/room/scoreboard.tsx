import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { ShortName } from '../ui/player-name.tsx';
import styles from './room.module.css';
import { useSession } from './session.ts';

/** The room's running count of wins, best first. Past `limit` names, the rest are a tap away. */
export function Scoreboard({ limit }: { readonly limit?: number }): ReactNode {
  const { scoreboard } = useSession().room;
  const [showsAll, setShowsAll] = useState(false);
  if (!scoreboard.some(({ wins }) => wins > 0)) return null;
  const shown = scoreboard.toSorted((a, b) => b.wins - a.wins).slice(0, limit);
  return (
    <>
      <ul className={styles.scoreboard} aria-label="Wins in this room">
        <li aria-hidden="true">Wins:</li>
        {shown.map(({ regular, name, wins }) => (
          <li key={`${regular} ${name}`}>
            <ShortName name={name} /> <strong>{wins}</strong>
          </li>
        ))}
        {shown.length < scoreboard.length && (
          <li>
            <button type="button" onClick={() => setShowsAll(true)}>
              and {scoreboard.length - shown.length} more
            </button>
          </li>
        )}
      </ul>
      {showsAll && (
        <Dialog title="Wins in this room" onClose={() => setShowsAll(false)}>
          <Scoreboard />
        </Dialog>
      )}
    </>
  );
}
