import type { ReactNode } from 'react';
import { ShortName } from '../../../ui/player-name.tsx';
import { SeatBadge } from '../seat-badge.tsx';
import { HANDS } from './hands.ts';
import styles from './legend.module.css';

interface LegendProps {
  /** Every seat's. */
  readonly names: readonly string[];
  /** This device's seats, in the order of the hands, and those of them that are still in the game. */
  readonly own: readonly number[];
  readonly steered: readonly number[];
  readonly canPause: boolean;
}

/** Says who steers with what, by keys or by touch as the device has them. */
export function Legend({ names, own, steered, canPause }: LegendProps): ReactNode {
  if (steered.length === 1) {
    return <p className={`hint ${styles.alone}`}>Arrows, WASD or a gamepad.{canPause && ' P pauses.'}</p>;
  }
  return (
    <ul className={`hint ${styles.shared}`} aria-label="Who steers with what">
      {steered.map((seat) => {
        const hand = own.indexOf(seat);
        const [{ keys, touch } = { keys: null, touch: null }, gamepad] = [HANDS[hand], `gamepad ${hand + 1}`];
        return (
          <li key={seat}>
            <SeatBadge seat={seat} />
            <ShortName name={names[seat] ?? ''} />
            <span className={styles.keys}>: {keys ? `${keys} or ${gamepad}` : gamepad}</span>
            <span className={styles.touch}>: {touch ?? gamepad}</span>
          </li>
        );
      })}
    </ul>
  );
}
