import { type ReactNode, useRef, useState } from 'react';
import { Icon } from './icon.tsx';
import { QrCode } from './qr-code.tsx';
import styles from './share-link.module.css';
import { reachOf } from './share-origin.ts';
import { toast } from './toasts.tsx';

const REACH_NOTES = {
  'this-computer':
    'This link works only on this computer. To invite others, put the server on a network or set PUBLIC_URL.',
  'local-network': 'This link reaches only people on the same Wi-Fi or local network.',
  anywhere: null,
} as const;

/** Plain-http pages have no share sheet, so these open the apps directly. */
const APPS = [
  ['Messages', 'sms:?&body='],
  ['WhatsApp', 'whatsapp://send?text='],
  ['Email', 'mailto:?body='],
] as const;

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain-http pages have no clipboard API.
    field.select();
    return document.execCommand('copy');
  }
}

interface ShareLinkProps {
  readonly url: string;
  /** Names the field. */
  readonly label: string;
  /** Shown beside the QR code. */
  readonly children: ReactNode;
}

/** A link with every way to pass it on: copy, the share sheet and a QR code. */
export function ShareLink({ url, label, children }: ShareLinkProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [showApps, setShowApps] = useState(false);
  const note = REACH_NOTES[reachOf(url)];
  const onCopy = async (): Promise<void> => {
    toast(field.current && (await copy(field.current)) ? 'Link copied' : 'Select the link and copy it');
  };
  const onShare = (): void => {
    if (!navigator.share) setShowApps(!showApps);
    else navigator.share({ url }).catch((error: Error) => setShowApps(error.name !== 'AbortError'));
  };
  return (
    <div className="stack">
      <div className={styles.scan}>
        <QrCode url={url} />
        <div>{children}</div>
      </div>
      <input
        ref={field}
        className={`input ${styles.url}`}
        aria-label={label}
        value={url}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <div className={styles.actions}>
        <button type="button" className="button" onClick={onCopy}>
          <Icon name="copy" /> Copy link
        </button>
        <button type="button" className="button" onClick={onShare}>
          <Icon name="share" /> Share
        </button>
      </div>
      {showApps && (
        <div className={styles.actions}>
          {APPS.map(([app, prefix]) => (
            <a key={app} className="button small" href={prefix + encodeURIComponent(url)}>
              {app}
            </a>
          ))}
        </div>
      )}
      {note && <p className="hint">{note}</p>}
    </div>
  );
}
