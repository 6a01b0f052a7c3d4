import { activeContest, type Match } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useWakeLock } from '../../device/use-wake-lock.ts';
import { isolate } from '../../ui/names.ts';
import { useTitle } from '../../ui/page.tsx';
import { useDarkPage } from '../../ui/use-dark-page.ts';
import { ConnectionNotice } from '../connection-notice.tsx';
import { LiveTable } from '../live-table.tsx';
import { useUnreadChat } from '../panel/use-unread-chat.tsx';
import { FloatingReactions } from '../reactions.tsx';
import { useSession } from '../session.ts';
import { BetweenGames } from './between-games.tsx';
import styles from './big-screen.module.css';
import { FixtureLine } from './contest-board.tsx';
import { CornerCode } from './join-code.tsx';
import { ScreenControls, useIsAttended } from './screen-controls.tsx';

/** How long a finished game stays up before its result takes its place. */
const LAST_LOOK_MS = 3000;

/** The game to show: the one in play, or for a while the one that has just ended. */
function useShownMatch(): Match | null {
  const { room, module } = useSession();
  const { match, phase } = room;
  const { lastLookMs = LAST_LOOK_MS } = module;
  const ended = phase === 'finished' ? match?.id : undefined;
  const [seen, setSeen] = useState(ended);
  useEffect(() => {
    // An undo can reopen a game, whose second ending is then shown too.
    if (!ended) return setSeen(undefined);
    const timer = setTimeout(() => setSeen(ended), lastLookMs);
    return () => clearTimeout(timer);
  }, [ended, lastLookMs]);
  return ended && ended === seen ? null : match;
}

/** Who is waiting to play, in the order that they come on. */
function Queue(): ReactNode {
  const [next, ...rest] = useSession().room.bench.flatMap(({ name, waiting }) => (waiting ? isolate(name) : []));
  return (
    next && (
      <p>
        <b>Next on: {next}</b>
        {rest.length > 0 && `, then ${rest.join(', ')}`}
      </p>
    )
  );
}

/** A room for a television. It follows the room from game to game, and has nothing that needs a touch. */
export default function BigScreen(): ReactNode {
  const { room, module } = useSession();
  const match = useShownMatch();
  const contest = activeContest(room);
  const isAttended = useIsAttended();
  const [isDark, setDark] = useState(true);
  const isLobby = !room.match && !room.contest?.isDrawn;
  useDarkPage(isDark);
  useTitle(`${room.name ?? module.rules.title} on the big screen`);
  useWakeLock(true);
  useUnreadChat(false);
  return (
    <div className={styles.screen} data-attended={isAttended}>
      <ConnectionNotice />
      <header className={styles.heading} data-lobby={isLobby}>
        <h1>
          <bdi>{room.name ?? 'Taproom'}</bdi>
        </h1>
        {contest ? match && <FixtureLine contest={contest} /> : !isLobby && <Queue />}
        {!isLobby && <CornerCode />}
      </header>
      <main>{match ? <LiveTable key={match.id} match={match} footer={null} isScreen /> : <BetweenGames />}</main>
      <ScreenControls isDark={isDark} onDark={setDark} />
      <FloatingReactions />
    </div>
  );
}
