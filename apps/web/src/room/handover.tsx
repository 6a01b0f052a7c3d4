import { randomSecret } from '@taproom/protocol';
import { HANDOVER_MINUTES } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useShareOrigin } from '../ui/share-origin.ts';
import { toast } from '../ui/toasts.tsx';
import { handoverKey, handoverPath } from './arrival.ts';
import { useSession } from './session.ts';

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

/** Greets a device that opened such a link. It takes a tap, so that a link preview can't use the link up. */
export function TakeHandover(): ReactNode {
  const { act } = useSession();
  const [key, setKey] = useState(handoverKey);
  if (!key) return null;
  const finish = (): void => {
    history.replaceState(null, '', location.pathname);
    setKey(undefined);
  };
  const take = async (): Promise<void> => {
    if (await act({ type: 'take-handover', key })) toast('Your seat is on this device now.');
    finish();
  };
  return (
    <Dialog title="Play on this device?" onClose={finish}>
      <p>Your seat moves here, and your other device carries on as a spectator.</p>
      <button type="button" className="button primary" onClick={take}>
        Move my seat here
      </button>
    </Dialog>
  );
}
