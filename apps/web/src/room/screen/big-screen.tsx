import { activeContest, formatRoomCode, type Match } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useWakeLock } from '../../device/use-wake-lock.ts';
import { isolate } from '../../ui/names.ts';
import { useTitle } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { useShareOrigin } from '../../ui/share-origin.ts';
import { ConnectionNotice } from '../connection-notice.tsx';
import { LiveTable } from '../live-table.tsx';
import { FloatingReactions } from '../reactions.tsx';
import { Scoreboard } from '../scoreboard.tsx';
import { useSession } from '../session.ts';
import { BetweenGames } from './between-games.tsx';
import styles from './big-screen.module.css';
import { FixtureLine } from './contest-board.tsx';

const CHAT_LINES_SHOWN = 4;
/** How long a finished game stays up before the contest or the book takes its place. */
const RESULT_SHOWN_MS = 6000;

/** The game to show: the one in play, or for a while the one that has just ended. */
function useShownMatch(): Match | null {
  const { match, phase } = useSession().room;
  const ended = phase === 'finished' ? match?.id : undefined;
  const [seen, setSeen] = useState(ended);
  useEffect(() => {
    // An undo can reopen a game, whose second ending is then shown too.
    if (!ended) return setSeen(undefined);
    const timer = setTimeout(() => setSeen(ended), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [ended]);
  return ended && ended === seen ? null : match;
}

/** Who is waiting to play, in the order that they come on. */
function Bench(): ReactNode {
  const { bench } = useSession().room;
  const [next, ...rest] = bench.filter(({ waiting }) => waiting).map(({ name }) => isolate(name));
  const sittingOut = bench.filter(({ waiting }) => !waiting).map(({ name }) => isolate(name));
  const parts = [
    next && `Next on: ${next}`,
    rest.length > 0 && `then ${rest.join(', ')}`,
    sittingOut.length > 0 && `Sitting out: ${sittingOut.join(', ')}`,
  ];
  return bench.length > 0 && <p>{parts.filter(Boolean).join(' · ')}</p>;
}

/** A room for a television. It follows the room from game to game, and has nothing that needs a touch. */
export default function BigScreen(): ReactNode {
  const { room, module } = useSession();
  const origin = useShareOrigin();
  const match = useShownMatch();
  const contest = activeContest(room);
  useTitle(`${room.name ?? module.rules.title} on the big screen`);
  useWakeLock(true);
  return (
    <div className={styles.screen}>
      <ConnectionNotice />
      <main>
        <header className={styles.heading}>
          {room.name ? (
            <h1>
              <bdi>{room.name}</bdi>
            </h1>
          ) : (
            <h1 className="visually-hidden">{module.rules.title}</h1>
          )}
          {contest ? match && <FixtureLine contest={contest} /> : <Bench />}
        </header>
        {match ? <LiveTable key={match.id} match={match} footer={null} isScreen /> : <BetweenGames />}
      </main>
      <aside>
        <h2 className={styles.joinIn}>{room.guestList ? 'Room locked' : 'Join in'}</h2>
        {origin && <QrCode url={`${origin}/r/${room.code}`} />}
        <p>
          <span className={styles.host}>{origin && new URL(origin).host}</span>
          <strong>{formatRoomCode(room.code)}</strong>
        </p>
        {match && !contest && <Scoreboard />}
        <ol>
          {room.chat.slice(-CHAT_LINES_SHOWN).map(({ seq, person, text }) => (
            <li key={seq}>
              <b>
                <bdi>{person.name}</bdi>
              </b>{' '}
              <bdi>{text}</bdi>
            </li>
          ))}
        </ol>
      </aside>
      <FloatingReactions />
    </div>
  );
}
