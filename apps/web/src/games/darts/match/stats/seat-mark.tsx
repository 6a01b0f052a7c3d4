/** A colour and a shape for each seat, so that charts can be read without colour. */
import type { ReactNode } from 'react';
import { ShortName, seatColour } from '../../../../ui/player-name.tsx';
import styles from './charts.module.css';

/** Each about 8 across, around the origin. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0Z',
  'M-3.5-3.5h7v7h-7Z',
  'M0-4.8L4.8 3.6H-4.8Z',
  'M0-5L5 0 0 5-5 0Z',
  'M0 4.8L4.8-3.6H-4.8Z',
  'M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3Z',
  'M-4.5-4.5h9L1 0l3.5 4.5h-9L-1 0Z',
  'M0-5.4L1.6-1.9 5.2-1.6 2.5 1 3.3 4.6 0 2.7-3.3 4.6-2.5 1-5.2-1.6-1.6-1.9Z',
];

/** A seat's colour. The simulator has more players than there are colours, so they come round again. */
export function markColour(seat: number): string {
  return seatColour(seat);
}

/** A seat's shape at a point of a chart. */
export function SeatMark({ seat, x, y }: { readonly seat: number; readonly x: number; readonly y: number }): ReactNode {
  const shape = SHAPES[(seat + Math.floor(seat / SHAPES.length)) % SHAPES.length];
  return <path className={styles.mark} d={shape} fill={markColour(seat)} transform={`translate(${x} ${y})`} />;
}

/** A name after its seat's shape: the key to the charts. */
export function MarkedName({ seat, name }: { readonly seat: number; readonly name: string }): ReactNode {
  return (
    <span className={styles.named} title={name}>
      <svg viewBox="-6 -6 12 12" aria-hidden="true">
        <SeatMark seat={seat} x={0} y={0} />
      </svg>
      <ShortName name={name} />
    </span>
  );
}
