import { type ReactNode, useEffect } from 'react';
import { FANFARE, play } from '../device/sound.ts';
import styles from './shout.module.css';

/** A great moment, in gold across the board with a fanfare. It fades by itself; give it a new `key` for the next. */
export function Shout({ text, caption }: { readonly text: string; readonly caption?: string }): ReactNode {
  useEffect(() => play(FANFARE), []);
  return (
    <p className={`${styles.shout} ${styles.flare}`} aria-hidden data-testid="shout">
      <strong>{text}</strong>
      {caption && <small>{caption}</small>}
    </p>
  );
}
