import { isInParty, viewerOf } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../ui/dialog.tsx';
import { listNames } from '../ui/names.ts';
import { JoinForm } from './join-form.tsx';
import { nextToPlay } from './next-to-play.ts';
import styles from './room.module.css';
import { Scoreboard } from './scoreboard.tsx';
import { type Session, useSession } from './session.ts';
import { useMayStart } from './use-may-start.ts';

/** As many names as leave the board its room on a phone. */
const WINNERS_SHOWN = 4;

/** Who is coming on, or else who wants a rematch. */
function whatsNext(session: Session): string {
  const { rematchAsks } = session.room;
  const next = nextToPlay(session);
  if (next.length > 0)
    return `${listNames(next.map(({ name }) => name))} ${next.length > 1 ? 'come' : 'comes'} on next.`;
  if (rematchAsks.length === 0) return '';
  return `${listNames(rematchAsks.map(({ name }) => name))} ${rematchAsks.length > 1 ? 'want' : 'wants'} a rematch.`;
}

/** What comes next, once a game has ended. */
export function AfterGame(): ReactNode {
  const session = useSession();
  const { room, you, isHost, module, act } = session;
  const mayStart = useMayStart();
  const [joining, setJoining] = useState(false);
  const isWatching = !isInParty(room, you);
  const hasAsked = room.rematchAsks.some(({ id }) => id === you);
  return (
    <div className={styles.afterGame}>
      {module.Afterword && room.match && (
        <module.Afterword
          state={room.match.state}
          players={room.match.seats}
          savedGame={room.savedGame}
          ownSeats={viewerOf(room, you)}
        />
      )}
      <Scoreboard limit={WINNERS_SHOWN} />
      <p className={styles.next} role="status">
        {whatsNext(session)}
      </p>
      <div className={styles.choices}>
        {mayStart && (
          <button type="button" className="button primary" onClick={() => act({ type: 'start' })}>
            {nextToPlay(session).length > 0 ? 'Next game' : 'Rematch'}
          </button>
        )}
        {isHost && (
          <button type="button" className="button" onClick={() => act({ type: 'abandon' })}>
            Change game
          </button>
        )}
        {!mayStart && isWatching && (
          <button type="button" className="button primary" onClick={() => setJoining(true)}>
            Join the next game
          </button>
        )}
        {!mayStart && (
          <button
            type="button"
            className={`button ${isWatching ? '' : 'primary'}`}
            disabled={hasAsked}
            onClick={() => act({ type: 'ask-rematch' })}
          >
            {hasAsked ? 'Asked' : isWatching ? 'Again!' : 'Ask for a rematch'}
          </button>
        )}
        <Link href={`/g/${room.savedGame}`} className="button">
          Replay
        </Link>
      </div>
      {joining && isWatching && (
        <Dialog title="Join the next game" onClose={() => setJoining(false)}>
          <JoinForm />
        </Dialog>
      )}
    </div>
  );
}
