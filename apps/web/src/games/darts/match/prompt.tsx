import { awaitsBullCall, type MatchState, roundOf, seatOnTurn } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Countdown } from '../../../ui/countdown.tsx';
import { bareNameOf } from '../../../ui/names.ts';
import { ShortName } from '../../../ui/player-name.tsx';
import type { LivePlay, TablePlayer } from '../../game-module.ts';
import { type UndoParts, undoParts } from './commentary.ts';
import styles from './table.module.css';

interface PromptProps {
  readonly state: MatchState;
  readonly players: readonly TablePlayer[];
  readonly live: Pick<LivePlay<never, never>, 'deadline' | 'now'> | null;
  readonly isOnTurn: boolean;
}

/** Whose throw it is, above what was just undone, if anything was. */
export function Prompt({ state, players, live, isOnTurn }: PromptProps): ReactNode {
  const seat = live && seatOnTurn(state);
  if (seat === null && !state.undone) return null;
  const { throws, rounds = null } = state.options;
  const isForBull = state.phase === 'bull-off';
  const isCalled = awaitsBullCall(state);
  const clock = live?.deadline != null && <Countdown deadline={live.deadline} now={() => live.now()} />;
  const round = seat !== null && rounds !== null && !isForBull && `Round ${roundOf(state, seat)} of ${rounds}`;
  return (
    <div className={styles.prompt} data-on-turn={isOnTurn && !isCalled} data-undone={state.undone !== null}>
      <div className={styles.says}>
        {seat !== null && (
          <p className={styles.turn} aria-live="polite">
            {isCalled ? (
              'Throw for the bull'
            ) : (
              <Turn name={bareNameOf(players, seat)} isOwn={isOnTurn} isForBull={isForBull} />
            )}
          </p>
        )}
        {state.undone && <Undone {...undoParts(state.undone, players)} />}
      </div>
      {round && !state.undone && <span>{round}</span>}
      {clock}
      {!round && !clock && isOnTurn && throws !== 'board' && <Hint isSteady={throws === 'steady'} />}
    </div>
  );
}

interface TurnProps {
  readonly name: string;
  readonly isOwn: boolean;
  readonly isForBull: boolean;
}

function Turn({ name, isOwn, isForBull }: TurnProps): ReactNode {
  return (
    <>
      {isOwn && (isForBull ? 'For the bull, ' : 'Your throw, ')}
      <ShortName name={name} />
      {!isOwn && (isForBull ? ' for the bull' : ' to throw')}
    </>
  );
}

function Undone({ who, whose, what }: UndoParts): ReactNode {
  return (
    <p className={styles.undone} data-testid="undone">
      <ShortName name={who} />
      {' undid '}
      {whose && <ShortName name={whose} />}
      {whose ? `’s ${what}` : what}
    </p>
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
