import type { ReactNode } from 'react';
import styles from './room.module.css';
import { useSession } from './session.ts';

/** Says so while the room is out of reach. */
export function ConnectionNotice(): ReactNode {
  const { client, connected } = useSession();
  if (connected) return null;
  return (
    <p className={styles.offline} role="alert">
      {client.snapshot().status === 'stalled' ? "The server can't save moves. Waiting for it…" : 'Reconnecting…'}
    </p>
  );
}
