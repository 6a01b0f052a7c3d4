import type { ReactNode } from 'react';
import styles from './stage.module.css';

interface StageProps {
  readonly bar: ReactNode;
  readonly children: ReactNode;
  /** The side panel, on screens that have room for it. */
  readonly aside: ReactNode;
}

/** A page that fills the screen exactly: a bar, the main part and a side panel. */
export function Stage({ bar, children, aside }: StageProps): ReactNode {
  return (
    <div className={styles.stage}>
      {bar}
      <div className={styles.body}>
        <main className={styles.main}>{children}</main>
        {aside && <aside className={`card ${styles.aside}`}>{aside}</aside>}
      </div>
    </div>
  );
}

/** The box that a game's table fills. Tables lay themselves out by its size. */
export function TableBox({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.table}>{children}</div>;
}
