import type { RoomClient } from '@taproom/protocol/client';
import type { Command } from '@taproom/rules';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { loadedModule } from '../games/registry.ts';
import { DeadEnd, Waiting } from '../ui/page.tsx';
import { toast } from '../ui/toasts.tsx';
import { RoomView } from './room-view.tsx';
import { type Session, SessionContext } from './session.ts';
import { useRoomClient } from './use-room-client.ts';

const DOOR_TITLES: Readonly<Record<string, string>> = { 'not-found': 'No such room', forbidden: "You can't come in" };

function JoinedRoom({ client }: { readonly client: RoomClient }): ReactNode {
  const { status, problem, room, you, presence } = useSyncExternalStore(client.subscribe, client.snapshot);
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
  return (
    <SessionContext value={session}>
      <RoomView stalled={status === 'stalled'} />
    </SessionContext>
  );
}

/** The page behind a room's link. */
export function RoomPage({ code }: { readonly code: string }): ReactNode {
  const client = useRoomClient(code);
  return client ? <JoinedRoom client={client} /> : <Waiting>Opening the door…</Waiting>;
}
