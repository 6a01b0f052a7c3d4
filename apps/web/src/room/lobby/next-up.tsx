import { activeContest } from '@taproom/rules';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { gameLine } from '../game-line.ts';
import { GameOptions, GamePicker } from '../on-demand.ts';
import { useSession } from '../session.ts';
import styles from './next-up.module.css';

/** The game that is about to be played, with its art, and its options in a line that opens for the host. */
export function NextUp(): ReactNode {
  const session = useSession();
  const { room, module, isHost, act } = session;
  const line = gameLine(session);
  return (
    <section className={styles.game} aria-label="Game" data-brief={!!activeContest(room)}>
      <div className={styles.art}>
        <module.Art options={room.options} />
      </div>
      <div className={styles.about}>
        <h2>{module.rules.title}</h2>
        {isHost ? (
          <>
            <DialogButton
              title={`${module.rules.title} options`}
              className={styles.line}
              face={
                <>
                  <span>
                    <span className="visually-hidden">Options: </span>
                    {line}
                  </span>
                  <Icon name="pencil" />
                </>
              }
            >
              {(close) => <GameOptions onDone={close} />}
            </DialogButton>
            <div className={styles.changes}>
              <DialogButton title="Choose a game" className="button small" face="Change game">
                {(close) => <GamePicker onDone={close} />}
              </DialogButton>
              {module.Suggestion && (
                <module.Suggestion options={room.options} onChange={(options) => act({ type: 'configure', options })} />
              )}
            </div>
          </>
        ) : (
          <p className={styles.line}>{line}</p>
        )}
      </div>
    </section>
  );
}
