import { randomSecret } from '@taproom/protocol';
import { HANDOVER_MINUTES } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { chooseName } from '../device/identity.ts';
import { Dialog } from '../ui/dialog.tsx';
import { listNames } from '../ui/names.ts';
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
  const { client, you, ownSeats, act } = useSession();
  const key = useLocationProperty(handoverKey);
  if (!key) return null;
  const finish = (): void => navigate(location.pathname, { replace: true });
  const take = async (): Promise<void> => {
    const isTaken = await act({ type: 'take-handover', key });
    finish();
    if (!isTaken) return;
    const gained = client
      .snapshot()
      .room?.seats.find(({ id, owner }) => owner === you && !ownSeats.some((own) => own.id === id));
    if (gained && ownSeats.length === 0) chooseName(gained.name);
    toast(
      gained
        ? 'Your seat is on this device now.'
        : 'You are the host on this device now. The link had no seat to move.',
    );
  };
  if (ownSeats.length > 0) {
    return (
      <Dialog title="Add a second seat here?" onClose={finish}>
        <p>
          This device already plays as {listNames(ownSeats.map(({ name }) => name))}. The link takes another seat from
          its device, and both would then share this screen.
        </p>
        <button type="button" className="button primary" onClick={finish}>
          Leave things as they are
        </button>
        <button type="button" className="button" onClick={take}>
          Play both here
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Play on this device?" onClose={finish}>
      <p>Your seat moves here, and your other device carries on as a spectator.</p>
      <button type="button" className="button primary" onClick={take}>
        Move my seat here
      </button>
    </Dialog>
  );
}
