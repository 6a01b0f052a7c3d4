import type { ScoredMove } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import styles from '../solver/play-row.module.css';
import { nameMove } from './wording.ts';

interface MoveRowProps {
  readonly move: ScoredMove['move'];
  readonly detail: string;
  readonly figure: string | number;
  readonly previewed: boolean;
  onPreview(): void;
}

/** Any move in a list, as a button that previews it. */
export function MoveRow({ move, detail, figure, previewed, onPreview }: MoveRowProps): ReactNode {
  return (
    <li className={styles.row}>
      <button type="button" className={styles.play} aria-pressed={previewed} onClick={onPreview} onFocus={onPreview}>
        <span className={styles.at}>{move.type === 'play' && move.at}</span>{' '}
        <span className={styles.word}>
          <b>{nameMove(move)}</b> <small>{detail}</small>
        </span>{' '}
        <span className={styles.score}>{figure}</span>
      </button>
    </li>
  );
}
