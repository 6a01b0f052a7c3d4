/** The one thing, if any, that the room is asking of this person. It sits above the table. */
import {
  canApprove,
  chalkerOf,
  isInParty,
  isLiveOnly,
  openSeatOf,
  type Person,
  type PersonId,
  type Seat,
  seatsToMove,
} from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../ui/icon.tsx';
import { isolate } from '../ui/names.ts';
import { ClaimPrompt, JoinLate, OpenSeatOffer } from './on-demand.ts';
import { Prompt } from './prompt.tsx';
import { ClaimButton, isAbsent, LetInButton, StandInButton } from './seat-offers.tsx';
import { useSession } from './session.ts';

/** A refresh is not an absence. */
const BLIP_MS = 3000;

function KnockPrompt({ person, onDismiss }: { readonly person: Person; onDismiss(): void }): ReactNode {
  return (
    <Prompt text={`${isolate(person.name)} is at the locked door.`}>
      <LetInButton person={person} label="Let in" look="primary" />
      <IconButton icon="close" label="Not now" look="quiet small" onClick={onDismiss} />
    </Prompt>
  );
}

function AbsencePrompt({ seat }: { readonly seat: Seat }): ReactNode {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <Prompt
      text={
        <>
          <bdi>{seat.name}</bdi> is away.
        </>
      }
    >
      <StandInButton seat={seat} />
    </Prompt>
  );
}

function LatecomerPrompt({ seat, onDismiss }: { readonly seat: Seat; onDismiss(): void }): ReactNode {
  const name = <bdi>{seat.name}</bdi>;
  return (
    <Prompt text={seat.owner ? <>Are you {name}?</> : <>{name} is a bot.</>}>
      <ClaimButton seat={seat} />
      <IconButton icon="close" label="Just watch" look="quiet small" onClick={onDismiss} />
    </Prompt>
  );
}

/** A claim or a knock to answer, an absent player to stand in for, or a seat that a latecomer could ask for. */
export function Prompts(): ReactNode {
  const session = useSession();
  const { room, you, module, ownSeats, isHost } = session;
  // Someone who watched the start is no latecomer, and still finds these offers under People.
  const [isLatecomer, setLatecomer] = useState(room.match !== null);
  const [ignored, setIgnored] = useState<readonly PersonId[]>([]);

  const claim = room.claims.find((open) => open.person.id === you || canApprove(room, you, open));
  if (claim) return <ClaimPrompt key={claim.person.id} claim={claim} />;
  const knocker = isHost && room.knocks.find(({ id }) => !ignored.includes(id));
  if (knocker)
    return <KnockPrompt key={knocker.id} person={knocker} onDismiss={() => setIgnored([...ignored, knocker.id])} />;
  if (!room.match) return null;
  if (room.phase === 'playing' && openSeatOf(room) && !isInParty(room, you)) return <OpenSeatOffer />;
  const isLive = room.pace === 'live' || isLiveOnly(module.rules);

  const awaited = seatsToMove(room.match).flatMap((seat) => room.match?.seats[seat] ?? []);
  const onTurn = awaited.find((seat) => !seat.bot && isAbsent(seat, session));
  if (isLive && onTurn && !chalkerOf(room) && (isHost || ownSeats.length > 0)) {
    return <AbsencePrompt key={onTurn.id} seat={onTurn} />;
  }
  const hasSeatToSpare = room.phase === 'playing' && !room.match.fixture && room.seats.length < module.rules.maxSeats;
  if (module.rules.join && hasSeatToSpare && ownSeats.length === 0 && isLatecomer)
    return <JoinLate onDismiss={() => setLatecomer(false)} />;
  const vacancy =
    room.seats.find((seat) => isAbsent(seat, session) && !chalkerOf(room)) ??
    room.seats.find((seat) => seat.owner === null && !seat.open && room.phase === 'playing');
  if (!isLive || !isLatecomer || isInParty(room, you) || !vacancy) return null;
  return <LatecomerPrompt key={vacancy.id} seat={vacancy} onDismiss={() => setLatecomer(false)} />;
}
