import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { paletteColour, ShortName } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import styles from './party.module.css';

/** Lets a regular on a new phone, or one who has shared someone's screen, ask for their own record. */
export default function PlayedBefore(): ReactNode {
  const { room, you, act } = useSession();
  const [asking, setAsking] = useState(false);
  const others = room.regulars.filter(({ owner }) => owner !== you).toSorted((a, b) => a.name.localeCompare(b.name));
  if (others.length === 0) return null;
  const claim = async (regular: string): Promise<void> => {
    if (await act({ type: 'claim-regular', regular })) setAsking(false);
  };
  return (
    <>
      <button type="button" className="button small" onClick={() => setAsking(true)}>
        I've played here before
      </button>
      {asking && (
        <Dialog title="Which is you?" onClose={() => setAsking(false)}>
          <p className="hint">Once someone here agrees, your record and your colour move to this device.</p>
          <div className="cluster">
            {others.map(({ id, name, colour }) => (
              <button
                key={id}
                type="button"
                className={`button small ${styles.regular}`}
                style={{ borderColor: paletteColour(colour) }}
                onClick={() => claim(id)}
              >
                <ShortName name={name} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
