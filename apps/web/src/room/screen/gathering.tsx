import { coloursOf, partyOf, seatRangeOf } from '@taproom/rules';
import type { CSSProperties, ReactNode } from 'react';
import { findListing } from '../../games/registry.ts';
import { PlayerName, paletteColour } from '../../ui/player-name.tsx';
import { gameLine } from '../game-line.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { playerAt, useSession } from '../session.ts';
import styles from './gathering.module.css';

/** A larger party is counted from here on. */
const MOST_NAMED = 20;
/** Past so many, names are set smaller. */
const ROOMY = 8;

/** The next game with its art, and the people as they arrive. */
export function Gathering(): ReactNode {
  const session = useSession();
  const { room, module, presence } = session;
  const party = partyOf(room);
  const colours = coloursOf(party, room.regulars);
  const [, capacity] = seatRangeOf(module.rules, room.options);
  return (
    <div className={styles.gathering}>
      <section className={styles.game} aria-label="Game">
        <div className={styles.art}>
          <module.Art options={room.options} />
        </div>
        <div className={styles.about}>
          <h2>{module.rules.title}</h2>
          <p className={styles.line}>{gameLine(session)}</p>
          <p>{findListing(room.game)?.howTo[0]}</p>
        </div>
      </section>
      <ul className={styles.party} aria-label="Players" data-crowded={party.length > ROOMY}>
        {party.slice(0, MOST_NAMED).map((member, index) => (
          <li
            key={member.id}
            style={{ '--seat': paletteColour(colours[index] ?? index) } as CSSProperties}
            data-benched={index >= room.seats.length}
          >
            <PlayerName player={playerAt(member, presence)} />
          </li>
        ))}
        {party.length > MOST_NAMED && <li data-benched>and {party.length - MOST_NAMED} more</li>}
      </ul>
      <Scoreboard limit={ROOMY} />
      <p className={styles.invitation}>
        Scan the code with your phone to {room.seats.length < capacity ? 'take a seat' : 'join the bench'}.
      </p>
    </div>
  );
}
