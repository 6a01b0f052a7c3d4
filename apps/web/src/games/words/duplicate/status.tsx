import { bestTotal, type DuplicateState, seatsThinking, spell, splitTileFault, tileSetOf } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { formatClock, useTicking } from '../../../ui/countdown.tsx';
import type { TablePlayer } from '../../game-module.ts';
import { FormedWords } from '../formed-words.tsx';
import { Named } from '../named.tsx';
import shared from '../status.module.css';
import styles from './duplicate.module.css';
import type { Round } from './use-round.ts';
import { bestSentence, resultSentence, roundLabel } from './wording.ts';

const URGENT_MS = 10_000;

interface StatusProps {
  readonly state: DuplicateState;
  readonly players: readonly TablePlayer[];
  readonly round: Round;
  /** The server's time; null in a replay. */
  readonly now: (() => number) | null;
}

/** It stands at the round's full time while the last round is on show. */
function Clock({ state, now }: { readonly state: DuplicateState; readonly now: () => number }): ReactNode {
  useTicking(true);
  const left = Math.min((state.deadline ?? 0) - now(), state.options.seconds * 1000);
  return (
    <span className={styles.clock} role="timer" aria-label="Time left in this round" data-urgent={left <= URGENT_MS}>
      {formatClock(left)}
    </span>
  );
}

function detailOf({ state, players, round }: StatusProps): string {
  const { play, unknown, entry, isDraftIn } = round;
  if (play && !play.ok) return play.error.message;
  if (unknown?.length) return splitTileFault(tileSetOf(state), unknown) ?? `Not in ${state.lexicon}. Try again.`;
  const thinking = seatsThinking(state).filter((seat) => players[seat]?.kind === 'person').length;
  if (entry?.type === 'play') {
    const better =
      play && !isDraftIn
        ? ''
        : ` You can look for better while ${thinking} more ${thinking === 1 ? 'thinks' : 'think'}.`;
    return `${spell(entry.word.toUpperCase())} is in, for ${entry.score}.${better}`;
  }
  if (entry) return 'You passed. You can still play.';
  const last = state.reveals.at(-1);
  return last ? bestSentence(last) : 'Everyone has these tiles. Find the highest score.';
}

/** The round, the draft's words, what has been handed in, and the clock. */
export function Status(props: StatusProps): ReactNode {
  const { state, players, round, now } = props;
  const { play, unknown, refusal, seat } = round;
  return (
    <div className={shared.status}>
      <div className={shared.message} aria-live="polite">
        {play?.ok ? (
          <FormedWords play={play.value} unknown={unknown} />
        ) : (
          <p className={shared.headline} data-on-turn={seat !== undefined && !round.entry}>
            {round.isShared && seat !== undefined ? (
              <Named players={players} seat={seat} after={`’s go · ${roundLabel(state)}`} />
            ) : (
              roundLabel(state)
            )}
          </p>
        )}
        <p className={shared.detail}>{detailOf(props)}</p>
      </div>
      {refusal && (
        <p className={`refusal ${shared.refusal}`} role="alert">
          {refusal}
        </p>
      )}
      {now && state.deadline !== null && <Clock state={state} now={now} />}
    </div>
  );
}

/** Who won, and what there was to score. */
export function Outcome({ state, players }: Pick<StatusProps, 'state' | 'players'>): ReactNode {
  return (
    <section className={shared.settlement} aria-label="Result">
      <h2>{resultSentence(state, players)}</h2>
      <p>The best plays came to {bestTotal(state)} points.</p>
    </section>
  );
}
