import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { JoinForm } from './join-form.tsx';
import { Prompt } from './prompt.tsx';
import { ClaimButton, isAbsent } from './seat-offers.tsx';
import { useSession } from './session.ts';

/** Offers a latecomer a seat of their own in the game under way, or an absent player's if that is who they are. */
export default function JoinLate({ onDismiss }: { onDismiss(): void }): ReactNode {
  const session = useSession();
  const [isAsking, setAsking] = useState(false);
  const absent = session.room.seats.filter((seat) => isAbsent(seat, session));
  return (
    <>
      <Prompt text="You can join this game now.">
        <button type="button" className="button small primary" onClick={() => setAsking(true)}>
          Join in
        </button>
        <IconButton icon="close" label="Just watch" look="quiet small" onClick={onDismiss} />
      </Prompt>
      {isAsking && (
        <Dialog title="Join in" onClose={() => setAsking(false)}>
          <JoinForm command="sit" />
          {absent.map((seat) => (
            <p key={seat.id} className="cluster">
              <span>
                Or are you <bdi>{seat.name}</bdi>?
              </span>
              <ClaimButton seat={seat} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
