import { type DartsEvent, type DartsMove, type DartsState, seatOnTurn } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { Countdown } from '../../ui/countdown.tsx';
import { seatColour } from '../../ui/player-name.tsx';
import type { TableProps } from '../game-module.ts';
import { announcement, dartCount, nameOf } from './commentary.ts';
import { Oche } from './oche.tsx';
import { Scoreboard } from './scoreboard.tsx';
import styles from './table.module.css';
import { ThrowForm } from './throw-form.tsx';
import { useJustThrown } from './use-just-thrown.ts';
import { useThrow } from './use-throw.ts';
import { VisitStrip } from './visit-strip.tsx';

/** A game of darts, live or in a replay. */
export function Table({ state, players, live, footer }: TableProps<DartsState, DartsMove, DartsEvent>): ReactNode {
  const thrower = useThrow(state, live);
  const isFresh = useJustThrown(dartCount(state));
  const seat = seatOnTurn(state);
  const isPlaying = state.phase !== 'over' && !!live?.seats.some((own) => !state.players[own]?.resigned);
  return (
    <div className={styles.table} style={{ '--thrower': seatColour(seat ?? 0) } as CSSProperties}>
      <Scoreboard state={state} players={players} />
      <Oche state={state} players={players} thrower={thrower} isPlaying={isPlaying} isFresh={isFresh} />
      <VisitStrip state={state} players={players} isFresh={isFresh} />
      <div className={styles.controls}>
        {live && seat !== null && (
          <div className={styles.prompt} data-on-turn={thrower.isOnTurn}>
            <p aria-live="polite">
              {thrower.isOnTurn && 'Your throw, '}
              <bdi>{nameOf(players, seat)}</bdi>
              {!thrower.isOnTurn && ' to throw'}
            </p>
            {live.deadline === null ? (
              thrower.isOnTurn && <AimingHint />
            ) : (
              <Countdown deadline={live.deadline} now={() => live.now()} />
            )}
          </div>
        )}
        {isPlaying && <ThrowForm thrower={thrower} />}
        {footer}
      </div>
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {announcement(state, players)}
      </p>
    </div>
  );
}

function AimingHint(): ReactNode {
  return (
    <>
      <small className={styles.forMouse}>Click the board, or type</small>
      <small className={styles.forFinger}>Touch, slide, let go</small>
    </>
  );
}
