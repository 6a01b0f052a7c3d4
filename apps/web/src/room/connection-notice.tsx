import type { RoomSnapshot } from '@taproom/protocol/client';
import type { ReactNode } from 'react';
import styles from './room.module.css';
import { useSession } from './session.ts';

/** What to tell someone whose network lets pages through but not WebSockets. */
export const BLOCKED =
  'This network seems to block WebSockets, which live play needs. Try mobile data or another network, or turn off a VPN.';

const NOTICES: Partial<Record<RoomSnapshot['status'], string>> = {
  stalled: "The server can't save moves. Waiting for it…",
  blocked: BLOCKED,
};

/** Says so while the room is out of reach. */
export function ConnectionNotice(): ReactNode {
  const { client, connected } = useSession();
  if (connected) return null;
  return (
    <p className={styles.offline} role="alert">
      {NOTICES[client.snapshot().status] ?? 'Reconnecting…'}
    </p>
  );
}
