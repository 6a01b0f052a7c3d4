/** The host's care of the book: seasons, and the list of regulars. */
import { accept, refuse } from '../../result.ts';
import type { CommandOf } from '../commands.ts';
import type { RoomContext, RoomDecision } from '../context.ts';
import type { RoomEvent } from '../events.ts';
import { seatName } from '../names.ts';
import { NO_SUCH_REGULAR } from '../newcomers.ts';
import { findRegular, partyOf } from '../queries.ts';
import { leaveParty } from '../seating.ts';
import type { Person, Room } from '../state.ts';

/** Crowns whoever tops the table, and starts a new one. */
export function closeSeason(
  room: Room,
  _host: Person,
  _command: CommandOf<'close-season'>,
  { time }: RoomContext,
): RoomDecision {
  if (room.book.table.length === 0) return refuse('illegal-move', 'No game has been played this season.');
  return accept([{ type: 'room.season-closed', time }]);
}

/** Makes one regular of two who are the same person. They keep the device that is in tonight's party, or else the newer. */
export function mergeRegulars(room: Room, _host: Person, command: CommandOf<'merge-regulars'>): RoomDecision {
  const [from, into] = [findRegular(room, command.regular), findRegular(room, command.into)];
  if (!from || !into) return NO_SUCH_REGULAR;
  if (from === into) return refuse('invalid', 'Pick two different regulars.');
  const newestFirst = room.regulars.filter((regular) => regular === from || regular === into).reverse();
  const [member, spare] = newestFirst.flatMap(({ id }) => partyOf(room).filter(({ regular }) => regular === id));
  const owner = member?.owner ?? newestFirst.find((regular) => regular.owner !== null)?.owner ?? null;
  const events: RoomEvent[] = [
    ...leaveParty(room, (other) => other === spare),
    { type: 'room.regulars-merged', regular: from.id, into: into.id, owner },
  ];
  if (!member) return accept(events);
  const name = spare?.name === into.name ? into.name : seatName(room, into.name, member.id);
  return accept([...events, { type: 'room.seat-changed', seatId: member.id, change: { name } }]);
}

/** Takes a regular off the table and out of the party, for good. Their results stay. */
export function retireRegular(room: Room, _host: Person, { regular }: CommandOf<'retire-regular'>): RoomDecision {
  if (!findRegular(room, regular)) return NO_SUCH_REGULAR;
  return accept([
    ...leaveParty(room, (member) => member.regular === regular),
    { type: 'room.regular-retired', regular },
  ]);
}
