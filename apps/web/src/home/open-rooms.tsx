import { formatRoomCode, type RoomSummary } from '@taproom/rules';
import type { ReactNode } from 'react';
import { isolate, listNames } from '../ui/names.ts';
import { ListRow } from './list-row.tsx';

function progress({ phase, turn, players, contest }: RoomSummary): string {
  if (phase !== 'playing' && contest && !contest.champions) return 'a contest is on';
  if (phase !== 'playing') return phase === 'lobby' ? 'in the lobby' : 'between games';
  const mover = turn === null ? undefined : players[turn];
  return mover ? `${isolate(mover.name)} to play` : 'playing';
}

/** The rooms that this browser has been in and that still exist. */
export function OpenRooms({ rooms }: { readonly rooms: readonly RoomSummary[] }): ReactNode {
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
            title={room.name || listNames(room.players.map(({ name }) => name)) || formatRoomCode(room.code)}
            detail={progress(room)}
          />
        ))}
      </ul>
    </section>
  );
}
