import { TOOL_PATHS } from '@taproom/protocol';
import { newWorld, optionsOfDay } from '@taproom/rules/maze';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../ui/icon.tsx';
import { points } from '../commentary.ts';
import { MazePicture } from '../picture.tsx';
import styles from './daily.module.css';
import { streakInWords, streakOn } from './streak.ts';
import { dayInWords, today } from './today.ts';

/** Today's maze on the home page, with the streak. */
export default function TodayCard(): ReactNode {
  const day = today();
  const streak = streakOn(day);
  const world = useMemo(
    () => newWorld({ mode: 'sprint', firstMaze: 0, mazeSeed: optionsOfDay(day).seed, bots: [null] }),
    [day],
  );
  const invitation = streak ? `Keep your ${streakInWords(streak)} going.` : 'Three minutes, the same for everyone.';
  return (
    <Link href={TOOL_PATHS.todaysMaze} className={styles.card}>
      <MazePicture world={world} />
      <span>
        <strong>Today's maze</strong>
        <span>
          {dayInWords(day)}.{' '}
          {streak?.day === day ? `Your best is ${points(streak.best)}. ${streakInWords(streak)}.` : invitation}
        </span>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
