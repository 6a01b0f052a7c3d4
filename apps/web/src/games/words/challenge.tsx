import { CHALLENGE_BONUS, canChallenge, seatGoneOut, type WordsState } from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { nameOf } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';
import { Named } from './named.tsx';
import type { Turn } from './use-turn.ts';

interface ChallengeProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
  readonly turn: Turn;
  readonly look?: string;
}

function stakes(state: WordsState, isShared: boolean): string {
  const isLast = seatGoneOut(state) !== null;
  if (state.options.challenges === 'points')
    return `it gains ${CHALLENGE_BONUS} points${isLast ? ' and the game ends' : ''}`;
  if (isLast) return 'the game ends';
  return isShared ? 'the challenger loses a turn' : 'you lose a turn';
}

/** Challenges the last play, once the stakes are agreed to. On a shared screen it asks whose challenge it is. */
export function ChallengeButton({ state, players, turn, look = '' }: ChallengeProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const challengers = turn.seats.filter((seat) => canChallenge(state, seat));
  if (challengers.length === 0) return null;
  const challenge = (seat: number): void => {
    setAsking(false);
    turn.send({ type: 'challenge' }, seat);
  };
  return (
    <>
      <button
        type="button"
        className={`button danger ${look}`}
        disabled={!turn.canSend}
        onClick={() => setAsking(true)}
      >
        Challenge
      </button>
      {isAsking && (
        <Dialog title={challengers.length > 1 ? 'Who challenges?' : 'Challenge?'} onClose={() => setAsking(false)}>
          <p>
            If a word of the last play is not in {state.opening?.lexicon}, the play comes off. If it stands,{' '}
            {stakes(state, turn.isShared)}.
          </p>
          {challengers.map((seat) => (
            <button
              key={seat}
              type="button"
              className="button primary"
              aria-label={turn.isShared ? `${nameOf(players, seat)} challenges` : undefined}
              onClick={() => challenge(seat)}
            >
              {turn.isShared ? <Named players={players} seat={seat} after=" challenges" /> : 'Yes, go ahead'}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
