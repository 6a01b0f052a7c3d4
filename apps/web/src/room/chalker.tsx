import { partyOf } from '@taproom/rules';
import type { ReactNode } from 'react';
import { useSession } from './session.ts';

/** At a real board, picks the one device that scores for everyone. */
export default function Chalker(): ReactNode {
  const { room, you, presence, isHost, act } = useSession();
  const nameOf = (id: string): string =>
    partyOf(room).find(({ owner }) => owner === id)?.name ??
    presence.visitors.find((visitor) => visitor.id === id)?.name ??
    'Someone';
  const present = presence.visitors.filter(({ status }) => status !== 'watching').map(({ id }) => id);
  const devices = new Set([...(isHost ? [you, ...present] : []), ...(room.chalker ? [room.chalker] : [])]);
  if (!isHost && room.chalker !== you) {
    return (
      room.chalker && (
        <p className="hint">
          <bdi>{nameOf(room.chalker)}</bdi> scores for everyone.
        </p>
      )
    );
  }
  return (
    <label className="field">
      Chalker
      <select
        className="input"
        value={room.chalker ?? ''}
        onChange={({ target }) => act({ type: 'set-chalker', person: target.value || null })}
      >
        <option value="">None: each scores their own</option>
        {[...devices].map((id) => (
          <option key={id} value={id}>
            {id === you ? 'This device' : nameOf(id)} scores for everyone
          </option>
        ))}
      </select>
    </label>
  );
}
