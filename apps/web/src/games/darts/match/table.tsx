import { type DartsMove, type EventOf, type MatchState, seatOnTurn } from '@taproom/rules/darts';
import { type CSSProperties, type ReactNode, Suspense } from 'react';
import { Icon } from '../../../ui/icon.tsx';
import { seatColour } from '../../../ui/player-name.tsx';
import { useIsFresh } from '../../../ui/use-is-fresh.ts';
import type { TableProps } from '../../game-module.ts';
import { Oche } from '../throwing/oche.tsx';
import { ThrowForm } from '../throwing/throw-form.tsx';
import { useThrower } from '../throwing/use-thrower.ts';
import { Banner } from './banner.tsx';
import type { Looked } from './look.ts';
import { Prompt } from './prompt.tsx';
import { bullDartCount, isScoredByTotals, legDartCount, shownVisit, stuckDarts } from './shown-darts.ts';
import { SoundControls } from './sound/sound-controls.tsx';
import { useDartsSound } from './sound/use-darts-sound.ts';
import { StatsButton } from './stats/stats.tsx';
import styles from './table.module.css';
import { useCoach } from './use-coach.tsx';
import { VisitStrip } from './visit-strip.tsx';

const AT_THE_BULL = { bed: 'BULL', isOutlined: true } as const;

type Props<State extends MatchState> = TableProps<State, DartsMove, EventOf<State>> & Looked<State>;

/** A game of darts, live or in a replay. */
export function Table<State extends MatchState>({ look, state, players, live, footer }: Props<State>): ReactNode {
  const { throws } = state.options;
  const seat = seatOnTurn(state);
  const isOver = state.phase === 'over';
  const isPlaying = !isOver && !!live?.seats.some((own) => !state.players[own]?.resigned);
  const isScoring = isPlaying && throws === 'board';
  const isAiming = isPlaying && (throws === 'simulated' || throws === 'perfect');
  const thrower = useThrower(look.rules, state, live);
  const isFreshInLeg = useIsFresh(legDartCount(state));
  const isFreshForBull = useIsFresh(bullDartCount(state));
  const isFresh = shownVisit(state) ? isFreshInLeg : isFreshForBull;
  const game = { look, state, players };
  const coach = useCoach(game, isPlaying && !isScoring && thrower.isOnTurn ? seat : null);
  useDartsSound(game, isFresh);

  const banner = <Banner {...game} isFresh={isFresh} />;
  const oche = (
    <Oche
      state={state}
      darts={stuckDarts(state)}
      banner={banner}
      thrower={thrower}
      isPlaying={isPlaying}
      isFresh={isFresh}
      firstAim={seat !== null && state.phase === 'leg' ? look.firstAim(state, seat) : AT_THE_BULL}
      lights={look.Lights && <look.Lights state={state} />}
      overlay={coach?.overlay}
    />
  );
  return (
    <div
      className={styles.table}
      data-throws={throws}
      data-scoring={isScoring}
      data-screen={live?.bigScreen === 'here'}
      style={{ '--thrower': seatColour(seat ?? 0) } as CSSProperties}
    >
      <look.Scores state={state} players={players} isPlaying={isPlaying} />
      {isScoring ? (
        <Suspense>
          <look.Scorer state={state} players={players} thrower={thrower}>
            {oche}
          </look.Scorer>
        </Suspense>
      ) : look.VisitBoard && isScoredByTotals(state) ? (
        <look.VisitBoard {...game}>{banner}</look.VisitBoard>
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
          {isPlaying && throws === 'steady' && coach?.toggle}
          <div className={styles.sound}>
            <SoundControls />
          </div>
        </div>
        {isAiming && (
          <div className={styles.line}>
            <ThrowForm thrower={thrower} />
            {coach?.toggle}
          </div>
        )}
        {isPlaying && !isScoring && coach?.note && <div className={styles.line}>{coach.note}</div>}
        {footer}
      </div>
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {look.announcement(state, players)}
      </p>
    </div>
  );
}
