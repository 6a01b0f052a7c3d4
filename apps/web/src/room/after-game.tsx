import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../ui/dialog.tsx';
import { JoinForm } from './join-form.tsx';
import styles from './room.module.css';
import { hasFreeSeat, useSession } from './session.ts';

/** The room's running count of wins, best first. */
export function Scoreboard(): ReactNode {
  const { scoreboard } = useSession().room;
  if (!scoreboard.some(({ wins }) => wins > 0)) return null;
  return (
    <ul className={styles.scoreboard} aria-label="Wins in this room">
      <li aria-hidden="true">Wins:</li>
      {scoreboard
        .toSorted((a, b) => b.wins - a.wins)
        .map(({ name, wins }) => (
          <li key={name}>
            <bdi>{name}</bdi> <strong>{wins}</strong>
          </li>
        ))}
    </ul>
  );
}

/** What comes next, once a game has ended. */
export function AfterGame(): ReactNode {
  const session = useSession();
  const { room, isHost, ownSeats, act } = session;
  const [joining, setJoining] = useState(false);
  const canSit = ownSeats.length === 0 && hasFreeSeat(session);
  return (
    <div className={styles.afterGame}>
      <Scoreboard />
      <div className={styles.choices}>
        {isHost && (
          <>
            <button type="button" className="button primary" onClick={() => act({ type: 'start' })}>
              Rematch
            </button>
            <button type="button" className="button" onClick={() => act({ type: 'abandon' })}>
              Change game
            </button>
          </>
        )}
        {!isHost && canSit && (
          <button type="button" className="button primary" onClick={() => setJoining(true)}>
            Join the next game
          </button>
        )}
        {!isHost && !canSit && <p className="hint">The host picks what's next.</p>}
        <Link href={`/g/${room.savedGame}`} className="button">
          Replay
        </Link>
      </div>
      {joining && canSit && (
        <Dialog title="Join the next game" onClose={() => setJoining(false)}>
          <JoinForm />
        </Dialog>
      )}
    </div>
  );
}
