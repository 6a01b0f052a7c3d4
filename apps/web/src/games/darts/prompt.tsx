import { type DartsEvent, type DartsMove, type DartsState, seatOnTurn } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Countdown } from '../../ui/countdown.tsx';
import type { LivePlay, TablePlayer } from '../game-module.ts';
import { nameOf, undoSentence } from './commentary.ts';
import styles from './table.module.css';

interface PromptProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly live: LivePlay<DartsMove, DartsEvent> | null;
  readonly isOnTurn: boolean;
}

/** One line on the play: what was just undone, or else whose throw it is. */
export function Prompt({ state, players, live, isOnTurn }: PromptProps): ReactNode {
  const seat = seatOnTurn(state);
  const clock = live?.deadline != null && <Countdown deadline={live.deadline} now={() => live.now()} />;
  if (state.undone) {
    return (
      <div className={styles.prompt} data-undone>
        <p data-testid="undone">{undoSentence(state, players)}</p>
        {clock}
      </div>
    );
  }
  if (!live || seat === null) return null;
  const { throws, rounds } = state.options;
  const isForBull = state.phase === 'bull-off';
  if (isForBull && throws === 'board') {
    return (
      <div className={styles.prompt}>
        <p>Throw for the bull</p>
        {clock}
      </div>
    );
  }
  const round = rounds !== null && !isForBull && `Round ${(state.players[seat]?.visits ?? 0) + 1} of ${rounds}`;
  return (
    <div className={styles.prompt} data-on-turn={isOnTurn}>
      <p aria-live="polite">
        {isOnTurn && (isForBull ? 'For the bull, ' : 'Your throw, ')}
        <bdi>{nameOf(players, seat)}</bdi>
        {!isOnTurn && (isForBull ? ' for the bull' : ' to throw')}
      </p>
      {round && <span>{round}</span>}
      {clock}
      {!round && !clock && isOnTurn && throws !== 'board' && <Hint isSteady={throws === 'steady'} />}
    </div>
  );
}

function Hint({ isSteady }: { readonly isSteady: boolean }): ReactNode {
  if (isSteady) return <small>Hold to aim, release to throw</small>;
  return (
    <>
      <small className={styles.forMouse}>Click the board, or type</small>
      <small className={styles.forFinger}>Touch, slide, let go</small>
    </>
  );
}
