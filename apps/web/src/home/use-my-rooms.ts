import type { MyRoom } from '@taproom/protocol';
import { useEffect, useState } from 'react';
import { useHidden } from '../device/use-hidden.ts';
import { loadMyRooms } from './my-rooms.ts';

const REFRESH_MS = 60_000;

/** What is known of your rooms. */
export interface MyRooms {
  /** Null until the first answer. A later failure leaves the last answer standing. */
  readonly rooms: readonly MyRoom[] | null;
  readonly problem: string | null;
}

/** Your rooms, asked for again whenever the page comes back into view or online, and each minute while it is in view. */
export function useMyRooms(): MyRooms {
  const [known, setKnown] = useState<MyRooms>({ rooms: null, problem: null });
  const isHidden = useHidden();
  useEffect(() => {
    if (isHidden) return;
    let isCurrent = true;
    const refresh = async (): Promise<void> => {
      const answer = await loadMyRooms();
      if (!isCurrent) return;
      setKnown(({ rooms }) =>
        answer.ok ? { rooms: answer.rooms, problem: null } : { rooms, problem: answer.error.message },
      );
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('online', refresh);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      removeEventListener('online', refresh);
    };
  }, [isHidden]);
  return known;
}
