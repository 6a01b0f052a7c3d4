import { type Contest, ENTRANTS } from '@taproom/rules';
import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import { useMayStart } from '../use-may-start.ts';

/** Starts the next fixture, or makes the draw and starts the first. Anyone who may not is told what they wait for. */
export function StartFixture({ contest }: { readonly contest: Contest }): ReactNode {
  const { act } = useSession();
  const mayStart = useMayStart();
  if (!mayStart) return <p className="hint">The host {contest.isDrawn ? 'starts the next game' : 'makes the draw'}.</p>;
  return (
    <button
      type="button"
      className="button primary"
      disabled={contest.entrants.length < ENTRANTS.min}
      onClick={() => act({ type: 'start' })}
    >
      {contest.isDrawn ? 'Next game' : 'Draw and start'}
    </button>
  );
}
