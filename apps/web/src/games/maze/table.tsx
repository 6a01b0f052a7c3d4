import { indexesWhere } from '@taproom/rules';
import { canPause, categoryOf, type MazeEvent, type MazeMove, type MazeState, mazeOf } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { useDarkPage } from '../../ui/use-dark-page.ts';
import type { TableProps } from '../game-module.ts';
import { asideOf, noticeOf } from './commentary.ts';
import { Legend } from './input/legend.tsx';
import { Pad } from './input/pad.tsx';
import { useGamepads } from './input/use-gamepads.ts';
import { useKeys } from './input/use-keys.ts';
import { usePadOnly } from './input/use-pad-only.ts';
import { useSwipe } from './input/use-swipe.ts';
import { tagsOf } from './markers.ts';
import { Gap } from './rival/gap.tsx';
import { useRival } from './rival/use-shadow.ts';
import { Scoreboard } from './scoreboard.tsx';
import { ghostOf, SeatBadge } from './seat-badge.tsx';
import { Signs } from './signs.tsx';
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
  const people = indexesWhere(players, ({ kind }) => kind !== 'bot');
  const own =
    seats.length === 1
      ? new Map(seats.map((seat) => [seat, 'You']))
      : tagsOf(live?.bigScreen === 'here' ? people : seats, names);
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
  const mayBePad = live?.bigScreen === 'elsewhere' && steered.length === 1;
  const [isPadOnly, togglePadOnly] = usePadOnly(mayBePad);
  useDarkPage();

  const notice = noticeOf(state, names, seats, count > 0 || (world.phase === 'ready' && !isMoving));
  const best = live?.highScores.find(({ category }) => category === categoryOf(world))?.score;
  const mayPause = steered.some((seat) => canPause(state, seat));
  return (
    <div className={styles.table} data-steering={!!controls} data-pad-only={isPadOnly} {...swipe}>
      <Scoreboard
        world={world}
        players={players}
        own={seats}
        best={best}
        isOwnOnly={isPadOnly}
        gap={rival && <Gap world={world} rival={rival} />}
      >
        {controls && !paused && mayPause && (
          <IconButton icon="pause" label="Pause" look="quiet small" onClick={controls.togglePause} />
        )}
        <MuteButton look="quiet small" />
      </Scoreboard>
      <div className={styles.floor}>
        <div className={styles.board}>
          <canvas ref={back} />
          <canvas ref={front} role="img" aria-label={`The ${mazeOf(world).name} maze`} />
          {isPadOnly && (
            <p className={styles.you}>
              {steered.map((seat) => (
                <SeatBadge key={seat} seat={seat} ghost={ghostOf(world, seat)} />
              ))}
              This is you
            </p>
          )}
          <Signs
            state={state}
            count={count}
            notice={notice}
            aside={refusal ?? asideOf(world, players, seats)}
            now={live?.now ?? null}
            onResume={controls?.togglePause ?? null}
          />
        </div>
      </div>
      <div className={styles.controls}>
        {mayBePad && (
          <button type="button" className={`button small ${styles.switch}`} onClick={togglePadOnly}>
            {isPadOnly ? 'Show maze' : 'Use as a pad'}
          </button>
        )}
        {controls && (
          <>
            <Pad controls={live?.connected ? controls : null} />
            <Legend names={names} own={seats} steered={steered} canPause={mayPause} />
          </>
        )}
        {footer}
      </div>
    </div>
  );
}
