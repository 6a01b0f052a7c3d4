import { coloursOf, seatRangeOf } from '@taproom/rules';
import type { ReactNode } from 'react';
import { findListing } from '../../games/registry.ts';
import { PlayerName, paletteColour } from '../../ui/player-name.tsx';
import { BookGlance } from '../on-demand.ts';
import { playerAt, useSession } from '../session.ts';
import styles from './big-screen.module.css';
import { ContestBoard } from './contest-board.tsx';

function Gathering(): ReactNode {
  const { room, module, presence } = useSession();
  const colours = coloursOf(room.seats, room.regulars);
  const [, capacity] = seatRangeOf(module.rules, room.options);
  return (
    <div className={styles.gathering}>
      <h2>{module.rules.title} is next</h2>
      <p>{findListing(room.game)?.howTo[0]}</p>
      <ul>
        {room.seats.map((seat, index) => (
          <li key={seat.id} style={{ background: paletteColour(colours[index] ?? index) }}>
            <PlayerName player={playerAt(seat, presence)} />
          </li>
        ))}
      </ul>
      <p>Scan the code with your phone to {room.seats.length < capacity ? 'take a seat' : 'join the bench'}.</p>
    </div>
  );
}

/** What the big screen shows when no game is on: the contest, or else who is gathering and the book. */
export function BetweenGames(): ReactNode {
  const { room } = useSession();
  if (room.contest) return <ContestBoard contest={room.contest} />;
  if (!room.savedGame) return <Gathering />;
  return (
    <div className={styles.withBook}>
      {room.phase === 'lobby' && <Gathering />}
      <BookGlance large />
    </div>
  );
}
