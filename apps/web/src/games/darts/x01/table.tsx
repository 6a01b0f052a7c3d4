import { type DartsEvent, type DartsMove, type DartsState, seatOnTurn } from '@taproom/rules/darts';
import { type CSSProperties, lazy, type ReactNode, Suspense } from 'react';
import { Icon } from '../../../ui/icon.tsx';
import { seatColour } from '../../../ui/player-name.tsx';
import type { TableProps } from '../../game-module.ts';
import { Prompt } from '../match/prompt.tsx';
import { bullDartCount, legDartCount, shownVisit, stuckDarts } from '../match/shown-darts.ts';
import { SoundControls } from '../match/sound/sound-controls.tsx';
import styles from '../match/table.module.css';
import { useJustThrown } from '../match/use-just-thrown.ts';
import { Oche } from '../throwing/oche.tsx';
import { ThrowForm } from '../throwing/throw-form.tsx';
import { useThrower } from '../throwing/use-thrower.ts';
import { useCoach } from './analysis/use-coach.tsx';
import { useWinChances } from './analysis/use-win-chances.ts';
import { Banner } from './banner.tsx';
import { announcement } from './commentary.ts';
import { Scoreboard } from './scoreboard.tsx';
import { useDartsSound } from './sound/use-darts-sound.ts';
import { StatsButton } from './stats.tsx';
import { VisitStrip } from './visit-strip.tsx';

const Scorer = lazy(() => import('../throwing/scorer/scorer.tsx'));

/** A game of darts, live or in a replay. */
export function Table({ state, players, live, footer }: TableProps<DartsState, DartsMove, DartsEvent>): ReactNode {
  const { throws } = state.options;
  const seat = seatOnTurn(state);
  const isOver = state.phase === 'over';
  const isPlaying = !isOver && !!live?.seats.some((own) => !state.players[own]?.resigned);
  const isScoring = isPlaying && throws === 'board';
  const isAiming = isPlaying && (throws === 'simulated' || throws === 'perfect');
  const thrower = useThrower(state, live);
  const isFreshInLeg = useJustThrown(legDartCount(state));
  const isFreshForBull = useJustThrown(bullDartCount(state));
  const isFresh = shownVisit(state) ? isFreshInLeg : isFreshForBull;
  const coach = useCoach(state, isPlaying && !isScoring && thrower.isOnTurn ? seat : null);
  const chances = useWinChances(state, !isPlaying && players.length > 1);
  useDartsSound(state, players, isFresh);

  const game = { state, players };
  const oche = (
    <Oche
      state={state}
      darts={stuckDarts(state)}
      banner={<Banner {...game} isFresh={isFresh} />}
      thrower={thrower}
      isPlaying={isPlaying}
      isFresh={isFresh}
      overlay={coach.overlay}
    />
  );
  return (
    <div
      className={styles.table}
      data-throws={throws}
      data-scoring={isScoring}
      style={{ '--thrower': seatColour(seat ?? 0) } as CSSProperties}
    >
      <Scoreboard {...game} chances={chances} />
      {isScoring ? (
        <Suspense>
          <Scorer {...game} thrower={thrower}>
            {oche}
          </Scorer>
        </Suspense>
      ) : (
        oche
      )}
      <VisitStrip {...game} isFresh={isFresh} />
      <div className={styles.controls}>
        {thrower.refusal && (
          <p className={`refusal ${styles.problem}`} role="alert">
            {thrower.refusal}
          </p>
        )}
        <div className={styles.line}>
          <Prompt {...game} live={live} isOnTurn={thrower.isOnTurn} />
          {isOver && live && <StatsButton {...game} />}
          {isOver && thrower.canUndo && (
            <button
              type="button"
              className="button small"
              disabled={thrower.predicted.phase !== 'over'}
              onClick={() => thrower.play({ type: 'undo' })}
            >
              <Icon name="undo" /> Undo
            </button>
          )}
          {isPlaying && throws === 'steady' && coach.toggle}
          <div className={styles.sound}>
            <SoundControls />
          </div>
        </div>
        {isAiming && (
          <div className={styles.line}>
            <ThrowForm thrower={thrower} />
            {coach.toggle}
          </div>
        )}
        {isPlaying && !isScoring && coach.note && <div className={styles.line}>{coach.note}</div>}
        {footer}
      </div>
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {announcement(state, players)}
      </p>
    </div>
  );
}
