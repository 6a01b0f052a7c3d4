/** The one thing, if any, that the room is asking of this person. It sits above the table. */
import { type Claim, canApprove, findSeat, type Seat } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../ui/icon.tsx';
import styles from './room.module.css';
import { ClaimButton, isAbsent, StandInButton } from './seat-offers.tsx';
import { useSession } from './session.ts';

/** A refresh is not an absence. */
const BLIP_MS = 3000;

/** A line of text and its buttons, above the table. */
export function Prompt({ text, children }: { readonly text: ReactNode; readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.prompt}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

function ClaimPrompt({ claim }: { readonly claim: Claim }): ReactNode {
  const { room, you, act } = useSession();
  const seat = findSeat(room, claim.seatId);
  const answer = (approve: boolean, label: string): ReactNode => (
    <button
      type="button"
      className={`button small ${approve ? 'primary' : ''}`}
      onClick={() => act({ type: 'answer-claim', person: claim.person.id, approve })}
    >
      {label}
    </button>
  );
  if (claim.person.id === you) {
    return (
      <Prompt text={`Waiting for ${seat?.owner ? 'another player' : 'the host'} to agree…`}>
        {answer(false, 'Cancel')}
      </Prompt>
    );
  }
  const text = seat?.owner ? (
    <>
      Someone says they are <bdi>{seat.name}</bdi>, in another browser.
    </>
  ) : (
    <>
      <bdi>{claim.person.name}</bdi> wants to take over from <bdi>{seat?.name}</bdi>.
    </>
  );
  return (
    <Prompt text={text}>
      {answer(false, 'Decline')}
      {answer(true, 'Approve')}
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
    <Prompt text={seat.owner ? <>You're watching. Are you {name}?</> : <>You're watching. {name} is a bot.</>}>
      <ClaimButton seat={seat} />
      <IconButton icon="close" label="Just watch" look="quiet small" onClick={onDismiss} />
    </Prompt>
  );
}

/** A claim to answer, an absent player to stand in for, or a seat that a latecomer could ask for. */
export function Prompts(): ReactNode {
  const session = useSession();
  const { room, you, ownSeats, isHost } = session;
  // Someone who watched the start is no latecomer, and still finds these offers under People.
  const [isLatecomer, setLatecomer] = useState(room.match !== null);

  const claim = room.claims.find((open) => open.person.id === you || canApprove(room, you, open));
  if (claim) return <ClaimPrompt claim={claim} />;
  if (!room.match) return null;

  const onTurn = room.match.seats[room.match.standing.turn ?? -1];
  if (onTurn && !onTurn.bot && isAbsent(onTurn, session) && (isHost || ownSeats.length > 0)) {
    return <AbsencePrompt key={onTurn.id} seat={onTurn} />;
  }
  const vacancy =
    room.seats.find((seat) => isAbsent(seat, session)) ??
    room.seats.find((seat) => seat.owner === null && room.phase === 'playing');
  if (!isLatecomer || ownSeats.length > 0 || !vacancy) return null;
  return <LatecomerPrompt seat={vacancy} onDismiss={() => setLatecomer(false)} />;
}
