import type { ReactNode } from 'react';
import { seatColour } from '../ui/player-name.tsx';
import { drawableName, emsOf, FittedText } from './lettering.tsx';

/** One seat's line on the card. */
export interface SeatRow {
  /** It gives the row its colour. */
  readonly seat: number;
  /** Null for a free seat. */
  readonly name: string | null;
  readonly score: string;
  readonly note: string;
  /** A line under the name, where the row is tall enough. */
  readonly remark?: string;
  /** Whether it is on turn, or has won. */
  readonly isLit: boolean;
}

const TALLEST = 104;
const SHORTEST_WITH_A_REMARK = 72;

interface RowProps {
  readonly row: SeatRow;
  readonly width: number;
  readonly height: number;
}

function Row({ row: { seat, name, score, note, remark, isLit }, width, height }: RowProps): ReactNode {
  const size = Math.min(48, height * 0.74);
  const box = { width, height, rx: Math.min(18, height / 3) };
  const baseline = height / 2 + size * 0.34;
  const dot = { cx: 32, cy: height / 2, r: size * 0.26 };
  if (name === null) {
    return (
      <g fill="none" stroke="var(--chalk-soft)" strokeWidth={2.5}>
        <rect {...box} strokeDasharray="9 9" strokeOpacity={0.6} />
        <circle {...dot} />
        <text x={60} y={baseline} fontSize={size * 0.85} fill="var(--chalk-soft)" stroke="none">
          Your seat
        </text>
      </g>
    );
  }
  const noteEnd = width - 44 - emsOf(score) * size * 1.2;
  const hasRemark = remark && height >= SHORTEST_WITH_A_REMARK;
  const nameEnd = noteEnd - (note ? emsOf(note) * size * 0.5 + 10 : 0);
  return (
    <>
      <rect {...box} fill="var(--slate-raised)" stroke={isLit ? 'var(--accent)' : 'none'} strokeWidth={4} />
      <circle {...dot} fill={seatColour(seat)} />
      <FittedText
        text={drawableName(name, seat)}
        x={60}
        y={hasRemark ? height / 2 + 2 : baseline}
        size={hasRemark ? 38 : size}
        width={nameEnd - 60}
      />
      {hasRemark && (
        <FittedText text={remark} x={60} y={height / 2 + 29} size={22} width={nameEnd - 40} fill="var(--chalk-soft)" />
      )}
      <g textAnchor="end">
        <text x={noteEnd} y={baseline} fontSize={size * 0.5} fill="var(--chalk-soft)">
          {note}
        </text>
        <text x={width - 22} y={baseline + size * 0.06} fontSize={size * 1.2} fill={seatColour(seat)}>
          {score}
        </text>
      </g>
    </>
  );
}

interface SeatRowsProps {
  readonly rows: readonly SeatRow[];
  readonly width: number;
  readonly height: number;
}

/** The seats, one under another, in the middle of a box. */
export function SeatRows({ rows, width, height }: SeatRowsProps): ReactNode {
  const gap = rows.length > 4 ? 6 : 14;
  const pitch = Math.min(TALLEST, (height + gap) / rows.length);
  const top = (height + gap - pitch * rows.length) / 2;
  return rows.map((row, index) => (
    <g key={row.seat} transform={`translate(0 ${top + index * pitch})`}>
      <Row row={row} width={width} height={pitch - gap} />
    </g>
  ));
}
