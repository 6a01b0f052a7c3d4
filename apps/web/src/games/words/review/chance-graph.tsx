import { itemAt } from '@taproom/rules';
import type { Chances } from '@taproom/rules/words';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { PlayerName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import styles from './chance-graph.module.css';
import { percent } from './wording.ts';

const WIDTH = 300;
const HEIGHT = 80;
/** The strip under the graph, where missed bingos are marked. */
const STRIP = 16;
const STAR = 'M0-6 1.8-2 6-1.8 2.8 1 3.7 5.2 0 3-3.7 5.2-2.8 1-6-1.8-1.8-2z';

interface ChanceGraphProps {
  readonly chances: Chances;
  readonly players: readonly TablePlayer[];
  /** How many turns have been taken at the moment that is shown. */
  readonly taken: number;
  /** That moment in words. */
  readonly label: string;
  readonly turningPoints: readonly number[];
  readonly missedBingos: readonly { readonly at: number; readonly seat: number }[];
  onSeek(taken: number): void;
}

/** Each player's share of the chance to win, stacked, as a slider through the game. */
export function ChanceGraph(props: ChanceGraphProps): ReactNode {
  const { chances, players, taken, label, turningPoints, missedBingos, onSeek } = props;
  const last = chances.length - 1;
  const x = (at: number): number => (WIDTH * at) / last;
  /** Where a seat's band ends, with the first seat's at the bottom. */
  const y = (at: number, seat: number): number =>
    itemAt(chances, at).reduce((top, chance, each) => (each <= seat ? top - HEIGHT * chance : top), HEIGHT);
  const edge = (seat: number): string => chances.map((_, at) => `${x(at)},${y(at, seat)}`).join(' ');
  const seats = [...players.keys()];
  const now = itemAt(chances, taken);

  const seek = (to: number): void => onSeek(Math.min(last, Math.max(0, to)));
  const follow = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) seek(Math.round(((clientX - left) / width) * last));
  };
  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const step = (event: KeyboardEvent): void => {
    const [back, on] = [taken - 1, taken + 1];
    const to = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    // The replay has the same keys, for steps that are not always turns.
    event.stopPropagation();
    event.preventDefault();
    seek(to);
  };

  return (
    <figure className={styles.graph}>
      <figcaption>
        {[...players.entries()].map(([seat, player]) => (
          <span key={seat} className={styles.player} style={{ borderColor: seatColour(seat) }}>
            <PlayerName player={player} /> <b>{percent(itemAt(now, seat))}</b>
          </span>
        ))}
      </figcaption>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Win chance through the game"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={taken}
        aria-valuetext={`${label}. ${players.map(({ name }, seat) => `${name} ${percent(itemAt(now, seat))}`).join(', ')}`}
        onPointerDown={press}
        onPointerMove={follow}
        onKeyDown={step}
      >
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + STRIP}`} aria-hidden="true">
          {seats.toReversed().map((seat) => (
            <polygon key={seat} fill={seatColour(seat)} points={`0,${HEIGHT} ${edge(seat)} ${WIDTH},${HEIGHT}`} />
          ))}
          {seats.slice(0, -1).map((seat) => (
            <polyline key={seat} className={styles.edge} points={edge(seat)} />
          ))}
          {seats.length === 2 && <path className={styles.even} d={`M0 ${HEIGHT / 2}H${WIDTH}`} />}
          <path className={styles.cursor} d={`M${x(taken)} -3V${HEIGHT + 3}`} />
          {turningPoints.map((at) => (
            <circle key={at} className={styles.turning} cx={x(at + 1)} cy={y(at + 1, 0)} r="4.5" />
          ))}
          {missedBingos.map(({ at, seat }) => (
            <path key={at} d={STAR} fill={seatColour(seat)} transform={`translate(${x(at + 1)} ${HEIGHT + 10})`} />
          ))}
        </svg>
      </div>
      <p className={styles.key}>
        <b>Win chance</b> {turningPoints.length > 0 && <span>● Turning point</span>}{' '}
        {missedBingos.length > 0 && <span>★ Missed bingo</span>}
      </p>
    </figure>
  );
}
