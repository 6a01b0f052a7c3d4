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

/** Copies a field's text, and says whether it could. */
export async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain-http pages have no clipboard API.
    field.select();
    return document.execCommand('copy');
  }
}

/** Offers a link to the share sheet. Resolves with false if there is no sheet to offer it to. */
export async function share(url: string, text?: string): Promise<boolean> {
  if (!navigator.share) return false;
  // Closing the sheet is an `AbortError`, and a second tap while it opens an `InvalidStateError`.
  return navigator.share({ url, text }).then(
    () => true,
    ({ name }: Error) => name === 'AbortError' || name === 'InvalidStateError',
  );
}

interface ShareLinkProps {
  readonly url: string;
  /** Words to send ahead of the link, where the share sheet has been tried already. */
  readonly message?: string;
  /** Names the field. */
  readonly label: string;
  /** Shown beside the QR code. */
  readonly children: ReactNode;
}

/** A link with every way to pass it on: copy, the share sheet and a QR code. */
export function ShareLink({ url, message, label, children }: ShareLinkProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [showApps, setShowApps] = useState(!!message);
  const text = message ? `${message} ${url}` : url;
  const what = message ? 'message' : 'link';
  const note = REACH_NOTES[reachOf(url)];
  const onCopy = async (): Promise<void> => {
    const isCopied = field.current && (await copy(field.current));
    toast(isCopied ? `${message ? 'Message' : 'Link'} copied` : `Select the ${what} and copy it`);
  };
  const onShare = async (): Promise<void> => setShowApps(!(await share(url)) && !showApps);
  return (
    <div className="stack">
      <div className={styles.actions}>
        <button type="button" className="button" onClick={onCopy}>
          <Icon name="copy" /> Copy {what}
        </button>
        {!message && (
          <button type="button" className="button" onClick={onShare}>
            <Icon name="share" /> Share
          </button>
        )}
      </div>
      {showApps && (
        <div className={styles.actions}>
          {APPS.map(([app, prefix]) => (
            <a key={app} className="button small" href={prefix + encodeURIComponent(text)}>
              {app}
            </a>
          ))}
        </div>
      )}
      <div className={styles.scan}>
        <QrCode url={url} />
        <div>{children}</div>
      </div>
      <input
        ref={field}
        className={`input ${styles.url}`}
        aria-label={label}
        value={text}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      {note && <p className="hint">{note}</p>}
    </div>
  );
}
