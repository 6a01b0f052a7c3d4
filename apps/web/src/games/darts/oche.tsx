/** The board as it is played on: the darts in it, the sight, and the caller's shouts. */
import { bedAt, bedInWords, bedLabel, centreOf, type DartsState, seatOnTurn } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import type { TablePlayer } from '../game-module.ts';
import { Banner } from './banner.tsx';
import { BOARD_RADIUS, bedOutline, svgPoint } from './board-shapes.ts';
import { checkoutFor, stuckDarts } from './commentary.ts';
import { Dartboard } from './dartboard.tsx';
import styles from './oche.module.css';
import { StuckDarts } from './stuck-darts.tsx';
import { type Sight, useSight } from './use-sight.ts';
import type { Thrower } from './use-throw.ts';

/** How far the magnifier sees around the sight. */
const LENS_RADIUS_MM = 28;
/** Above this there is no room for the magnifier over the finger, so it goes beside it. */
const LENS_CEILING_MM = 125;

interface OcheProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly thrower: Thrower;
  /** Whether this device plays at all; a spectator's board takes no focus. */
  readonly isPlaying: boolean;
  readonly isFresh: boolean;
  /** SVG drawn in the board's own coordinates, under the darts. */
  readonly overlay?: ReactNode;
}

/** The live board. */
export function Oche({ state, players, thrower, isPlaying, isFresh, overlay }: OcheProps): ReactNode {
  const seat = seatOnTurn(state);
  const next = state.phase === 'bull-off' ? 'BULL' : seat === null ? undefined : checkoutFor(state, seat)?.[0];
  const aiming = useSight(centreOf(next ?? 'T20'), ([x, y]) => {
    if (thrower.isOnTurn) thrower.throwDart({ type: 'throw', aim: { x, y } });
  });
  const sight = thrower.isOnTurn ? aiming.sight : null;
  const controls = isPlaying && {
    role: 'application',
    tabIndex: 0,
    'aria-label': 'Dartboard. Arrow keys aim, Enter throws.',
    ...aiming.handlers,
  };
  return (
    <div className={styles.oche}>
      <div className={styles.board} data-on-turn={thrower.isOnTurn} data-testid="dartboard" {...controls}>
        <Dartboard>
          {overlay}
          {thrower.isOnTurn && next && <path className={styles.suggested} d={bedOutline(next)} />}
          <StuckDarts darts={stuckDarts(state)} isFresh={isFresh} />
          {sight && <Crosshair sight={sight} size={11} />}
        </Dartboard>
        {sight && <SightLabel sight={sight} />}
        <Banner state={state} players={players} isFresh={isFresh} />
      </div>
      <p className="visually-hidden" aria-live="polite">
        {sight?.by === 'keys' && `Aiming at ${bedInWords(bedAt(sight.spot))}`}
      </p>
    </div>
  );
}

function Crosshair({ sight, size }: { readonly sight: Sight; readonly size: number }): ReactNode {
  const gap = size / 3;
  const hairs = `M${-size} 0H${-gap}M${gap} 0H${size}M0 ${-size}V${-gap}M0 ${gap}V${size}M0 0h.01`;
  return (
    <g transform={`translate(${svgPoint(sight.spot)})`} strokeLinecap="round">
      <path d={hairs} stroke="#000" strokeWidth={size / 3.2} />
      <path d={hairs} stroke="#fff" strokeWidth={size / 7} />
    </g>
  );
}

/** Names the bed under the sight. A finger hides that bed, so it gets a magnifier too, held clear of it. */
function SightLabel({ sight }: { readonly sight: Sight }): ReactNode {
  const [x, y] = sight.spot;
  const place: CSSProperties = { left: `${50 + (50 * x) / BOARD_RADIUS}%`, top: `${50 - (50 * y) / BOARD_RADIUS}%` };
  const label = <span className={styles.label}>{bedLabel(bedAt(sight.spot))}</span>;
  if (sight.by !== 'finger') {
    return (
      <div className={styles.tip} style={place} aria-hidden>
        {label}
      </div>
    );
  }
  const isBeside = y > LENS_CEILING_MM || Math.abs(x) > LENS_CEILING_MM;
  const side = isBeside ? (x < -LENS_RADIUS_MM ? 'right' : 'left') : 'above';
  const viewBox = `${x - LENS_RADIUS_MM} ${-y - LENS_RADIUS_MM} ${2 * LENS_RADIUS_MM} ${2 * LENS_RADIUS_MM}`;
  return (
    <div className={styles.lens} style={place} data-side={side} data-testid="magnifier" aria-hidden>
      <Dartboard viewBox={viewBox}>
        <Crosshair sight={sight} size={6} />
      </Dartboard>
      {label}
    </div>
  );
}
