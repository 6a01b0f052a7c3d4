import type { ListedRoom } from '@taproom/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchLiveRooms } from '../api.ts';
import { listNames } from '../ui/names.ts';
import { ListRow } from './list-row.tsx';

const REFRESH_MS = 15_000;

/** The rooms that have asked to be found. With none, it shows nothing. */
export function LiveNow(): ReactNode {
  const [rooms, setRooms] = useState<readonly ListedRoom[]>([]);
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const answer = document.hidden ? null : await fetchLiveRooms();
      if (answer?.ok) setRooms(answer.body.rooms);
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (rooms.length === 0) return null;
  return (
    <section className="stack">
      <h2>Live now</h2>
      <ul aria-label="Live now">
        {rooms.map(({ code, game, phase, players, spectators }) => (
          <ListRow
            key={code}
            href={`/r/${code}`}
            game={game}
            title={listNames(players.map(({ name }) => name)) || 'An empty table'}
            detail={`${phase === 'playing' ? 'playing' : 'between games'} · ${spectators} watching`}
          />
        ))}
      </ul>
    </section>
  );
}
