import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../../../device/storage.ts';
import type { Sway } from './drift.ts';
import styles from './steady.module.css';

const KEY = 'darts.steady-learnt';
const ADVICE: Readonly<Record<Sway['stage'], string>> = {
  settling: 'Keep holding…',
  calm: 'Let go as the sight nears the dot',
  tiring: 'Tiring! Slide off or press Esc to rest',
};

/** Whether this device has yet thrown from a calm hand, and a function to tell it of each release. */
export function useLesson(): readonly [isLearnt: boolean, released: (sway: Sway) => void] {
  const [isLearnt, setLearnt] = useState(() => recall(KEY, v.boolean()) ?? false);
  function released({ stage }: Sway): void {
    if (isLearnt || stage !== 'calm') return;
    keep(KEY, true);
    setLearnt(true);
  }
  return [isLearnt, released];
}

interface LessonProps {
  readonly sway: Sway | null;
  readonly isByKeys: boolean;
  /** Whether the player is aiming where the line usually goes. */
  readonly isAimLow: boolean;
}

/** A line on the board that talks a new player through a throw. */
export function Lesson({ sway, isByKeys, isAimLow }: LessonProps): ReactNode {
  return (
    <p className={styles.lesson} data-high={isAimLow}>
      {sway ? ADVICE[sway.stage] : `Hold ${isByKeys ? 'Space' : 'on your target'}, let go when the ring is green`}
    </p>
  );
}
