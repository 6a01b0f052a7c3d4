import { type FoundPlay, spell, toBrackets, type WrittenPlay } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import styles from './play-row.module.css';

/** Whether two plays are written alike. */
export function samePlay(play: WrittenPlay, other: WrittenPlay | null | undefined): boolean {
  return play.at === other?.at && play.word === other.word;
}

interface PlayRowProps {
  readonly play: FoundPlay;
  readonly showStrength: boolean;
  readonly previewed: boolean;
  /** Shown after it. */
  readonly children?: ReactNode;
  onPreview(): void;
}

/** One found play in a list, as a button that previews it. */
export function PlayRow({ play, showStrength, previewed, children, onPreview }: PlayRowProps): ReactNode {
  const { at, word, score, leave, strength } = play;
  return (
    <li className={styles.row}>
      <button type="button" className={styles.play} aria-pressed={previewed} onClick={onPreview} onFocus={onPreview}>
        <span className={styles.at}>{at}</span>{' '}
        <span className={styles.word}>
          <b>{spell(word)}</b>{' '}
          <small>
            {leave ? `keeps ${toBrackets(leave)}` : 'uses every tile'}
            {showStrength && ` · strength ${strength.toFixed(1)}`}
          </small>
        </span>{' '}
        <span className={styles.score}>{score}</span>
      </button>
      {children}
    </li>
  );
}
