import { activeContest, type GameResult, type Match, viewerOf } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { FANFARE, play } from '../../device/sound.ts';
import { scorelineOf } from '../../ui/result-words.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { DailyOffer } from '../daily-offer.tsx';
import { AfterFixture } from '../on-demand.ts';
import { useSession } from '../session.ts';
import { NextGame } from './next-game.tsx';
import { headlineOf, ResultCard } from './result-card.tsx';
import styles from './results.module.css';

/** Long enough to see the winning move before the result covers it. */
const LAST_LOOK_MS = 1800;

interface AfterGameProps {
  readonly match: Match;
  readonly result: GameResult;
  /** Whether the game was still on when this page began to show it. */
  readonly sawTheEnd: boolean;
  /** Tells the table whether the result is over it. */
  onCover(isCovered: boolean): void;
}

/** A finished game's result over its table, and under both, what can be done next. */
export default function AfterGame({ match, result, sawTheEnd, onCover }: AfterGameProps): ReactNode {
  const { room, you, module, isHost, act } = useSession();
  const [shown, setShown] = useState<'last look' | 'news' | 'result' | 'board'>(sawTheEnd ? 'last look' : 'result');
  const showsResult = shown === 'news' || shown === 'result';
  const { lastLookMs = LAST_LOOK_MS } = module;
  const isWorthCheering = result.seats.length > match.standing.resigned.length;
  useEffect(() => {
    if (shown === 'news' && isWorthCheering) play(FANFARE);
    const timer = shown === 'last look' ? setTimeout(() => setShown('news'), lastLookMs) : undefined;
    return () => clearTimeout(timer);
  }, [shown, isWorthCheering, lastLookMs]);
  useEffect(() => {
    onCover(showsResult);
    return () => onCover(false);
  }, [showsResult, onCover]);

  const path = `/g/${match.id}`;
  const isFixture = room.contest && (match.fixture || activeContest(room));
  const words = [headlineOf(match, result), scorelineOf(result, match.standing.resigned)].filter(Boolean).join(': ');
  const share = (
    <ShareButton path={path} message={`${module.rules.title}. ${words}.`} label="Share" look={isFixture ? 'small' : ''}>
      Anyone with the link can watch this game. It gives no way into the room.
    </ShareButton>
  );
  return (
    <>
      {showsResult && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long result scrolls, which a keyboard must be able to do
        <div className={styles.cover} tabIndex={0}>
          <ResultCard match={match} result={result} isNews={shown === 'news' && isWorthCheering}>
            {(!sawTheEnd || viewerOf(room, you).length === 0) && <DailyOffer />}
          </ResultCard>
        </div>
      )}
      <div className={styles.actions}>
        {isFixture ? <AfterFixture /> : <NextGame>{share}</NextGame>}
        <div className={styles.choices}>
          <button type="button" className="button small" onClick={() => setShown(showsResult ? 'board' : 'result')}>
            {showsResult ? 'Board' : 'Result'}
          </button>
          {module.Review && (
            <Link href={`${path}?review`} state={{ room: room.code }} className="button small">
              Review
            </Link>
          )}
          <Link href={path} state={{ room: room.code }} className="button small">
            Replay
          </Link>
          {isFixture && share}
          {isHost && (
            <button type="button" className="button small" onClick={() => act({ type: 'abandon' })}>
              Lobby
            </button>
          )}
        </div>
      </div>
    </>
  );
}
