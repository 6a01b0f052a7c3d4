import type { ReactNode } from 'react';
import styles from './room.module.css';

/** A line of text and its buttons, above the table. */
export function Prompt({ text, children }: { readonly text: ReactNode; readonly children?: ReactNode }): ReactNode {
  return (
    <div className={styles.prompt}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
