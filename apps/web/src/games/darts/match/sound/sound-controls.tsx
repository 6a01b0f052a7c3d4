import { type ReactNode, useSyncExternalStore } from 'react';
import { setMuted } from '../../../../device/sound.ts';
import { MuteButton } from '../../../../ui/mute-button.tsx';
import { callerStatus, onCallerChange, setCaller } from './caller.ts';
import styles from './sound-controls.module.css';

/** The mute, and a switch for the caller on a device that has a voice for one. */
export function SoundControls(): ReactNode {
  const caller = useSyncExternalStore(onCallerChange, callerStatus);

  function toggleCaller(): void {
    if (caller === 'off') setMuted(false);
    setCaller(caller === 'off');
  }

  return (
    <div className={styles.controls}>
      {caller !== 'absent' && (
        <button type="button" className="button small" aria-pressed={caller === 'on'} onClick={toggleCaller}>
          Caller
        </button>
      )}
      <MuteButton look="quiet small" />
    </div>
  );
}
