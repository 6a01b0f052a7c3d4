import { type DuplicateState, packed, spell, tileSetOf } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import type { TablePlayer } from '../../game-module.ts';
import { WordLink } from '../look-up.tsx';
import styles from './duplicate.module.css';
import { Plays } from './reveal.tsx';

interface HistoryProps {
  readonly state: DuplicateState;
  readonly players: readonly TablePlayer[];
}

/** Each round's best play, newest first, which opens on its rack and everyone's plays. */
export function History({ state: sent, players }: HistoryProps): ReactNode {
  const state = packed(sent);
  const rounds = state.reveals.map((reveal, index) => (
    <details key={reveal.eventCount} open={index === state.reveals.length - 1}>
      <summary>
        Round {index + 1}: <b>{spell(reveal.best.word)}</b> at {reveal.best.at}, for <b>{reveal.best.score}</b>
      </summary>
      <p className="hint">
        From {[...reveal.rack].map(spell).join(' ')}.{' '}
        <WordLink language={tileSetOf(state).language} word={reveal.best.word}>
          Look it up
        </WordLink>
      </p>
      <Plays reveal={reveal} players={players} />
    </details>
  ));
  return (
    <div className={styles.rounds}>
      {rounds.length > 0 ? rounds.reverse() : <p className="hint">Plays stay secret until the round closes.</p>}
      <p className="hint">Word list: {state.lexicon}.</p>
    </div>
  );
}
