import { type Claim, canApprove, claimed, type Seat, takesDevice } from '@taproom/rules';
import type { ReactNode } from 'react';
import { isolate } from '../ui/names.ts';
import { Prompt } from './prompt.tsx';
import { type Session, useSession } from './session.ts';

/** The seat or the regular that is asked for. */
type Wanted = Pick<Seat, 'name' | 'owner'>;

function waitingWords(claim: Claim, seat: Wanted, { room, presence }: Session): string {
  const canBeAnswered = presence.visitors.some(
    ({ id, status }) => status !== 'watching' && canApprove(room, id, claim),
  );
  if (canBeAnswered) return `Waiting for ${takesDevice(room, claim) ? 'another player' : 'the host'} to agree…`;
  if (!takesDevice(room, claim)) return 'Only the host can agree, and they are away.';
  return `Nobody who could agree is here. In the browser where you play as ${isolate(seat.name)}, choose Room, then “Move to another device”.`;
}

function requestWords(claim: Claim, seat: Wanted, { room }: Session): string {
  const [asker, owner] = [isolate(claim.person.name), isolate(seat.name)];
  if (!seat.owner && !claim.regular) return `${asker} wants to take over from ${owner}.`;
  const isHostsSeat = takesDevice(room, claim) && (seat.owner === room.host || seat.owner === room.creator);
  return `${asker} says they are ${owner}, in another browser.${isHostsSeat ? ' They would become the host too.' : ''}`;
}

/** A request for a seat: the wait for whoever made it, and the question for whoever can answer. */
export default function ClaimPrompt({ claim }: { readonly claim: Claim }): ReactNode {
  const session = useSession();
  const seat = claimed(session.room, claim);
  if (!seat) return null;
  const answer = (approve: boolean, label: string): ReactNode => (
    <button
      type="button"
      className={`button small ${approve ? 'primary' : ''}`}
      onClick={() => session.act({ type: 'answer-claim', person: claim.person.id, approve })}
    >
      {label}
    </button>
  );
  if (claim.person.id === session.you) {
    return <Prompt text={waitingWords(claim, seat, session)}>{answer(false, 'Cancel')}</Prompt>;
  }
  return (
    <Prompt text={requestWords(claim, seat, session)}>
      {answer(false, 'Decline')}
      {answer(true, 'Approve')}
    </Prompt>
  );
}
