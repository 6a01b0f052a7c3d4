import type { ReactNode } from 'react';
import styles from './contest.module.css';
import type { OrderOfPlay } from './use-order-of-play.ts';

/** Who is on and who is next, called out to those at this device. */
export function NowAndNext({ order }: { readonly order: OrderOfPlay }): ReactNode {
  const call = order.callOn ?? order.callNext;
  return (
    <div className={styles.nowAndNext} role="status">
      <p className={styles.eyebrow}>
        {order.title}
        {order.isUnderWay && ' · under way'}
        {call && <strong className={styles.call}>{call}</strong>}
      </p>
      <p className={styles.versus} data-heat={order.fixture.entrants.length > 2}>
        {order.on}
      </p>
      {order.next && <p className={styles.after}>Then {order.next}</p>}
    </div>
  );
}
