import { seatGoneOut, splitTileFault, tileSetOf, type WordsState } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { resultLine } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';
import { ChallengeButton } from './challenge.tsx';
import { missedTurn, newsSince, settlement } from './commentary.ts';
import { FormedWords } from './formed-words.tsx';
import { Named } from './named.tsx';
import styles from './status.module.css';
import type { Turn } from './use-turn.ts';

interface StatusProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
  readonly turn: Turn;
}

function Headline({ state, players, turn }: StatusProps): ReactNode {
  const named = (seat: number, before: string, after = ''): ReactNode => (
    <Named players={players} seat={seat} before={before} after={after} />
  );
  if (state.turn === null) return null;
  if (turn.voter !== undefined) return turn.isShared ? named(turn.voter, '', ', do you allow it?') : 'Do you allow it?';
  const [waitedFor, ...others] = state.appeal?.voters ?? [];
  if (waitedFor !== undefined) return named(waitedFor, 'Waiting for ', others.length > 0 ? ` +${others.length}` : '');
  const finisher = seatGoneOut(state);
  if (finisher !== null) return named(finisher, '', ' is out, if it stands');
  if (!turn.isOnTurn) return named(state.turn, '', ' to play');
  return turn.isShared ? named(state.turn, '', "'s turn") : 'Your turn';
}

/** What is wrong with the draft, if anything is. */
function faultOf(state: WordsState, { play, unknown }: Turn): string | null {
  const { sheet, opening } = state;
  if (play && !play.ok) return play.error.message;
  const lastLine = sheet.at(-1);
  const wasDenied = lastLine?.type === 'appeal' && lastLine.words.some((word) => unknown?.includes(word));
  if (!unknown?.length || wasDenied) return null;
  return splitTileFault(tileSetOf(state), unknown) ?? `Not in ${opening?.lexicon}.`;
}

/** Whose turn it is and what just happened. A draft's words take one line of that, while the player is working on it. */
export function Status(props: StatusProps & { readonly children: ReactNode }): ReactNode {
  const { state, players, turn, children } = props;
  const { play, unknown, refusal, isOnTurn } = turn;
  const timedOut = turn.isShared ? null : missedTurn(state, turn.seats[0]);
  const isDrafting = turn.isDraftFresh && !state.appeal && (isOnTurn || !timedOut);
  const formed = isDrafting && play?.ok && <FormedWords play={play.value} unknown={unknown} />;
  const fault = isDrafting ? faultOf(state, turn) : null;
  const isAnswering = isOnTurn && seatGoneOut(state) !== null;
  return (
    <div className={styles.status}>
      <div className={styles.message}>
        <div aria-live="polite">
          {!(formed && isOnTurn) && (
            <p className={styles.headline} data-on-turn={isOnTurn}>
              <Headline {...props} />
            </p>
          )}
          {formed}
          {fault && !formed && <p className="visually-hidden">{fault}</p>}
        </div>
        {!(formed && !isOnTurn) && <p className={styles.detail}>{fault ?? newsSince(timedOut, state, players)}</p>}
      </div>
      {refusal && (
        <p className={`refusal ${styles.refusal}`} role="alert">
          {refusal}
        </p>
      )}
      {!!unknown?.length && isOnTurn && !state.appeal && !splitTileFault(tileSetOf(state), unknown) && (
        <button
          type="button"
          className="button small"
          disabled={!turn.canSend}
          onClick={() => turn.send({ type: 'appeal', words: [...unknown] })}
        >
          Ask to allow
        </button>
      )}
      {!isAnswering && (
        <ChallengeButton key={state.turnNumber} state={state} players={players} turn={turn} look="small" />
      )}
      {children}
    </div>
  );
}

/** Who won, in a sentence. */
export function result({ winners }: WordsState, players: readonly TablePlayer[]): string {
  const names = players.map(({ name }) => name);
  return resultLine(names, players.length > 1 ? (winners ?? []) : []);
}

/** The result, and how the last tiles and the clocks changed the scores. */
export function Settlement({ state, players }: Omit<StatusProps, 'turn'>): ReactNode {
  return (
    <section className={styles.settlement} aria-label="Final settlement">
      <h2>{result(state, players)}</h2>
      {settlement(state, players).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}
