import type { Person, Seat } from '@taproom/rules';
import type { ReactNode } from 'react';
import { playerAt, type Session, useSession } from './session.ts';

/** Whether a seat's owner is a person who is not here. */
export function isAbsent(seat: Seat, { presence, you }: Session): boolean {
  return seat.owner !== null && seat.owner !== you && playerAt(seat, presence).presence !== 'here';
}

/** Whether this person, having no seat, may ask for an absent person's or, in play, a bot's. */
export function mayClaim(seat: Seat, session: Session): boolean {
  const { room, you, ownSeats } = session;
  const isClaimable = seat.owner === null ? room.phase === 'playing' && !seat.open : isAbsent(seat, session);
  return isClaimable && ownSeats.length === 0 && !room.claims.some(({ person }) => person.id === you);
}

/** "That's me" on an absent person's seat, or "Take over" on a bot's. */
export function ClaimButton({ seat }: { readonly seat: Seat }): ReactNode {
  const session = useSession();
  if (!mayClaim(seat, session)) return null;
  return (
    <button type="button" className="button small" onClick={() => session.act({ type: 'claim', seatId: seat.id })}>
      {seat.owner === null ? 'Take over' : "That's me"}
    </button>
  );
}

/** Hands an absent person's seat to a bot, for the players who are waiting. */
export function StandInButton({ seat }: { readonly seat: Seat }): ReactNode {
  const session = useSession();
  const { room, isHost, ownSeats, act } = session;
  if (
    room.phase !== 'playing' ||
    room.pace === 'days' ||
    seat.bot ||
    !isAbsent(seat, session) ||
    !(isHost || ownSeats.length > 0)
  )
    return null;
  return (
    <button type="button" className="button small" onClick={() => act({ type: 'stand-in', seatId: seat.id })}>
      Let a bot play
    </button>
  );
}

interface LetInButtonProps {
  readonly person: Person;
  readonly label: string;
  readonly look: string;
}

/** Admits someone who was removed or has knocked. */
export function LetInButton({ person, label, look }: LetInButtonProps): ReactNode {
  const { act } = useSession();
  return (
    <button
      type="button"
      className={`button small ${look}`}
      onClick={() => act({ type: 'readmit', person: person.id })}
    >
      {label}
    </button>
  );
}
