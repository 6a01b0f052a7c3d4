import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '../ui/dialog.tsx';
import { ShareLink, share } from '../ui/share-link.tsx';
import { useShareOrigin } from '../ui/share-origin.ts';
import { useSession } from './session.ts';

/** A button that hands a ready message and the room's link to the share sheet, or shows the other ways to send them. */
export function TellThem({ message }: { readonly message: string }): ReactNode {
  const { room } = useSession();
  const origin = useShareOrigin();
  const [isOpen, setOpen] = useState(false);
  if (!origin) return null;
  const url = `${origin}/r/${room.code}`;
  return (
    <>
      <button type="button" className="button small" onClick={async () => setOpen(!(await share(url, message)))}>
        Tell them
      </button>
      {/* Outside the bar that holds the button, whose small grey type it would take on. */}
      {isOpen &&
        createPortal(
          <Dialog title="Tell them" onClose={() => setOpen(false)}>
            <ShareLink url={url} message={message} label="Message">
              <p dir="auto">{message}</p>
            </ShareLink>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
