import { findRegular, formatRoomCode, viewerOf } from '@taproom/rules';
import { type ComponentType, type ReactNode, useEffect, useMemo } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { Icon } from '../../ui/icon.tsx';
import { TopBar, useTitle } from '../../ui/page.tsx';
import { NamesTogether } from '../../ui/player-name.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ConnectionNotice } from '../connection-notice.tsx';
import { Prompts } from '../prompts.tsx';
import { useSession } from '../session.ts';
import { useTurnAlert } from '../use-turn-alert.ts';
import { bookPath, TABS, type Tab } from './address.ts';
import styles from './book.module.css';
import { Crowning } from './champions.tsx';
import { HeadToHeadTab } from './head-to-head.tsx';
import { HonoursTab } from './honours.tsx';
import { BookStatus } from './notices.tsx';
import { RecordsTab } from './records.tsx';
import { RegularPage } from './regular-page.tsx';
import { ResultsTab } from './results-tab.tsx';
import { TableTab } from './table-tab.tsx';
import { BookContext, RESULTS_A_PAGE, useBook, useFetchedBook } from './use-book.ts';

const TAB_PAGES: Readonly<Record<Tab, ComponentType>> = {
  Table: TableTab,
  Records: RecordsTab,
  Results: ResultsTab,
  Versus: HeadToHeadTab,
  Honours: HonoursTab,
};

function GameUnderWay(): ReactNode {
  const { room, you, module } = useSession();
  if (room.phase !== 'playing') return null;
  const held = viewerOf(room, you);
  const isYourTurn = held.includes(room.match?.standing.turn ?? -1);
  const { title } = module.rules;
  return (
    <div className={styles.underWay} role="alert">
      <p>
        {isYourTurn
          ? `It's your turn at ${title}.`
          : `${held.length > 0 ? 'Your' : 'A'} game of ${title} is under way.`}
      </p>
      <Link href={`/r/${room.code}`} className="button small primary">
        {held.length > 0 ? 'Back to the game' : 'Watch'}
      </Link>
    </div>
  );
}

function Contents(): ReactNode {
  const { room } = useSession();
  const { resultCount, podiums } = useBook().page;
  const [query] = useSearchParams();
  const [, navigate] = useLocation();
  const tab = TABS.find((name) => name === query.get('tab')) ?? 'Table';
  const regularId = query.get('regular');
  useEffect(() => {
    if (regularId) scrollTo(0, 0);
  }, [regularId]);
  if (regularId) {
    const regular = findRegular(room, regularId);
    return (
      <>
        <Link href={bookPath(room.code)} className={`button small quiet ${styles.up}`}>
          <Icon name="back" /> The table
        </Link>
        {regular ? (
          <RegularPage key={regular.id} regular={regular} />
        ) : (
          <p className="card hint">
            There is no such regular here. They may have retired, or been merged with another.
          </p>
        )}
      </>
    );
  }
  if (resultCount + podiums.length + room.regulars.length === 0) {
    return (
      <section className={`card stack ${styles.blank}`}>
        <h2>Nothing in the book yet</h2>
        <p className="hint">Finish a game, and this page starts keeping the table, the records and every result.</p>
        <Link href={`/r/${room.code}`} className="button primary">
          Go and play
        </Link>
      </section>
    );
  }
  const Page = TAB_PAGES[tab];
  return (
    <>
      <Tabs
        names={TABS}
        current={tab}
        onPick={(next) => navigate(bookPath(room.code, { tab: next }), { replace: true })}
      />
      <Page />
    </>
  );
}

/** The page of a room's book. */
export default function BookView(): ReactNode {
  const { room } = useSession();
  const book = useFetchedBook(RESULTS_A_PAGE);
  const names = useMemo(() => room.regulars.map(({ name }) => name), [room.regulars]);
  const place = room.name ?? `Room ${formatRoomCode(room.code)}`;
  useTitle(`${useTurnAlert() ? '● Your turn · ' : ''}The book · ${place}`);
  return (
    <BookContext value={book}>
      <TopBar crowded>
        <Link href={`/r/${room.code}`} className={`button small ${styles.leave}`}>
          <Icon name="back" /> Back to the room
        </Link>
      </TopBar>
      <main className={`stack ${styles.page}`}>
        <ConnectionNotice />
        <div className={styles.pinned}>
          <GameUnderWay />
          <Prompts />
          <BookStatus />
        </div>
        <h1>
          <bdi>{place}</bdi> The book
        </h1>
        {book.shelf && (
          <NamesTogether value={names}>
            <Contents />
            <Crowning />
          </NamesTogether>
        )}
      </main>
    </BookContext>
  );
}
