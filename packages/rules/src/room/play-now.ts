/** One tap to a game: it seats whoever is here, sets the game up and starts it. */
import { refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { activeContest } from './contest/contest.ts';
import { type Decision, HOST_WAIT_MS, isHere, type RoomContext } from './context.ts';
import { settingFor } from './hosting.ts';
import { lineUpEvents } from './line-up.ts';
import { seatRangeOf } from './match.ts';
import { memberFor } from './newcomers.ts';
import { partyOf } from './queries.ts';
import type { LineUp } from './rotation.ts';
import { dealAfter } from './starting.ts';
import type { Person, Room, Seat } from './state.ts';

/** With the host away, anyone may play the room's own game, and a regular any. Over days, being away means nothing. */
function mayPlayNow(room: Room, person: Person, game: string, { presence, now }: RoomContext): boolean {
  if (person.id === room.host) return true;
  const hostLeftAt = presence.absentSince(room.host);
  if (
    room.pace === 'days' ||
    hostLeftAt === null ||
    (presence.lastSeen(room.host) !== null && now - hostLeftAt < HOST_WAIT_MS)
  )
    return false;
  return game === room.game || room.regulars.some(({ owner }) => owner === person.id);
}

/** The sender and those who are here and not sitting out. The rest wait, so that the next ordinary game has them back. */
function thoseHere(room: Room, sender: Seat, capacity: number, { presence }: RoomContext): LineUp {
  const isReady = (member: Seat): boolean =>
    isHere(presence, member.owner) && (room.seats.includes(member) || !!member.waiting);
  const others = partyOf(room).filter((member) => member !== sender && isReady(member));
  const picked = [sender, ...others].slice(0, capacity);
  const stayers = room.seats.filter((seat) => picked.includes(seat));
  const leavers = room.seats.filter((seat) => !picked.includes(seat) && !seat.open);
  return {
    seats: [...stayers, ...picked.filter((member) => !stayers.includes(member))],
    bench: [
      ...room.bench.filter((member) => !picked.includes(member)),
      ...leavers.map((seat) => ({ ...seat, waiting: true })),
    ],
  };
}

/** Starts a game for the sender and whoever else is here. */
export function playNow(room: Room, person: Person, command: CommandOf<'play-now'>, context: RoomContext): Decision {
  const setting = settingFor(room, command, context);
  if (!setting.ok) return setting;
  const { game, options } = setting.value;
  if (!mayPlayNow(room, person, game.id, context)) return refuse('forbidden', 'Only the host can start a game.');
  if (activeContest(room)) return refuse('illegal-move', 'A contest is on. That has to wait until it ends.');
  const sender = memberFor(room, person, null);
  if (!sender.ok) return sender;
  const [, capacity] = seatRangeOf(game, options);
  const lineUp = thoseHere(room, sender.value, capacity, context);
  return dealAfter(room, lineUpEvents(room, lineUp, setting.value), undefined, context);
}
