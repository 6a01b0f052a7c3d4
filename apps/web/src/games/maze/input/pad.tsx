import { DIRECTIONS } from '@taproom/rules/maze';
import type { PointerEvent, ReactNode } from 'react';
import { Icon } from '../../../ui/icon.tsx';
import type { Controls } from './controls.ts';
import styles from './pad.module.css';

/** Four arrows that act on touch rather than on release, and that a thumb can slide between. */
export function Pad({ controls }: { readonly controls: Controls | null }): ReactNode {
  // The browser captures a touch for the button that it began on. Releasing it lets a thumb slide to another.
  const letSlide = ({ target, pointerId }: PointerEvent): void => (target as Element).releasePointerCapture(pointerId);
  return (
    <div className={styles.pad} onPointerDown={letSlide}>
      {DIRECTIONS.map((direction) => {
        const steer = (): void => controls?.steer(1, direction);
        return (
          <button
            key={direction}
            type="button"
            className="button"
            data-direction={direction}
            aria-label={`Steer ${direction}`}
            disabled={!controls}
            onPointerDown={steer}
            onPointerEnter={({ buttons }) => buttons > 0 && steer()}
            onClick={({ detail }) => detail === 0 && steer()}
          >
            <Icon name="up" />
          </button>
        );
      })}
    </div>
  );
}
