import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { chooseName } from '../device/identity.ts';
import { Dialog } from '../ui/dialog.tsx';
import { listNames } from '../ui/names.ts';
import { toast } from '../ui/toasts.tsx';
import { useSession } from './session.ts';

/** Greets a device that opened a private link. It takes a tap, so that a link preview can't use the link up. */
export default function TakeHandover({ handover: key }: { readonly handover: string }): ReactNode {
  const { client, you, ownSeats, act } = useSession();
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
