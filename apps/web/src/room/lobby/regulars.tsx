import type { Regular } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { useSession } from '../session.ts';
import { RegularButton } from './regular-button.tsx';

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
        {shown.map((regular) => (
          <RegularButton
            key={regular.id}
            regular={regular}
            aria-label={`Play: ${regular.name}`}
            onClick={() => act({ type: 'play-next', regular: regular.id })}
          >
            <Icon name="plus" />
          </RegularButton>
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
