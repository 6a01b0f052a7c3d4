import { type Contest, championsOf } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { ContestDialog } from './contest-body.tsx';
import { StartFixture } from './start-fixture.tsx';
import { useOrderOfPlay } from './use-order-of-play.ts';
import { championLine, outcomeLine } from './wording.ts';

/** Long enough to see the winning move and the result before the podium covers them. */
const PODIUM_DELAY_MS = 3500;

/** The last games whose podium this page has raised, so that coming back from the replay does not raise it again. */
const celebrated = new Set<string | undefined>();

function Footer({ contest }: { readonly contest: Contest }): ReactNode {
  const { room } = useSession();
  const order = useOrderOfPlay(contest);
  const [showsCard, setShowsCard] = useState(false);
  const game = room.match?.id;
  const outcome = contest.outcomes.findLast((each) => each.game === game);
  const champions = championsOf(contest);
  const isOver = champions !== null;
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => {
      if (!celebrated.has(game)) setShowsCard(true);
      celebrated.add(game);
    }, PODIUM_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isOver, game]);

  const openCard = (): void => {
    if (isOver) celebrated.add(game);
    setShowsCard(true);
  };
  const call = order?.callOn ?? order?.callNext;
  return (
    <div className={styles.footer}>
      <div role="status">
        {champions ? (
          <p className={styles.champion}>{championLine(champions)}</p>
        ) : (
          <p className="hint">{outcome && outcomeLine(contest, outcome)}</p>
        )}
        {order && (
          <p className={styles.upNext}>
            {call && <strong className={styles.call}>{call}</strong>} <b>{order.title}:</b> {order.on}
          </p>
        )}
      </div>
      <div className={styles.actions}>
        {!isOver && <StartFixture contest={contest} />}
        <button type="button" className={isOver ? 'button primary' : 'button'} onClick={openCard}>
          {isOver ? 'Podium' : 'Contest'}
        </button>
      </div>
      {showsCard && <ContestDialog contest={contest} onClose={() => setShowsCard(false)} />}
    </div>
  );
}

/** What comes next, once one of a contest's fixtures has ended. */
export default function AfterFixture(): ReactNode {
  const { contest } = useSession().room;
  return contest && <Footer contest={contest} />;
}
