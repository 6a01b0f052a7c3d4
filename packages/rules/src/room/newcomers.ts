/** Finding or making the member of the party whom a command is about. */
import { distinctName, sameName } from '../plain-text.ts';
import { accept, type Refusal, type Result, refuse } from '../result.ts';
import { seatName } from './names.ts';
import { findMember, findRegular, partyOf } from './queries.ts';
import { MAX_REGULARS, recognise } from './regulars.ts';
import type { Person, RegularId, Room, Seat } from './state.ts';

/** Room for the largest contest beside a full table. */
const MAX_PARTY = 40;

/** The refusal for a seat that is not there. */
export const NO_SUCH_SEAT = refuse('not-found', 'That seat is no longer there.');

/** The refusal for a regular who is not there. */
export const NO_SUCH_REGULAR = refuse('not-found', 'They are no longer a regular here.');

/** The refusal for someone new, if they would be one regular too many. */
export function regularsRefusal(room: Room): Refusal | null {
  const toCome = partyOf(room).filter(({ owner, regular }) => owner !== null && !regular).length;
  if (room.regulars.length + toCome < MAX_REGULARS) return null;
  return refuse('illegal-move', `This room has its ${MAX_REGULARS} regulars. The host can retire some, in the book.`);
}

/** A new member of the party. They get their options when they are seated. */
export function newMember(room: Room, who: Pick<Seat, 'name' | 'owner' | 'regular'>): Result<Seat> {
  if (partyOf(room).length >= MAX_PARTY) return refuse('illegal-move', `The party is full, at ${MAX_PARTY}.`);
  const tooMany = who.owner !== null && !who.regular && regularsRefusal(room);
  return tooMany || accept({ ...who, id: room.nextSeatId, name: seatName(room, who.name), bot: null, options: {} });
}

/** The member that a person means by a name, or by none: theirs if they have one, and otherwise a new one. */
export function memberFor(room: Room, person: Person, name: string | null | undefined): Result<Seat> {
  const party = partyOf(room);
  const isNamed = (member: Seat): boolean => {
    const others = party.filter(({ id }) => id < member.id).map((other) => other.name);
    return !name || sameName(member.name, name) || sameName(member.name, distinctName(name, others));
  };
  const known = party.find((member) => member.owner === person.id && isNamed(member));
  if (known) return accept(known);
  const who = { name: name ?? person.name, owner: person.id };
  return newMember(room, { ...who, regular: recognise(room, person, who.name)?.id });
}

/** Whom a command picks: a member of the party, or a regular. */
export interface Chosen {
  readonly seatId?: number;
  readonly regular?: RegularId;
}

/** The member whom a person picks. They may pick their own; the host may pick anyone. */
export function pickedMember(room: Room, person: Person, { seatId, regular: id }: Chosen): Result<Seat> {
  if ((seatId === undefined) === (id === undefined)) return refuse('invalid', 'Give either a seatId or a regular.');
  const regular = findRegular(room, id);
  const member = seatId ? findMember(room, seatId) : partyOf(room).find((other) => other.regular === id);
  const picked = member ?? regular;
  if (!picked) return seatId ? NO_SUCH_SEAT : NO_SUCH_REGULAR;
  if (picked.owner !== person.id && room.host !== person.id) return refuse('forbidden', 'That is not your seat.');
  if (member) return accept(member);
  if (room.removed.some((removed) => removed.id === picked.owner)) {
    return refuse('illegal-move', `${picked.name} has been removed. Let them back in first.`);
  }
  return newMember(room, { name: picked.name, owner: picked.owner ?? person.id, regular: id });
}
