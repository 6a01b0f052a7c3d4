import type { ReactNode } from 'react';
import { fetchBook } from '../../api.ts';
import shouts from '../../ui/shout.module.css';
import { figureOf } from '../book/wording.ts';
import styles from './results.module.css';
import { useFromBook } from './use-from-book.ts';

/** The room's records that a game has broken. The first of a kind breaks nothing. */
export function BrokenRecords({
  savedGame,
  isNews,
}: {
  readonly savedGame: string;
  readonly isNews: boolean;
}): ReactNode {
  const records = useFromBook(fetchBook, savedGame)?.records ?? [];
  const broken = records.flatMap(({ beat, ...record }) =>
    record.savedGame === savedGame && beat !== undefined ? { ...record, beat } : [],
  );
  if (broken.length === 0) return null;
  return (
    <ul className={styles.records} aria-label="New records">
      {broken.map(({ feat, label, detail, name, value, beat }) => (
        <li key={`${feat} ${detail}`} className={isNews ? shouts.flare : undefined}>
          <b>New record</b> {label}: <b>{figureOf(value)}</b> by <bdi>{name}</bdi> (was {figureOf(beat)})
        </li>
      ))}
    </ul>
  );
}
