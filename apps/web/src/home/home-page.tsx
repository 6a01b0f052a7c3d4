import { parseRoomCode } from '@taproom/rules';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { rememberedGames } from '../device/memories.ts';
import { LISTINGS } from '../games/registry.ts';
import { TopBar, useTitle } from '../ui/page.tsx';
import { GameCard } from './game-card.tsx';
import styles from './home.module.css';
import { ListRow } from './list-row.tsx';
import { LiveNow } from './live-now.tsx';
import { OpenRooms } from './open-rooms.tsx';
import { SavedGames } from './saved-games.tsx';
import { useOpenRooms } from './use-open-rooms.ts';

function CodeForm(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const code = parseRoomCode(typed);
    setRefused(!code);
    if (code) navigate(`/r/${code}`);
  };
  return (
    <form className={styles.code} onSubmit={onSubmit}>
      <div className="inline-form">
        <input
          className="input"
          aria-label="Room code or link"
          placeholder="Got a room code?"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button">
          Go to room
        </button>
      </div>
      {refused && (
        <p className="refusal" role="alert">
          A room code has nine letters and digits, like KQ7 M3X 9HD.
        </p>
      )}
    </form>
  );
}

/** The front door: a new game, a code, and where this browser has been. */
export function HomePage(): ReactNode {
  useTitle(null);
  const rooms = useOpenRooms();
  return (
    <div className={styles.page}>
      <TopBar />
      <main className={styles.home}>
        <div className={styles.hero}>
          <h1>Game night is one link away.</h1>
          <p>Open a room, drop the link in the group chat, and play. No accounts, no installs.</p>
        </div>
        <div className={styles.games}>
          {LISTINGS.map((listing) => (
            <GameCard key={listing.id} listing={listing} />
          ))}
        </div>
        <CodeForm />
        <div className={styles.lists}>
          <LiveNow />
          <OpenRooms rooms={rooms} />
          <SavedGames games={rememberedGames()} />
          <section className="stack">
            <h2>On your own</h2>
            <ul>
              {LISTINGS.map(
                ({ id, tool }) =>
                  tool && <ListRow key={id} href={tool.path} game={id} title={tool.title} detail={tool.blurb} />,
              )}
            </ul>
          </section>
        </div>
      </main>
    </div>
  );
}
