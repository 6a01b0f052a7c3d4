import type { ReactNode } from 'react';
import { ShareButton } from '../../ui/share-button.tsx';

/** Shares the link to a podium's own page. */
export function SharePodium({ path, headline }: { readonly path: string; readonly headline: string }): ReactNode {
  return (
    <ShareButton path={path} message={`${headline}.`} label="Share the result" look="primary">
      In a chat, this link shows who won. A locked room's opens only for its guests.
    </ShareButton>
  );
}
