import type { Contest } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { ContestDialog } from './contest-body.tsx';
import { useOrderOfPlay } from './use-order-of-play.ts';

function Strip({ contest }: { readonly contest: Contest }): ReactNode {
  const order = useOrderOfPlay(contest);
  const [showsCard, setShowsCard] = useState(false);
  return (
    <div className={styles.strip} data-called={!!order?.callNext}>
      <p role="status">
        <b>{order?.callNext ?? order?.title}</b>
        {order?.callNext ? ` · after ${order.on}` : order?.next && ` · Next: ${order.next}`}
      </p>
      <button type="button" className="button quiet small" onClick={() => setShowsCard(true)}>
        Contest
      </button>
      {showsCard && <ContestDialog contest={contest} onClose={() => setShowsCard(false)} />}
    </div>
  );
}

/** One line above the table during a contest: what is being played, and who is next. */
export default function ContestStrip(): ReactNode {
  const { contest } = useSession().room;
  return contest && <Strip contest={contest} />;
}
