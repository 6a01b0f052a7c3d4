import { DIRECTIONS, type Direction } from '@taproom/rules/maze';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { type Controls, directionOf } from './controls.ts';
import styles from './pad.module.css';

/** A thumb this near to the middle points no way. */
const DEAD_PIXELS = 6;
/** Among several seats on one device, the pad is the second's. */
const HAND = 1;

/**
 * A cross that acts on touch rather than on release. The way from its middle to the thumb is what counts, so a thumb
 * can roll round it, or miss an arm, while its owner watches the maze. The buttons are for keys and screen readers.
 */
export function Pad({ controls }: { readonly controls: Controls | null }): ReactNode {
  const [held, setHeld] = useState<Direction | null>(null);
  const follow = ({ currentTarget, clientX, clientY, pointerId }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    const direction = directionOf(clientX - x - width / 2, clientY - y - height / 2, DEAD_PIXELS);
    if (direction && direction !== held) controls?.steer(HAND, direction);
    setHeld(direction);
  };
  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  return (
    <div
      className={styles.pad}
      data-pad
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={() => setHeld(null)}
    >
      <div className={styles.cross}>
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            data-direction={direction}
            data-held={direction === held}
            aria-label={`Steer ${direction}`}
            disabled={!controls}
            onClick={({ detail }) => detail === 0 && controls?.steer(HAND, direction)}
          >
            <svg viewBox="0 0 10 10" aria-hidden="true">
              <path d="M5 2.6L7.6 6.4H2.4z" />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}
