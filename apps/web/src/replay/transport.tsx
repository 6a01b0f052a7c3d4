import { type ReactNode, useEffect } from 'react';
import { IconButton } from '../ui/icon.tsx';
import styles from './replay.module.css';
import type { Playback } from './use-playback.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** What has its own use for a key while it has the focus. The scrubber has none for the space bar. */
const SPACE_OWNERS = 'input:not([type=range]), textarea, select, button, summary, dialog';
const ARROW_OWNERS = 'input, textarea, select, dialog';

function useKeys({ step, end, seek, toggle }: Playback): void {
  useEffect(() => {
    const actions: Readonly<Record<string, () => void>> = {
      ArrowLeft: () => seek(step - 1),
      ArrowRight: () => seek(step + 1),
      Home: () => seek(0),
      End: () => seek(end),
      ' ': toggle,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      const owner = event.key === ' ' ? SPACE_OWNERS : ARROW_OWNERS;
      if (!action || event.altKey || event.metaKey || (event.target as Element).closest(owner)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [step, end, seek, toggle]);
}

/** Play, pause, step, scrub and speed. The arrow keys, Home, End and the space bar work too. */
export function Transport({ playback }: { readonly playback: Playback }): ReactNode {
  const { step, end, label, playing, speed, seek, toggle, setSpeed } = playback;
  useKeys(playback);
  return (
    <div className={styles.transport}>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={label}
        min={0}
        max={end}
        value={step}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span className="hint">{label}</span>
      <IconButton icon="back" label="Step back" look="" disabled={step === 0} onClick={() => seek(step - 1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        look="primary"
        onClick={toggle}
      />
      <IconButton icon="forward" label="Step forward" look="" disabled={step === end} onClick={() => seek(step + 1)} />
      <select
        className="input"
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}
