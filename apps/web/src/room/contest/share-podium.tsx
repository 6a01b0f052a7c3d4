import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { useShareOrigin } from '../../ui/share-origin.ts';

/** Offers the link to a podium's own page. */
export function SharePodium({ code, id }: { readonly code: string; readonly id: number }): ReactNode {
  const origin = useShareOrigin();
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" className="button primary" onClick={() => setSharing(true)}>
        <Icon name="share" /> Share the result
      </button>
      {sharing && origin && (
        <Dialog title="Share the result" onClose={() => setSharing(false)}>
          <ShareLink url={`${origin}/r/${code}/podium/${id}`} label="Podium link">
            <p className="hint">In a chat, this link shows who won. A locked room's opens only for its guests.</p>
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}
