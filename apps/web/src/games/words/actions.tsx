import {
  canExchange,
  layWord,
  seatGoneOut,
  type WordsMove,
  type WordsState,
  type WrittenPlay,
} from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import type { IconName } from '../../ui/icon.tsx';
import type { TablePlayer } from '../game-module.ts';
import { ChallengeButton } from './challenge.tsx';
import { layOut, recallAll } from './draft.ts';
import { Hints } from './hints.tsx';
import { ExchangePicker } from './pickers.tsx';
import styles from './table.module.css';
import { RecallOrShuffle, Tool } from './tools.tsx';
import type { Turn } from './use-turn.ts';

interface ActionsProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
  readonly turn: Turn;
}

/** What a player can do now: answer an appeal, answer a last play, or make a move. Each question has buttons of its own. */
export function Actions({ state, players, turn }: ActionsProps): ReactNode {
  const answer = (label: string, move: WordsMove, seat: number, look = ''): ReactNode => (
    <button type="button" className={`button ${look}`} disabled={!turn.canSend} onClick={() => turn.send(move, seat)}>
      {label}
    </button>
  );
  const { voter } = turn;
  if (voter !== undefined) {
    return (
      <div key={`vote ${voter}`} className={styles.answers}>
        {answer('Refuse', { type: 'vote', allow: false }, voter)}
        {answer('Allow it', { type: 'vote', allow: true }, voter, 'primary')}
      </div>
    );
  }
  if (turn.isOnTurn && state.turn !== null && seatGoneOut(state) !== null) {
    return (
      <div key={`last play ${state.turn}`} className={styles.answers}>
        <ChallengeButton state={state} players={players} turn={turn} />
        {answer('Accept the play', { type: 'pass' }, state.turn, 'primary')}
      </div>
    );
  }
  return <Moves key={turn.seats[0]} state={state} turn={turn} />;
}

function Moves({ state, turn }: Omit<ActionsProps, 'players'>): ReactNode {
  const { board, turnNumber } = state;
  const { canMove, edit, play, send } = turn;
  // A question belongs to the turn it was asked in, so it goes if the timer passes that turn.
  const [asked, setAsked] = useState<{ readonly about: IconName; readonly turnNumber: number } | null>(null);
  const question = asked?.turnNumber === turnNumber && asked.about;
  const ask = (about: IconName): void => setAsked({ about, turnNumber });
  const close = (): void => setAsked(null);
  const commit = async (move: WordsMove): Promise<void> => {
    close();
    if (await send(move)) edit(recallAll);
  };
  const hint = async (): Promise<void> => {
    if (await send({ type: 'hint' })) ask('hint');
  };
  const tryOut = (written: WrittenPlay): void => {
    const placements = layWord(board, written);
    if (placements.ok) edit((draft) => layOut(draft, placements.value));
    close();
  };
  return (
    <div className={styles.moves}>
      <RecallOrShuffle turn={turn} />
      <Tool
        icon="exchange"
        label="Exchange"
        disabled={!canMove || !canExchange(state)}
        onClick={() => ask('exchange')}
      />
      <Tool icon="pass" label="Pass" disabled={!canMove} onClick={() => ask('pass')} />
      {state.options.hints && <Tool icon="hint" label="Hint" disabled={!canMove} onClick={hint} />}
      <button type="button" className="button primary" disabled={!turn.submit} onClick={() => turn.submit?.()}>
        Play {play?.ok && <strong>{play.value.score}</strong>}
      </button>
      {question === 'exchange' && (
        <ExchangePicker
          tiles={turn.draft.tiles}
          onExchange={(tiles) => commit({ type: 'exchange', tiles })}
          onClose={close}
        />
      )}
      {question === 'pass' && (
        <Dialog title="Pass your turn?" onClose={close}>
          <p>You keep your tiles and score nothing. Three rounds without a score end the game.</p>
          <button type="button" className="button primary" onClick={() => commit({ type: 'pass' })}>
            Yes, pass
          </button>
        </Dialog>
      )}
      {question === 'hint' && (
        <Hints
          board={board}
          rack={turn.rack}
          onTry={tryOut}
          onPlay={(written) => commit({ type: 'play', ...written })}
          onClose={close}
        />
      )}
    </div>
  );
}
