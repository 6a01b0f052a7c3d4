import { belongsHere, CALL_EVERY_MS } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { whenInWords } from '../../ui/dates.ts';
import { useSession } from '../session.ts';
import { TellThem } from '../tell-them.tsx';

/** Calls the other regulars to the table, and says when that was last done. */
export default function GameOn(): ReactNode {
  const { client, room, you, module, act } = useSession();
  const [lapsedCall, setLapsedCall] = useState(0);
  const { calledAt } = room;
  const nextAt = calledAt + CALL_EVERY_MS;
  useEffect(() => {
    const timer = setTimeout(() => setLapsedCall(calledAt), Math.max(0, nextAt - client.clock.time()));
    return () => clearTimeout(timer);
  }, [client, calledAt, nextAt]);
  if (!belongsHere(room, you)) return null;

  const time = client.clock.time();
  const isCalled = calledAt !== lapsedCall && time < nextAt;
  return (
    <div className="stack">
      {isCalled ? (
        <TellThem message={`Game on! Come and play ${module.rules.title}.`} />
      ) : (
        <button type="button" className="button" onClick={() => act({ type: 'call-regulars' })}>
          Game on
        </button>
      )}
      <p className="hint" role="status">
        {isCalled
          ? `The regulars who have notifications on have been called. Next call: ${whenInWords(nextAt, time)}.`
          : 'Calls the regulars to the table with a notification.'}
      </p>
    </div>
  );
}
