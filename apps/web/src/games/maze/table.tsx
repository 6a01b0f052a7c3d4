import { canPause, categoryOf, type MazeEvent, type MazeMove, type MazeState, mazeOf } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { listNames } from '../../ui/names.ts';
import type { TableProps } from '../game-module.ts';
import { noticeOf } from './commentary.ts';
import { Legend } from './input/legend.tsx';
import { Pad } from './input/pad.tsx';
import { useGamepads } from './input/use-gamepads.ts';
import { useKeys } from './input/use-keys.ts';
import { useSwipe } from './input/use-swipe.ts';
import { Gap } from './rival/gap.tsx';
import { useRival } from './rival/use-shadow.ts';
import { Scoreboard } from './scoreboard.tsx';
import styles from './table.module.css';
import { usePlay } from './use-play.ts';
import { useScreen } from './use-screen.ts';

/** A game of Maze, live or in a replay. */
export function Table({
  state,
  players,
  live,
  pace = 0,
  footer,
}: TableProps<MazeState, MazeMove, MazeEvent>): ReactNode {
  const { world, paused } = state;
  const seats = live?.seats ?? [];
  const names = players.map(({ name }) => name);
  const { predictor, steered, controls, refusal } = usePlay(state, live);
  const own = new Map(seats.map((seat) => [seat, seats.length === 1 ? 'You' : (names[seat] ?? '')]));
  const rival = useRival(state);
  const { back, front, count, isMoving } = useScreen({
    state,
    live,
    pace,
    predictor,
    own,
    rival: rival?.ok ? rival.value : null,
  });
  useKeys(controls);
  useGamepads(controls);
  const swipe = useSwipe(controls);

  const notice = noticeOf(state, names, seats, count > 0 || (world.phase === 'ready' && !isMoving));
  const best = live?.highScores.find(({ category }) => category === categoryOf(world))?.score;
  const covered = names.filter(
    (_, seat) => players[seat]?.kind !== 'bot' && world.seats[seat]?.bot && !world.seats[seat].resigned,
  );
  const aside =
    refusal ?? (covered.length > 0 && world.phase !== 'over' && `A bot is steering for ${listNames(covered)}`);
  return (
    <div className={styles.table} data-steering={!!controls} {...swipe}>
      <Scoreboard
        world={world}
        players={players}
        own={seats}
        best={best}
        gap={rival && <Gap world={world} rival={rival} />}
      >
        {controls && !paused && canPause(state, steered[0] ?? 0) && (
          <IconButton icon="pause" label="Pause" look="quiet small" onClick={controls.togglePause} />
        )}
        <MuteButton look="quiet small" />
      </Scoreboard>
      <div className={styles.floor}>
        <div className={styles.board}>
          <canvas ref={back} />
          <canvas ref={front} role="img" aria-label={`The ${mazeOf(world).name} maze`} />
          {count > 0 && (
            <strong key={count} className={styles.count} role="timer">
              {count}
            </strong>
          )}
          <div className={styles.notices} role="status">
            {notice && (
              <div key={notice.title} className={styles.notice} data-final={world.phase === 'over'}>
                <h2>{notice.title}</h2>
                {notice.detail && <p>{notice.detail}</p>}
                {controls && paused && (
                  <button type="button" className="button primary" onClick={controls.togglePause}>
                    Resume
                  </button>
                )}
              </div>
            )}
            {aside && (
              <p key={aside} className={styles.aside}>
                {aside}
              </p>
            )}
          </div>
        </div>
      </div>
      <div className={styles.controls}>
        {controls && (
          <>
            <Pad controls={live?.connected ? controls : null} />
            <Legend names={steered.map((seat) => names[seat] ?? '')} canPause={canPause(state, steered[0] ?? 0)} />
          </>
        )}
        {footer}
      </div>
    </div>
  );
}
