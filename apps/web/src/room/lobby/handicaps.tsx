import type { ReactNode } from 'react';
import { fetchResults } from '../../api.ts';
import { recentFigure } from '../book/recent-figure.ts';
import { RESULTS_A_PAGE } from '../book/use-book.ts';
import { useSession } from '../session.ts';

/** Gives the game's own way of setting handicaps the seats, and what the room's book knows of them. */
export function Handicaps(): ReactNode {
  const { room, module, connected, act } = useSession();
  if (!module.HandicapsForm) return null;
  return (
    <module.HandicapsForm
      options={room.options}
      seats={room.seats.map(({ id, name, owner, bot, options }) => ({ id, name, bot: owner ? null : bot, options }))}
      onChange={connected ? (seatId, options) => act({ type: 'edit-seat', seatId, options }) : null}
      fetchFigures={async () => {
        const reply = await fetchResults(room.code, RESULTS_A_PAGE);
        if (!reply.ok) throw new Error(reply.error.message);
        return room.seats.map(({ regular }) => (regular ? recentFigure(reply.body.results, room.game, regular) : null));
      }}
    />
  );
}
