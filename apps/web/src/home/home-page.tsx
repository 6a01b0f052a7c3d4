import { parseRoomCode, type RoomSummary } from '@taproom/rules';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { rememberedGames } from '../device/memories.ts';
import { CodeInput } from '../devices/code-input.tsx';
import { linkPath, parseCode } from '../devices/codes.ts';
import { DailyCard } from '../games/daily.ts';
import { HEADLINERS, LISTINGS } from '../games/registry.ts';
import { TopBar, useTitle } from '../ui/page.tsx';
import { GameCard } from './game-card.tsx';
import styles from './home.module.css';
import { ListRow } from './list-row.tsx';
import { LiveNow } from './live-now.tsx';
import { expectedRooms, loadWatchedRooms } from './my-rooms.ts';
import { SavedGames } from './saved-games.tsx';
import { useMyRooms } from './use-my-rooms.ts';
import { WatchedRooms } from './watched-rooms.tsx';
import { YourGames } from './your-games.tsx';

function CodeForm(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const code = parseRoomCode(typed);
    // An installed app has no address bar, so a link from another device comes in here too.
    const link = parseCode('link', typed);
    if (code) navigate(`/r/${code}`);
    else if (link) navigate(linkPath(link));
    else setRefused(true);
  };
  return (
    <form className={styles.code} onSubmit={onSubmit}>
      <div className="inline-form">
        <CodeInput label="Room code or link" placeholder="Got a room code?" value={typed} onChange={setTyped} />
        <button type="submit" className="button">
          Go to room
        </button>
      </div>
      {refused && (
        <p className="refusal" role="alert">
          A room code has nine letters and digits, like KQ7 M3X 9HD.
          {parseCode('key', typed) && ' That looks like a recovery key: enter it under Your devices.'}
        </p>
      )}
    </form>
  );
}

/** The front door: your games, a new one, a code, and where this browser has been. */
export function HomePage(): ReactNode {
  useTitle(null);
  const mine = useMyRooms();
  const [watched, setWatched] = useState<readonly RoomSummary[]>([]);
  useEffect(() => {
    if (mine.rooms) void loadWatchedRooms().then(setWatched);
  }, [mine.rooms]);
  const expected = expectedRooms();
  const hasRooms = (mine.rooms?.length ?? expected) > 0;
  return (
    <div className={styles.page}>
      <TopBar>
        <Link href="/devices" className="button quiet small">
          Your devices
        </Link>
      </TopBar>
      <main className={styles.home}>
        <div className={hasRooms ? 'visually-hidden' : styles.hero}>
          <h1>Game night is one link away.</h1>
          <p>Open a room, drop the link in the group chat, and play. No accounts, no installs.</p>
        </div>
        {hasRooms && <YourGames {...mine} expected={expected} />}
        <div className={styles.games}>
          {HEADLINERS.map((listing) => (
            <GameCard key={listing.id} listing={listing} />
          ))}
        </div>
        <div className={styles.daily}>
          <DailyCard />
        </div>
        <CodeForm />
        <div className={styles.lists}>
          <LiveNow />
          <WatchedRooms rooms={watched} />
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
