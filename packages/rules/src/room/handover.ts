/** The ways a seat changes hands: a private link to another device, "That's me", and taking over from a bot. */
import { accept, type Refusal, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { type Decision, isHere, type RoomContext, type RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { seatName } from './names.ts';
import { NO_SUCH_REGULAR, NO_SUCH_SEAT, regularsRefusal } from './newcomers.ts';
import { earlyClaimRefusal } from './pace.ts';
import { findRegular, findSeat, isInParty, isSeated } from './queries.ts';
import { ownsDevice, recognise } from './regulars.ts';
import { leaveParty, sit } from './seating.ts';
import type { Claim, Handover, Person, PersonId, PublicRoom, Regular, Room, Seat } from './state.ts';

/** How long a link to another device works. */
export const HANDOVER_MINUTES = 10;

const MAX_CLAIMS = 8;

/** The live handover that a key opens. */
export function findHandover(room: Room, key: string, context: RoomContext): Handover | undefined {
  const digest = context.digest(key);
  return room.handovers.find((handover) => handover.digest === digest && handover.expiresAt > context.time);
}

function hasSomethingToMove(room: Room, person: PersonId): boolean {
  return isInParty(room, person) || person === room.host;
}

/** Makes a key good for one move of this person's seats and roles. It replaces any earlier key of theirs. */
export function offerHandover(
  room: Room,
  person: Person,
  { key }: CommandOf<'offer-handover'>,
  context: RoomContext,
): RoomDecision {
  if (!hasSomethingToMove(room, person.id)) return refuse('forbidden', 'You have no seat to move.');
  const handover = {
    from: person.id,
    digest: context.digest(key),
    expiresAt: context.time + HANDOVER_MINUTES * 60_000,
  };
  return accept([{ type: 'room.handover-offered', handover }]);
}

/** Uses up a key. */
export function takeHandover(
  room: Room,
  person: Person,
  { key }: CommandOf<'take-handover'>,
  context: RoomContext,
): RoomDecision {
  const handover = findHandover(room, key, context);
  if (!handover)
    return refuse('not-found', 'This link has been used or has expired. Make a new one on your other device.');
  if (handover.from === person.id)
    return refuse('illegal-move', 'Your seat is already here. Open the link on your other device.');
  if (!hasSomethingToMove(room, handover.from))
    return refuse('not-found', 'The seat that this link was for has been freed, so there is nothing to move.');
  return accept([{ type: 'room.handed-over', from: handover.from, to: person.id }]);
}

function claimRefusal(room: Room, person: Person): Refusal | null {
  if (isSeated(room, person.id)) return refuse('illegal-move', 'You already have a seat.');
  return room.claims.length < MAX_CLAIMS ? null : refuse('illegal-move', 'Too many people are waiting for an answer.');
}

/** Asks for a bot's seat or an absent person's. */
export function claim(room: Room, person: Person, { seatId }: CommandOf<'claim'>, context: RoomContext): Decision {
  const seat = findSeat(room, seatId);
  if (!seat) return NO_SUCH_SEAT;
  const refusal = claimRefusal(room, person) ?? earlyClaimRefusal(room, seat.owner, context);
  if (refusal) return refusal;
  if (seat.open) return sit(room, person, { type: 'sit' }, context);
  if (isHere(context.presence, seat.owner)) return refuse('forbidden', `${seat.name} is here and using that seat.`);
  if (seat.owner === null && person.id === room.host) return takeOver(room, person, seat);
  return accept([{ type: 'room.claimed', claim: { person, seatId } }]);
}

/** Asks to be known on this device as a regular who has played on another, such as a shared screen. */
export function claimRegular(
  room: Room,
  person: Person,
  { regular: id }: CommandOf<'claim-regular'>,
  context: RoomContext,
): RoomDecision {
  const regular = findRegular(room, id);
  if (!regular) return NO_SUCH_REGULAR;
  if (regular.owner === person.id) return refuse('illegal-move', `${regular.name} plays on this device already.`);
  const isPlaying = ownsDevice(room, regular) || room.seats.some((seat) => seat.regular === id);
  return (
    claimRefusal(room, person) ??
    (isPlaying ? earlyClaimRefusal(room, regular.owner, context) : null) ??
    accept([{ type: 'room.claimed', claim: { person, seatId: null, regular: id } }])
  );
}

/** The seat or the regular that a claim is for. */
export function claimed(room: PublicRoom, { seatId, regular }: Claim): Seat | Regular | undefined {
  return findSeat(room, seatId) ?? findRegular(room, regular);
}

/** Whether granting a claim would move all that its present device holds, roles included, rather than one player. */
export function takesDevice(room: PublicRoom, claim: Claim): boolean {
  const regular = findRegular(room, claim.regular);
  return regular ? ownsDevice(room, regular) : Boolean(claimed(room, claim)?.owner);
}

/** Whether a person's yes settles a claim: the host's or the present holder's, or any player's for someone's whole device. */
export function canApprove(room: PublicRoom, person: PersonId, claim: Claim): boolean {
  if (person === claim.person.id) return false;
  if (person === room.host || person === claimed(room, claim)?.owner) return true;
  return takesDevice(room, claim) && isInParty(room, person);
}

/** Approves or declines a claim. Its maker can withdraw it. */
export function answerClaim(
  room: Room,
  person: Person,
  command: CommandOf<'answer-claim'>,
  context: RoomContext,
): RoomDecision {
  const claim = room.claims.find((open) => open.person.id === command.person);
  const wanted = claim && claimed(room, claim);
  if (!claim || !wanted) return refuse('not-found', 'That request has already been answered.');
  const isWithdrawal = !command.approve && person.id === claim.person.id;
  if (!isWithdrawal && !canApprove(room, person.id, claim)) {
    return refuse(
      'forbidden',
      takesDevice(room, claim) ? 'Another player has to answer that.' : 'Only the host can answer that.',
    );
  }
  const closed: RoomEvent = { type: 'room.claim-closed', person: claim.person.id };
  if (!command.approve) return accept([closed]);
  const tooEarly = wanted.owner !== person.id && earlyClaimRefusal(room, wanted.owner, context);
  if (tooEarly && (takesDevice(room, claim) || room.seats.some((seat) => seat.regular === claim.regular)))
    return tooEarly;
  if (wanted.owner !== null && takesDevice(room, claim)) {
    if (wanted.owner !== person.id && isHere(context.presence, wanted.owner)) {
      return refuse('illegal-move', `${wanted.name} is back, so only they can give up that seat.`);
    }
    return accept([{ type: 'room.handed-over', from: wanted.owner, to: claim.person.id }]);
  }
  return 'colour' in wanted
    ? accept([closed, ...moveToDevice(room, wanted, claim.person)])
    : takeOver(room, claim.person, wanted);
}

function moveToDevice(room: Room, regular: Regular, { id: owner }: Person): RoomEvent[] {
  const seats = room.seats.filter((seat) => seat.regular === regular.id);
  return [
    { type: 'room.regular-moved', regular: regular.id, owner },
    ...seats.map(
      ({ id: seatId }): RoomEvent => ({ type: 'room.seat-changed', seatId, change: { owner, regular: regular.id } }),
    ),
  ];
}

/** Someone who was on the bench leaves it, and brings their name and record. */
function takeOver(room: Room, person: Person, { id: seatId }: Seat): RoomDecision {
  const benched = room.bench.find(({ owner }) => owner === person.id);
  const regular = (benched ? benched.regular : recognise(room, person, person.name)?.id) ?? null;
  const tooMany = !benched && regular === null && regularsRefusal(room);
  const name = benched?.name ?? seatName(room, person.name, seatId);
  const change = { owner: person.id, bot: null, name, regular, temporary: false };
  return (
    tooMany ||
    accept([...leaveParty(room, (member) => member === benched), { type: 'room.seat-changed', seatId, change }])
  );
}
