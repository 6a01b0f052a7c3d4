import type { MyRoom } from '@taproom/protocol';
import { formatRoomCode } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Refusal } from '../devices/refusal.tsx';
import { Poster } from '../games/poster.tsx';
import { findListing } from '../games/registry.ts';
import type { MyRooms } from './use-my-rooms.ts';
import { opponents, progress, scoreLine, timeLeft } from './wording.ts';
import styles from './your-games.module.css';

/** As many as leave a new game in sight on a phone. Every game where it is your turn is shown, however many. */
const FIRST_SHOWN = 3;

function GameRow({ room }: { readonly room: MyRoom }): ReactNode {
  const { code, name, game, phase, players, yourTurn, deadline } = room;
  const others = opponents(room);
  const hasScores = phase !== 'lobby' && players.length > 0;
  return (
    <li>
      <Link href={`/r/${code}`} className={styles.game} data-turn={yourTurn}>
        <Poster game={game} />
        <span className={styles.lines}>
          <strong>{name ? <bdi>{name}</bdi> : others ? `With ${others}` : formatRoomCode(code)}</strong>
          <span className="hint">
            {findListing(game)?.title}
            {hasScores ? ` · ${scoreLine(room)}` : name && others && ` · with ${others}`}
          </span>
          <span className={`hint ${styles.status}`}>
            {yourTurn ? <b>Your turn</b> : <span>{progress(room)}</span>}
            {deadline !== null && (
              <time dateTime={new Date(deadline).toISOString()}>{timeLeft(deadline - Date.now())}</time>
            )}
          </span>
        </span>
      </Link>
    </li>
  );
}

/** The rooms you are in. Until they arrive, the `expected` number hold their places, so that nothing moves under a finger. */
export function YourGames({ rooms, problem, expected }: MyRooms & { readonly expected: number }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const shown = rooms?.filter(({ yourTurn }, index) => showAll || yourTurn || index < FIRST_SHOWN);
  const places = problem ? [] : [...Array(Math.min(expected, FIRST_SHOWN)).keys()];
  const total = rooms?.length ?? expected;
  return (
    <section className="stack">
      <div className={styles.heading}>
        <h2>Your games</h2>
        {rooms && shown && shown.length < total && (
          <button type="button" className="button small" onClick={() => setShowAll(true)}>
            Show all {total}
          </button>
        )}
      </div>
      <Refusal problem={problem} />
      <ul className={styles.games} aria-label="Your games" aria-busy={!rooms && !problem}>
        {shown?.map((room) => <GameRow key={room.code} room={room} />) ??
          places.map((place) => <li key={place} className={styles.game} />)}
      </ul>
    </section>
  );
}
