import type { GameResult, Match } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { BookGlance } from '../on-demand.ts';
import { ResultCard } from '../results/result-card.tsx';
import { useSession } from '../session.ts';
import styles from './big-screen.module.css';
import { ContestBoard } from './contest-board.tsx';
import { Gathering } from './gathering.tsx';
import { LargeCode } from './join-code.tsx';

/** How long a fixture's result stays up before the contest takes its place. */
const RESULT_SHOWN_MS = 5000;

function AfterGame({ match, result }: { readonly match: Match; readonly result: GameResult }): ReactNode {
  const { contest } = useSession().room;
  const [isStale, setStale] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStale(true), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const isFixture = contest && !!match.fixture;
  if (contest && (isStale || !isFixture)) return <ContestBoard contest={contest} />;
  return (
    <div className={styles.after}>
      <ResultCard match={match} result={result} isNews large />
      {!isFixture && <BookGlance large />}
    </div>
  );
}

/** What the big screen shows when no game is on: the last result and the book, the contest, or who is gathering. */
export function BetweenGames(): ReactNode {
  const { match, contest } = useSession().room;
  if (match?.result) return <AfterGame key={match.id} match={match} result={match.result} />;
  if (contest?.isDrawn) return <ContestBoard contest={contest} />;
  return (
    <div className={styles.lobby}>
      {contest ? <ContestBoard contest={contest} /> : <Gathering />}
      <LargeCode />
    </div>
  );
}
