import { type ReactNode, useEffect, useState } from 'react';
import styles from './big-screen.module.css';

const ATTENDED_MS = 4000;
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown'] as const;

/** Whether someone has just used a mouse, a finger or a key here. Until then, no control could be pressed. */
export function useIsAttended(): boolean {
  const [isAttended, setAttended] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const attend = (): void => {
      setAttended(true);
      clearTimeout(timer);
      timer = setTimeout(() => setAttended(false), ATTENDED_MS);
    };
    for (const type of SIGNS_OF_LIFE) addEventListener(type, attend);
    return () => {
      clearTimeout(timer);
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, attend);
    };
  }, []);
  return isAttended;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** What whoever sets the screen up may want. */
export function ScreenControls({
  isDark,
  onDark,
}: {
  readonly isDark: boolean;
  onDark(isDark: boolean): void;
}): ReactNode {
  return (
    <aside className={styles.controls} aria-label="This screen">
      <button type="button" className="button small" onClick={() => onDark(!isDark)}>
        {isDark ? "Use this device's theme" : 'Keep it dark'}
      </button>
      {document.fullscreenEnabled && (
        <button type="button" className="button small" onClick={toggleFullScreen}>
          Full screen
        </button>
      )}
    </aside>
  );
}
