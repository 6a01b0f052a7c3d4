import { BINGO_BONUS, type ScoredPlay, spell } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import styles from './status.module.css';
import type { Hand } from './use-turn.ts';

/** The words that a draft forms, each with its score and whether it is in the list. */
export function FormedWords({
  play,
  unknown,
}: {
  readonly play: ScoredPlay;
  readonly unknown: Hand['unknown'];
}): ReactNode {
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
          <b>{spell(word.toUpperCase())}</b> {score}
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
