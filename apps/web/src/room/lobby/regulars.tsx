import type { Regular } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { paletteColour, ShortName } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import styles from './party.module.css';

const REGULARS_SHOWN = 12;

/** The regulars who are not in tonight's party, and whom this device can bring in. */
export default function Regulars({ regulars }: { readonly regulars: readonly Regular[] }): ReactNode {
  const { act } = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? regulars : regulars.slice(0, REGULARS_SHOWN);
  return (
    <>
      <h3>Regulars</h3>
      <div className="cluster">
        {shown.map(({ id, name, colour }) => (
          <button
            key={id}
            type="button"
            className={`button small ${styles.regular}`}
            style={{ borderColor: paletteColour(colour) }}
            aria-label={`Play: ${name}`}
            onClick={() => act({ type: 'play-next', regular: id })}
          >
            <Icon name="plus" /> <ShortName name={name} />
          </button>
        ))}
        {shown.length < regulars.length && (
          <button type="button" className="button small quiet" onClick={() => setShowsAll(true)}>
            All {regulars.length}
          </button>
        )}
      </div>
    </>
  );
}
