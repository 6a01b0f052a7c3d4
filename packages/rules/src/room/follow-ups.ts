/** What the room adds to an entry by itself, so that it is stored with its cause or not at all. */
import type { Tagged } from '../game.ts';
import { scoreContest, withdrawLeavers } from './contest/running.ts';
import type { RoomContext } from './context.ts';
import type { Entry, RoomEvent } from './events.ts';
import { nudgesAfter } from './nudges.ts';
import { leaveParty } from './seating.ts';
import { applyEntry } from './server-fold.ts';
import type { Room } from './state.ts';

type FollowUp = (room: Room, hasJustEnded: boolean, time: number) => RoomEvent[];

/** In order: each sees the effects of those before it. */
const FOLLOW_UPS: readonly FollowUp[] = [
  (_room, hasJustEnded, time) => (hasJustEnded ? [{ type: 'room.result-booked', time }] : []),
  withdrawLeavers,
  scoreContest,
  (room) => (room.phase === 'playing' ? [] : leaveParty(room, ({ temporary }) => temporary === true)),
];

/** The next entry, made of these events and their follow-ups, and the room after it. */
export function completeEntry(
  room: Room,
  events: readonly Tagged[],
  context: Pick<RoomContext, 'now' | 'time' | 'catalog' | 'presence'>,
): { entry: Entry; after: Room } {
  const { now, time, catalog, presence } = context;
  let entry: Entry = { seq: room.seq + 1, at: now, events };
  let after = applyEntry(room, entry, catalog);
  const isSameTable = after.seats === room.seats && after.bench === room.bench && after.contest === room.contest;
  const hasJustEnded = after.phase === 'finished' && after.match?.playSeq === entry.seq;
  // Nothing follows from most entries, such as a move or a line of chat.
  if (isSameTable && after.phase === room.phase && !hasJustEnded) return { entry, after };
  const nudges: FollowUp = (settled) => nudgesAfter(room, settled, hasJustEnded, presence);
  for (const followUp of [...FOLLOW_UPS, nudges]) {
    const added = followUp(after, hasJustEnded, time);
    if (added.length === 0) continue;
    after = applyEntry(after, { ...entry, events: added }, catalog);
    entry = { ...entry, events: [...entry.events, ...added] };
  }
  return { entry, after };
}
