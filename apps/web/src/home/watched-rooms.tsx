import { formatRoomCode, type RoomSummary } from '@taproom/rules';
import type { ReactNode } from 'react';
import { listNames } from '../ui/names.ts';
import { ListRow } from './list-row.tsx';
import { progress } from './wording.ts';

/** The rooms that you have been in without a seat or a role. */
export function WatchedRooms({ rooms }: { readonly rooms: readonly RoomSummary[] }): ReactNode {
  if (rooms.length === 0) return null;
  return (
    <section className="stack">
      <h2>Rooms you watched</h2>
      <ul>
        {rooms.map((room) => (
          <ListRow
            key={room.code}
            href={`/r/${room.code}`}
            game={room.game}
            title={room.name || listNames(room.players.map(({ name }) => name)) || formatRoomCode(room.code)}
            detail={progress(room)}
          />
        ))}
      </ul>
    </section>
  );
}
