import { type ReactNode, useState } from 'react';
import { Dialog } from './dialog.tsx';
import { Icon } from './icon.tsx';
import styles from './share-link.module.css';
import { ShareLink, share } from './share-link.tsx';
import { useShareOrigin } from './share-origin.ts';

interface ShareButtonProps {
  readonly path: string;
  /** What goes ahead of the link. */
  readonly message: string;
  readonly label: string;
  readonly look?: string;
  /** What to know of the link, for where there is no share sheet. */
  readonly children: ReactNode;
}

/** Sends a card to a chat in one tap, or without a share sheet offers every other way. */
export function ShareButton({ path, message, label, look = '', children }: ShareButtonProps): ReactNode {
  const origin = useShareOrigin();
  const [isOffering, setOffering] = useState(false);
  const send = async (): Promise<void> => setOffering(!origin || !(await share(origin + path, message)));
  return (
    <>
      <button type="button" className={`button ${look}`} onClick={send}>
        <Icon name="share" /> {label}
      </button>
      {isOffering && origin && (
        <Dialog title={label} onClose={() => setOffering(false)}>
          <img
            src={`${path}/preview.png`}
            alt="The card that a chat shows"
            width="1200"
            height="630"
            className={styles.card}
          />
          <ShareLink url={origin + path} message={message} label="Message with the link">
            <p className="hint">{children}</p>
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}
