import { randomSecret } from '@taproom/protocol';
import { HANDOVER_MINUTES } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { useShareOrigin } from '../../ui/share-origin.ts';
import { handoverPath } from '../arrival.ts';
import { useSession } from '../session.ts';

/** Makes and shows a private link that moves this device's seats to another. */
export function OfferHandover(): ReactNode {
  const { room, act } = useSession();
  const origin = useShareOrigin();
  const [key, setKey] = useState<string | null>(null);
  const offer = async (): Promise<void> => {
    const fresh = randomSecret();
    if (await act({ type: 'offer-handover', key: fresh })) setKey(fresh);
  };
  return (
    <>
      <button type="button" className="button" onClick={offer}>
        Move to another device
      </button>
      {key && origin && (
        <Dialog title="Move to another device" onClose={() => setKey(null)}>
          <ShareLink url={origin + handoverPath(room.code, key)} label="Private link">
            <p className="hint">
              Open this on your other device. It works once, for {HANDOVER_MINUTES} minutes. Keep it private: whoever
              opens it gets your seat.
            </p>
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}
