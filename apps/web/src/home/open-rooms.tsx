import { formatRoomCode, type RoomSummary } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchRoom } from '../api.ts';
import { forgetRoom, rememberedRooms } from '../device/memories.ts';
import { isolate, listNames } from '../ui/names.ts';
import { ListRow } from './list-row.tsx';

async function fetchOpenRooms(): Promise<RoomSummary[]> {
  const answers = await Promise.all(
    rememberedRooms().map(async (code) => {
      const answer = await fetchRoom(code);
      if (!answer.ok && answer.error.code === 'not-found') forgetRoom(code);
      return answer.ok ? [answer.body] : [];
    }),
  );
  return answers.flat();
}

function progress({ phase, turn, players }: RoomSummary): string {
  if (phase !== 'playing') return phase === 'lobby' ? 'in the lobby' : 'between games';
  const mover = turn === null ? undefined : players[turn];
  return mover ? `${isolate(mover.name)} to play` : 'playing';
}

/** The rooms that this browser has been in and that still exist. */
export function OpenRooms(): ReactNode {
  const [rooms, setRooms] = useState<readonly RoomSummary[]>([]);
  useEffect(() => {
    void fetchOpenRooms().then(setRooms);
  }, []);
  if (rooms.length === 0) return null;
  return (
    <section className="stack">
      <h2>Your rooms</h2>
      <ul>
        {rooms.map((room) => (
          <ListRow
            key={room.code}
            href={`/r/${room.code}`}
            game={room.game}
            title={listNames(room.players.map(({ name }) => name)) || formatRoomCode(room.code)}
            detail={progress(room)}
          />
        ))}
      </ul>
    </section>
  );
}
