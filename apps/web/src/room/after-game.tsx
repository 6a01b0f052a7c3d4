import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../ui/dialog.tsx';
import { JoinForm } from './join-form.tsx';
import styles from './room.module.css';
import { Scoreboard } from './scoreboard.tsx';
import { hasFreeSeat, useSession } from './session.ts';

/** As many names as leave the board its room on a phone. */
const WINNERS_SHOWN = 4;

/** What comes next, once a game has ended. */
export function AfterGame(): ReactNode {
  const session = useSession();
  const { room, isHost, ownSeats, act } = session;
  const [joining, setJoining] = useState(false);
  const canSit = ownSeats.length === 0 && hasFreeSeat(session);
  return (
    <div className={styles.afterGame}>
      <Scoreboard limit={WINNERS_SHOWN} />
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
