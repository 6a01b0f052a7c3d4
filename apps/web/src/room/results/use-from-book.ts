import type { Reply } from '@taproom/protocol';
import { useEffect, useState } from 'react';
import { useSession } from '../session.ts';

/** What the room's book says of a finished game; null until it has answered. It is asked again when the link returns. */
export function useFromBook<Body>(
  ask: (code: string, savedGame: string) => Promise<Reply<{ readonly body: Body }>>,
  savedGame: string,
): Body | null {
  const { room, connected } = useSession();
  const [body, setBody] = useState<Body | null>(null);
  useEffect(() => {
    let isLatest = connected;
    if (connected) void ask(room.code, savedGame).then((answer) => isLatest && answer.ok && setBody(answer.body));
    return () => {
      isLatest = false;
    };
  }, [ask, room.code, savedGame, connected]);
  return body;
}
