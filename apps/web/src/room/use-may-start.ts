import { HOST_WAIT_MS, isInParty } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { useSession } from './session.ts';

/** The server may have noticed the absence a moment later than this page. */
const MARGIN_MS = 500;

/** Whether this person can start the next game: the host, or any player once the host has been away a few seconds. */
export function useMayStart(): boolean {
  const { room, you, presence, isHost } = useSession();
  const isHostHere = presence.visitors.some(({ id, status }) => id === room.host && status === 'here');
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    const timer = isHostHere ? undefined : setTimeout(() => setWaited(true), HOST_WAIT_MS + MARGIN_MS);
    return () => clearTimeout(timer);
  }, [isHostHere]);
  const isRematchOverDays = room.pace === 'days' && room.phase === 'finished';
  return isHost || ((hasWaited || isRematchOverDays) && isInParty(room, you));
}
