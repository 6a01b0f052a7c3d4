import type { MazeState } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { formatClock, useTicking } from '../../ui/countdown.tsx';
import type { Notice } from './commentary.ts';
import styles from './table.module.css';

interface SignsProps {
  readonly state: MazeState;
  /** The countdown's whole seconds; 0 when there is none. */
  readonly count: number;
  readonly notice: Notice | null;
  /** A line along the top, which soon leaves. */
  readonly aside: string | null;
  /** The server's time; null in a replay. */
  readonly now: (() => number) | null;
  /** Null for someone who is not playing. */
  readonly onResume: (() => void) | null;
}

/** What is written over the maze. */
export function Signs({ state: { world, paused, hold }, count, notice, aside, now, onResume }: SignsProps): ReactNode {
  useTicking(!!hold && !!now);
  return (
    <>
      {count > 0 && (
        <strong key={count} className={styles.count} role="timer">
          {count}
        </strong>
      )}
      <div role="status">
        {notice && (
          <div key={notice.title} className={styles.notice} data-final={world.phase === 'over'}>
            <h2>{notice.title}</h2>
            {notice.detail && <p>{notice.detail}</p>}
            {hold && now && (
              <p role="timer" aria-live="off">
                Play goes on in {formatClock(hold.until - now())}
              </p>
            )}
            {onResume && paused && (
              <button type="button" className="button primary" onClick={onResume}>
                Resume
              </button>
            )}
          </div>
        )}
        {aside && (
          <p key={aside} className={styles.aside}>
            {aside}
          </p>
        )}
      </div>
    </>
  );
}
