import type { ReactNode } from 'react';
import { ShortName } from '../../../ui/player-name.tsx';
import styles from './legend.module.css';

/** What steers for each hand. Any further hand needs a gamepad. */
const HANDS = [
  { keys: 'WASD', touch: 'swipe the maze' },
  { keys: 'arrows', touch: 'the buttons' },
];

interface LegendProps {
  /** Those who steer from this device. */
  readonly names: readonly string[];
  readonly canPause: boolean;
}

/** Says who steers with what, by keys or by touch as the device has them. */
export function Legend({ names, canPause }: LegendProps): ReactNode {
  if (names.length === 1) {
    return <p className={`hint ${styles.alone}`}>Arrows, WASD or a gamepad.{canPause && ' P pauses.'}</p>;
  }
  return (
    <ul className={`hint ${styles.shared}`} aria-label="Who steers with what">
      {names.map((name, hand) => (
        <li key={name}>
          <ShortName name={name} />
          <span className={styles.keys}>: {HANDS[hand]?.keys ?? `gamepad ${hand + 1}`}</span>
          <span className={styles.touch}>: {HANDS[hand]?.touch ?? `gamepad ${hand + 1}`}</span>
        </li>
      ))}
    </ul>
  );
}
