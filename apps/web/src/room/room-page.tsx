import type { RoomClient, RoomSnapshot } from '@taproom/protocol/client';
import { coloursOf, partyOf } from '@taproom/rules';
import { lazy, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { loadedModule } from '../games/registry.ts';
import { Company } from '../ui/company.tsx';
import { Waiting } from '../ui/page.tsx';
import { BLOCKED } from './connection-notice.tsx';
import { Outside } from './outside.tsx';
import { RoomView } from './room-view.tsx';
import { type Session, SessionContext } from './session.ts';
import { useCommands } from './use-commands.ts';
import { useRoomClient } from './use-room-client.ts';

const WAITING_WORDS: Partial<Record<RoomSnapshot['status'], string>> = {
  connecting: 'Opening the door…',
  blocked: BLOCKED,
};

const BigScreen = lazy(() => import('./screen/big-screen.tsx'));
const BookView = lazy(() => import('./book/book-view.tsx'));

/** A big screen is nobody's, even in a player's own browser, so it gets an id that holds no seat or role. */
const NOBODY = 'nobody';

interface JoinedRoomProps {
  readonly client: RoomClient;
  readonly isScreen: boolean;
  readonly isBook: boolean;
}

function JoinedRoom({ client, isScreen, isBook }: JoinedRoomProps): ReactNode {
  const { status, problem, room, presence, ...snapshot } = useSyncExternalStore(client.subscribe, client.snapshot);
  const you = isScreen ? NOBODY : snapshot.you;
  const { act, pending } = useCommands(client);
  const session = useMemo((): Session | null => {
    if (!room || !you) return null;
    return {
      client,
      room,
      you,
      presence,
      module: loadedModule(room.game, room.match?.rules),
      connected: status === 'live',
      isHost: room.host === you,
      ownSeats: room.seats.filter((seat) => seat.owner === you),
      act,
      pending,
    };
  }, [client, status, room, you, presence, act, pending]);

  if (problem) return <Outside client={client} problem={problem} isScreen={isScreen} />;
  if (!session) return <Waiting>{WAITING_WORDS[status] ?? "Can't reach the room yet. Still trying…"}</Waiting>;
  return (
    <SessionContext value={session}>
      <Company
        people={partyOf(session.room)}
        colours={coloursOf(session.room.match?.seats ?? session.room.seats, session.room.regulars)}
      >
        {isScreen ? <BigScreen /> : isBook ? <BookView /> : <RoomView />}
      </Company>
    </SessionContext>
  );
}

/** The page behind a room's link. */
export function RoomPage({
  code,
  isScreen = false,
  isBook = false,
}: {
  readonly code: string;
  readonly isScreen?: boolean;
  readonly isBook?: boolean;
}): ReactNode {
  const client = useRoomClient(code, isScreen);
  return client ? (
    <JoinedRoom client={client} isScreen={isScreen} isBook={isBook} />
  ) : (
    <Waiting>Opening the door…</Waiting>
  );
}
