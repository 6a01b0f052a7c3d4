import { BINGO_BONUS, canChallenge, type ScoredPlay, seatGoneOut, type WordsState } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { listNames, resultLine } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';
import { nameOf, news, settlement } from './commentary.ts';
import styles from './status.module.css';
import type { Turn } from './use-turn.ts';

const STAKES = { off: '', turn: 'you lose a turn', points: 'it gains 5 points' } as const;

interface StatusProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
  readonly turn: Turn;
}

function headline({ state, players, turn }: StatusProps): string {
  if (state.turn === null) return '';
  const name = nameOf(players, state.turn);
  const finisher = seatGoneOut(state);
  if (state.appeal?.voters.some((seat) => turn.seats.includes(seat))) return 'Do you allow it?';
  if (state.appeal) return `Waiting for ${listNames(state.appeal.voters.map((seat) => nameOf(players, seat)))}`;
  if (finisher !== null) return `${nameOf(players, finisher)} is out, if the play stands`;
  if (!turn.isOnTurn) return `${name} to play`;
  return turn.seats.length > 1 ? `Your turn, ${name}` : 'Your turn';
}

/** The words that the draft forms, or else whose turn it is and what just happened. */
export function Status(props: StatusProps & { readonly children: ReactNode }): ReactNode {
  const { state, players, turn, children } = props;
  const { unknown, refusal } = turn;
  const play = state.appeal ? null : turn.play;
  const challenger = turn.seats.find((seat) => canChallenge(state, seat));
  const isAnswering = turn.isOnTurn && seatGoneOut(state) !== null;
  const isUnlisted = !!play && !!unknown?.length;
  const lastLine = state.sheet.at(-1);
  const wasDenied = lastLine?.type === 'appeal' && lastLine.words.some((word) => unknown?.includes(word));
  let detail = news(state, players);
  if (play && !play.ok) detail = play.error.message;
  else if (isUnlisted && !wasDenied) detail = `Not in ${state.opening?.lexicon}.`;
  return (
    <div className={styles.status}>
      <div className={styles.message}>
        <div aria-live="polite">
          {play?.ok ? (
            <FormedWords play={play.value} unknown={unknown} />
          ) : (
            <p className={styles.headline} data-on-turn={turn.isOnTurn}>
              {headline(props)}
            </p>
          )}
          {play && !play.ok && <p className="visually-hidden">{detail}</p>}
        </div>
        <p className={styles.detail}>{detail}</p>
      </div>
      {refusal && (
        <p className={`refusal ${styles.refusal}`} role="alert">
          {refusal}
        </p>
      )}
      {isUnlisted && turn.isOnTurn && (
        <button
          type="button"
          className="button small"
          disabled={!turn.canSend}
          onClick={() => turn.send({ type: 'appeal', words: [...unknown] })}
        >
          Ask to allow
        </button>
      )}
      {challenger !== undefined && !isAnswering && (
        <ConfirmButton
          key={state.turnNumber}
          label="Challenge"
          look="small"
          warning={`If a word of the last play is not in ${state.opening?.lexicon}, the play comes off. If it stands, ${STAKES[state.options.challenges]}.`}
          onConfirm={() => turn.send({ type: 'challenge' }, challenger)}
        />
      )}
      {children}
    </div>
  );
}

function FormedWords({ play, unknown }: { readonly play: ScoredPlay; readonly unknown: Turn['unknown'] }): ReactNode {
  const isUnknown = (word: string): boolean => !!unknown?.includes(word.toUpperCase());
  // Faults first, so that they show even where the list is cut short.
  const words = play.words.toSorted((a, b) => Number(isUnknown(b.word)) - Number(isUnknown(a.word)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul className={styles.words} aria-label="Words formed" tabIndex={0} data-scrolls>
      {words.map(({ at, word, score }) => (
        <li key={at} data-valid={unknown ? !isUnknown(word) : undefined}>
          {unknown && (
            <span role="img" aria-label={isUnknown(word) ? 'Not valid:' : 'Valid:'}>
              {isUnknown(word) ? '✕' : '✓'}
            </span>
          )}
          <b>{word.toUpperCase()}</b> {score}
        </li>
      ))}
      {play.bingo && (
        <li>
          <b>Bingo</b> {BINGO_BONUS}
        </li>
      )}
    </ul>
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
