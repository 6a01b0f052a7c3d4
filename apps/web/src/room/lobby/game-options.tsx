import type { ReactNode } from 'react';
import { Chalker } from '../on-demand.ts';
import { useSession } from '../session.ts';
import { TurnTimer } from '../turn-timer.tsx';
import { Handicaps } from './handicaps.tsx';
import styles from './sheets.module.css';

/** Everything that the host can set about the next game. Each change takes effect as it is made. */
export default function GameOptions({ onDone }: { onDone(): void }): ReactNode {
  const { room, module, act } = useSession();
  return (
    <>
      <module.OptionsForm options={room.options} onChange={(options) => act({ type: 'configure', options })} />
      {room.seats.length > 1 && <Handicaps />}
      {module.rules.allowsChalker?.(room.options) && <Chalker />}
      <TurnTimer />
      <div className={styles.done}>
        <button type="button" className="button primary" onClick={onDone}>
          Done
        </button>
      </div>
    </>
  );
}
