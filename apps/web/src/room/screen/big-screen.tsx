import { formatRoomCode } from '@taproom/rules';
import type { ReactNode } from 'react';
import { useWakeLock } from '../../device/use-wake-lock.ts';
import { findListing } from '../../games/registry.ts';
import { useTitle } from '../../ui/page.tsx';
import { PlayerName, seatColour } from '../../ui/player-name.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { useShareOrigin } from '../../ui/share-origin.ts';
import { ConnectionNotice } from '../connection-notice.tsx';
import { LiveTable } from '../live-table.tsx';
import { FloatingReactions } from '../reactions.tsx';
import { Scoreboard } from '../scoreboard.tsx';
import { playerAt, useSession } from '../session.ts';
import styles from './big-screen.module.css';

const CHAT_LINES_SHOWN = 4;

function Gathering(): ReactNode {
  const { room, module, presence } = useSession();
  return (
    <div className={styles.gathering}>
      <h2>{module.rules.title} is next</h2>
      <p>{findListing(room.game)?.howTo[0]}</p>
      <ul>
        {room.seats.map((seat, index) => (
          <li key={seat.id} style={{ background: seatColour(index) }}>
            <PlayerName player={playerAt(seat, presence)} />
          </li>
        ))}
      </ul>
      <p>
        {room.seats.length < module.rules.maxSeats
          ? 'Scan the code with your phone to take a seat.'
          : 'Every seat is taken.'}
      </p>
    </div>
  );
}

/** A room for a television. It follows the room from game to game, and has nothing that needs a touch. */
export default function BigScreen(): ReactNode {
  const { room, module } = useSession();
  const origin = useShareOrigin();
  useTitle(`${module.rules.title} on the big screen`);
  useWakeLock(true);
  return (
    <div className={styles.screen}>
      <ConnectionNotice />
      <main>{room.match ? <LiveTable key={room.match.id} match={room.match} footer={null} /> : <Gathering />}</main>
      <aside>
        <h1>{room.guestList ? 'Room locked' : 'Join in'}</h1>
        {origin && <QrCode url={`${origin}/r/${room.code}`} />}
        <p>
          <span className={styles.host}>{origin && new URL(origin).host}</span>
          <strong>{formatRoomCode(room.code)}</strong>
        </p>
        <Scoreboard />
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
