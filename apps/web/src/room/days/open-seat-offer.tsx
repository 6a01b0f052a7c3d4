import { partyOf } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { listNames } from '../../ui/names.ts';
import { JoinForm } from '../join-form.tsx';
import { Prompt } from '../prompt.tsx';
import { useSession } from '../session.ts';

/** Offers the seat that was left open to whoever has followed the link. It takes a tap, so that a look does not take it. */
export default function OpenSeatOffer(): ReactNode {
  const { room, module } = useSession();
  const [isAsking, setAsking] = useState(true);
  const players = partyOf(room).filter(({ owner }) => owner !== null);
  return (
    <>
      <Prompt text="A seat has been left open.">
        <button type="button" className="button small primary" onClick={() => setAsking(true)}>
          Take it
        </button>
      </Prompt>
      {isAsking && (
        <Dialog title="This seat is yours" onClose={() => setAsking(false)}>
          <p>
            {listNames(players.map(({ name }) => name))} {players.length > 1 ? 'have' : 'has'} started a game of{' '}
            {module.rules.title}.{room.pace === 'days' && ' Take your turns when you like.'}
          </p>
          <JoinForm />
        </Dialog>
      )}
    </>
  );
}
