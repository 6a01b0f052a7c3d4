import { formatRoomCode } from '@taproom/rules';
import type { ReactNode } from 'react';
import { ShareLink } from '../ui/share-link.tsx';
import { useShareOrigin } from '../ui/share-origin.ts';
import styles from './room.module.css';
import { useSession } from './session.ts';

/** The room's link, code and QR code. */
export function Invite(): ReactNode {
  const { room } = useSession();
  const origin = useShareOrigin();
  if (!origin) return null;
  return (
    <ShareLink url={`${origin}/r/${room.code}`} label="Room link">
      <p className={styles.bigCode}>{formatRoomCode(room.code)}</p>
      <p className="hint">
        {room.guestList
          ? 'The room is locked, so nobody new can come in.'
          : 'Send the link, scan the square, or read out the code.'}
      </p>
    </ShareLink>
  );
}
