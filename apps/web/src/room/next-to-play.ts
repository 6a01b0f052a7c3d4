import { activeContest, rotated, type Seat, seatRangeOf } from '@taproom/rules';
import type { Session } from './session.ts';

/** Those on the bench who come on when the game on the table, or the one about to start, is over. */
export function nextToPlay({ room, module, presence }: Session): Seat[] {
  if (room.bench.length === 0 || activeContest(room)) return [];
  const [, capacity] = seatRangeOf(module.rules, room.options);
  const { seats } = rotated(room, capacity, new Set(presence.visitors.map(({ id }) => id)));
  return room.bench.filter((member) => seats.includes(member));
}
