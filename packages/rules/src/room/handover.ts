/** The ways a seat changes hands: a private link to another device, "That's me", and taking over from a bot. */
import { accept, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { isHere, type RoomContext, type RoomDecision } from './context.ts';
import { recognise } from './regulars.ts';
import { NO_SUCH_SEAT, seatName } from './seating.ts';
import {
  type Claim,
  findSeat,
  type Handover,
  isSeated,
  type Person,
  type PersonId,
  type PublicRoom,
  type Room,
} from './state.ts';

/** How long a link to another device works. */
export const HANDOVER_MINUTES = 10;

const MAX_CLAIMS = 8;

/** The live handover that a key opens. */
export function findHandover(room: Room, key: string, context: RoomContext): Handover | undefined {
  const digest = context.digest(key);
  return room.handovers.find((handover) => handover.digest === digest && handover.expiresAt > context.time);
}

function hasSomethingToMove(room: Room, person: PersonId): boolean {
  return isSeated(room, person) || person === room.host;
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

/** Asks for a bot's seat or an absent person's. */
export function claim(
  room: Room,
  person: Person,
  { seatId }: CommandOf<'claim'>,
  { presence }: RoomContext,
): RoomDecision {
  const seat = findSeat(room, seatId);
  if (!seat) return NO_SUCH_SEAT;
  if (isSeated(room, person.id)) return refuse('illegal-move', 'You already have a seat.');
  if (isHere(presence, seat.owner)) return refuse('forbidden', `${seat.name} is here and using that seat.`);
  if (room.claims.length >= MAX_CLAIMS) return refuse('illegal-move', 'Too many people are waiting for an answer.');
  if (seat.owner === null && person.id === room.host) return takeOver(room, { person, seatId });
  return accept([{ type: 'room.claimed', claim: { person, seatId } }]);
}

/** Whether a person's yes settles a claim: the host's for a bot's seat, any other player's for a person's. */
export function canApprove(room: PublicRoom, person: PersonId, claim: Claim): boolean {
  if (person === claim.person.id) return false;
  return person === room.host || (findSeat(room, claim.seatId)?.owner !== null && isSeated(room, person));
}

/** Approves or declines a claim. Its maker can withdraw it. */
export function answerClaim(
  room: Room,
  person: Person,
  command: CommandOf<'answer-claim'>,
  context: RoomContext,
): RoomDecision {
  const claim = room.claims.find((open) => open.person.id === command.person);
  const seat = claim && findSeat(room, claim.seatId);
  if (!claim || !seat) return refuse('not-found', 'That request has already been answered.');
  const isWithdrawal = !command.approve && person.id === claim.person.id;
  if (!isWithdrawal && !canApprove(room, person.id, claim)) {
    return refuse(
      'forbidden',
      seat.owner === null ? 'Only the host can answer that.' : 'Another player has to answer that.',
    );
  }
  if (!command.approve) return accept([{ type: 'room.claim-closed', person: claim.person.id }]);
  if (seat.owner === null) return takeOver(room, claim);
  if (seat.owner !== person.id && isHere(context.presence, seat.owner)) {
    return refuse('illegal-move', `${seat.name} is back, so only they can give up that seat.`);
  }
  return accept([{ type: 'room.handed-over', from: seat.owner, to: claim.person.id }]);
}

function takeOver(room: Room, { person, seatId }: Claim): RoomDecision {
  const regular = recognise(room, person, person.name)?.id ?? null;
  const change = { owner: person.id, bot: null, name: seatName(room, person.name, seatId), regular, temporary: false };
  return accept([{ type: 'room.seat-changed', seatId, change }]);
}
