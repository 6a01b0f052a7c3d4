import { type Contest, championsOf, FORMAT_TITLES } from '@taproom/rules';
import type { ReactNode } from 'react';
import { ShortName } from '../../ui/player-name.tsx';
import { NowAndNext } from '../contest/now-and-next.tsx';
import { finishersOf, Podium } from '../contest/podium.tsx';
import { Standings } from '../contest/standings.tsx';
import { useOrderOfPlay } from '../contest/use-order-of-play.ts';
import { championLine, FORMAT_LINES, gamesLine, rulesLine } from '../contest/wording.ts';
import { useSession } from '../session.ts';
import styles from './contest-board.module.css';

/** Past so many entrants, the type is set smaller. */
const ROOMY = 8;

/** A contest for a television: its entrants, then its bracket, table or queue, then its podium. */
export function ContestBoard({ contest }: { readonly contest: Contest }): ReactNode {
  const { room } = useSession();
  const order = useOrderOfPlay(contest);
  const champions = championsOf(contest);
  return (
    <div className={styles.board} data-crowded={contest.entrants.length > ROOMY}>
      <header>
        <div>
          <h2>{champions ? championLine(champions) : FORMAT_TITLES[contest.format]}</h2>
          <p>
            {champions && `${FORMAT_TITLES[contest.format]} · `}
            {gamesLine(room, contest)}
          </p>
        </div>
        {order && <NowAndNext order={order} />}
      </header>
      {champions && (
        <div className={styles.podium}>
          <Podium finishers={finishersOf(contest)} />
        </div>
      )}
      {order && (
        <>
          <div className={styles.standings}>
            <Standings contest={contest} own={[]} on={order.fixture.entrants} large />
          </div>
          {contest.format !== 'knockout' && <p>{rulesLine(contest)}</p>}
        </>
      )}
      {!contest.isDrawn && (
        <>
          <ul className={styles.entrants} aria-label="Entrants">
            {contest.entrants.map(({ id, name }) => (
              <li key={id}>
                <ShortName name={name} />
              </li>
            ))}
          </ul>
          <p className={styles.invitation}>{FORMAT_LINES[contest.format]} Scan the code to enter.</p>
        </>
      )}
    </div>
  );
}

/** During a fixture: which one it is, and who is next. */
export function FixtureLine({ contest }: { readonly contest: Contest }): ReactNode {
  const order = useOrderOfPlay(contest);
  return (
    order && (
      <p>
        <b>{order.title}</b>
        {order.next && ` · Next: ${order.next}`}
      </p>
    )
  );
}
