/** The way in, on the big screen. */
import { formatRoomCode } from '@taproom/rules';
import type { ReactNode } from 'react';
import { QrCode } from '../../ui/qr-code.tsx';
import { useShareOrigin } from '../../ui/share-origin.ts';
import { useSession } from '../session.ts';
import styles from './join-code.module.css';

function JoinCode({ className }: { readonly className: string | undefined }): ReactNode {
  const { code, guestList } = useSession().room;
  const origin = useShareOrigin();
  return (
    <section className={className} aria-label="Join in">
      {origin && <QrCode url={`${origin}/r/${code}`} />}
      <p>
        <span>{guestList ? 'Room locked' : origin && `Join at ${new URL(origin).host}`}</span>
        <strong>{formatRoomCode(code)}</strong>
      </p>
    </section>
  );
}

/** While people are arriving. */
export function LargeCode(): ReactNode {
  return <JoinCode className={styles.large} />;
}

/** Once they are playing. */
export function CornerCode(): ReactNode {
  return <JoinCode className={styles.corner} />;
}
