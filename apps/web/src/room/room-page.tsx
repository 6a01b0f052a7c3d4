import type { RoomClient } from '@taproom/protocol/client';
import type { Command } from '@taproom/rules';
import { lazy, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { loadedModule } from '../games/registry.ts';
import { DeadEnd, Waiting } from '../ui/page.tsx';
import { toast } from '../ui/toasts.tsx';
import { RoomView } from './room-view.tsx';
import { type Session, SessionContext } from './session.ts';
import { useRoomClient } from './use-room-client.ts';

const DOOR_TITLES: Readonly<Record<string, string>> = { 'not-found': 'No such room', forbidden: "You can't come in" };

const BigScreen = lazy(() => import('./screen/big-screen.tsx'));

/** A big screen is nobody's, even in a player's own browser, so it gets an id that holds no seat or role. */
const NOBODY = 'nobody';

function JoinedRoom({ client, isScreen }: { readonly client: RoomClient; readonly isScreen: boolean }): ReactNode {
  const { status, problem, room, presence, ...snapshot } = useSyncExternalStore(client.subscribe, client.snapshot);
  const you = isScreen ? NOBODY : snapshot.you;
  const session = useMemo((): Session | null => {
    if (!room || !you) return null;
    return {
      client,
      room,
      you,
      presence,
      module: loadedModule(room.game),
      connected: status === 'live',
      isHost: room.host === you,
      ownSeats: room.seats.filter((seat) => seat.owner === you),
      async act(command: Command) {
        const reply = await client.send(command);
        if (!reply.ok) toast(reply.error.message, 'refusal');
        return reply.ok;
      },
    };
  }, [client, status, room, you, presence]);

  if (problem) return <DeadEnd title={DOOR_TITLES[problem.code] ?? "Can't join"}>{problem.message}</DeadEnd>;
  if (!session)
    return (
      <Waiting>{status === 'connecting' ? 'Opening the door…' : "Can't reach the room yet. Still trying…"}</Waiting>
    );
  return <SessionContext value={session}>{isScreen ? <BigScreen /> : <RoomView />}</SessionContext>;
}

/** The page behind a room's link. */
export function RoomPage({
  code,
  isScreen = false,
}: {
  readonly code: string;
  readonly isScreen?: boolean;
}): ReactNode {
  const client = useRoomClient(code, isScreen);
  return client ? <JoinedRoom client={client} isScreen={isScreen} /> : <Waiting>Opening the door…</Waiting>;
}
