/** The board as it is played on: the darts in it, the sight, and the caller's shouts. */
import {
  aimInWords,
  awaitsBullCall,
  type Bed,
  bedAt,
  centreOf,
  type DartsMove,
  type MatchState,
  roundSpot,
  SKILLS,
  type Spot,
  seatOnTurn,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { bedOutline } from '../board/board-shapes.ts';
import { Dartboard } from '../board/dartboard.tsx';
import { type StuckDart, StuckDarts } from '../board/stuck-darts.tsx';
import styles from './oche.module.css';
import { Crosshair, SightLabel } from './sight-marks.tsx';
import { type Sway, swayed } from './steady/drift.ts';
import { Lesson, useLesson } from './steady/lesson.tsx';
import { useSway } from './steady/use-sway.ts';
import { useBoardKey } from './use-board-key.ts';
import { useSight } from './use-sight.ts';
import type { Thrower } from './use-thrower.ts';

const LOW_AIM_MM = -60;
const INSTRUCTIONS = {
  simulated: 'Arrow keys aim, Enter throws.',
  perfect: 'Arrow keys aim, Enter throws.',
  steady: 'Arrow keys aim. Hold Space to steady, and let go to throw. Escape cancels.',
  board: 'Arrow keys move, Enter marks where the dart landed.',
};

interface OcheProps {
  readonly state: MatchState;
  readonly darts: readonly StuckDart[];
  readonly thrower: Thrower;
  /** Whether this device plays at all; a spectator's board takes no focus. */
  readonly isPlaying: boolean;
  readonly isFresh: boolean;
  /** Where the sight starts. */
  readonly firstAim: { readonly bed: Bed; readonly isOutlined: boolean };
  /** These two are SVG in the board's own coordinates, under the darts. An overlay takes the outline's place. */
  readonly lights?: ReactNode;
  readonly overlay?: ReactNode;
  /** Shown across the board, over everything. */
  readonly banner: ReactNode;
}

function moveAt({ options }: MatchState, spot: Spot, sway: Sway | null): DartsMove {
  // Events keep tenths of a mm, and the bed must be the one under the spot that is kept.
  const [x, y] = roundSpot(swayed(spot, sway));
  if (options.throws === 'board') return { type: 'dart', hit: bedAt([x, y]), at: { x, y } };
  const [heldX, heldY] = roundSpot(spot);
  return { type: 'throw', aim: { x, y }, ...(sway && { held: { x: heldX, y: heldY } }) };
}

/** The live board. */
export function Oche(props: OcheProps): ReactNode {
  const { state, darts, thrower, isPlaying, isFresh, firstAim, lights, overlay, banner } = props;
  const { throws } = state.options;
  const isSteady = throws === 'steady';
  const seat = seatOnTurn(state);
  // At a real board, nearest the bull is called, not entered.
  const isActive = thrower.isOnTurn && !awaitsBullCall(state);
  const aiming = useSight(centreOf(firstAim.bed), isSteady, release);
  const sight = isActive ? aiming.sight : null;
  const { sigma } = state.players[seat ?? 0] ?? SKILLS.pub;
  const sway = useSway(isSteady && thrower.isReady && aiming.isHeld && sight !== null, sigma);
  const [isLearnt, noteRelease] = useLesson();
  const [boardKey, boardRef] = useBoardKey(seatOnTurn(thrower.predicted), thrower.isOnTurn);

  function release(spot: Spot): void {
    if (!isActive || (isSteady && !sway)) return;
    if (sway) noteRelease(sway);
    thrower.play(moveAt(state, spot, sway));
  }

  const controls = isPlaying && {
    role: 'application',
    tabIndex: 0,
    'aria-label': `Dartboard. ${INSTRUCTIONS[throws]}`,
    ...aiming.handlers,
  };
  return (
    <div className={styles.oche}>
      <div
        key={boardKey}
        ref={boardRef}
        className={styles.board}
        data-on-turn={isActive}
        data-hand={sway?.stage}
        data-testid="dartboard"
        {...controls}
      >
        <Dartboard>
          {lights}
          {overlay}
          {isActive && firstAim.isOutlined && !overlay && (
            <path className={styles.suggested} d={bedOutline(firstAim.bed)} />
          )}
          <StuckDarts darts={darts} isFresh={isFresh} />
          {sight && <Crosshair sight={sight} sway={sway} size={11} />}
        </Dartboard>
        {isSteady && isActive && !isLearnt && (
          <Lesson sway={sway} isByKeys={sight?.by === 'keys'} isAimLow={(sight?.spot[1] ?? 0) < LOW_AIM_MM} />
        )}
        {sight && <SightLabel sight={sight} sway={sway} />}
        {banner}
      </div>
      <p className="visually-hidden" aria-live="polite">
        {sight?.by === 'keys' && (sway?.stage === 'calm' ? 'Steady' : `Aiming at ${aimInWords(sight.spot)}`)}
      </p>
    </div>
  );
}
