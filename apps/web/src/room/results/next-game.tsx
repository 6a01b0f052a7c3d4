import { isInParty } from '@taproom/rules';
import type { ReactNode } from 'react';
import { listNames } from '../../ui/names.ts';
import { nextToPlay } from '../next-to-play.ts';
import { type Session, useSession } from '../session.ts';
import { useMayStart } from '../use-may-start.ts';
import { PlayNextButton } from '../watching.tsx';
import styles from './results.module.css';

/** More names than this are counted. */
const MOST_NAMED = 3;

function whoDoes(people: readonly { readonly name: string }[], verb: string): string {
  const who = people.length > MOST_NAMED ? `${people.length} people` : listNames(people.map(({ name }) => name));
  return `${who} ${people.length > 1 ? verb : `${verb}s`}`;
}

/** Who is coming on, or else who wants a rematch. */
function whatsNext({ room }: Session, next: ReturnType<typeof nextToPlay>): string {
  if (next.length > 0) return `${whoDoes(next, 'come')} on next.`;
  return room.rematchAsks.length > 0 ? `${whoDoes(room.rematchAsks, 'want')} a rematch.` : '';
}

/** The way to another game, for whoever can start one and for whoever can only ask. */
export function NextGame({ children }: { readonly children: ReactNode }): ReactNode {
  const session = useSession();
  const { room, you, module, act } = session;
  const mayStart = useMayStart();
  const isDropIn = module.isDropIn?.(room.options) ?? false;
  const next = isDropIn ? [] : nextToPlay(session);
  const isWatching = !isInParty(room, you);
  const hasAsked = room.rematchAsks.some(({ id }) => id === you);
  return (
    <>
      <p className={styles.next} role="status">
        {whatsNext(session, next)}
      </p>
      <div className={styles.choices}>
        {mayStart && (
          <button
            type="button"
            className="button primary"
            onClick={() => act({ type: isDropIn ? 'play-now' : 'start' })}
          >
            {isDropIn ? 'Play again' : next.length > 0 ? 'Next game' : 'Rematch'}
          </button>
        )}
        {!mayStart && isWatching && <PlayNextButton look="primary" />}
        {!mayStart && (
          <button
            type="button"
            className={`button ${isWatching ? '' : 'primary'}`}
            disabled={hasAsked}
            onClick={() => act({ type: 'ask-rematch' })}
          >
            {hasAsked ? 'Asked' : isWatching ? 'Again!' : 'Ask for a rematch'}
          </button>
        )}
        {children}
      </div>
    </>
  );
}
