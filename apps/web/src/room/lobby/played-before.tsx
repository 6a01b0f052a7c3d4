import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { useSession } from '../session.ts';
import { RegularButton } from './regular-button.tsx';

/** Lets a regular on a new phone, or one who has shared someone's screen, ask for their own record. */
export default function PlayedBefore(): ReactNode {
  const { room, you, act } = useSession();
  const others = room.regulars.filter(({ owner }) => owner !== you).toSorted((a, b) => a.name.localeCompare(b.name));
  if (others.length === 0) return null;
  return (
    <DialogButton title="Which is you?" className="button small" face="I've played here before">
      {(close) => (
        <>
          <p className="hint">Once someone here agrees, your record and your colour move to this device.</p>
          <div className="cluster">
            {others.map((regular) => (
              <RegularButton
                key={regular.id}
                regular={regular}
                onClick={async () => (await act({ type: 'claim-regular', regular: regular.id })) && close()}
              />
            ))}
          </div>
        </>
      )}
    </DialogButton>
  );
}
