/** Colours are attributes and there is no style sheet, so that the server can draw the same board for link previews. */
import {
  CENTRE,
  COLUMNS,
  columnOf,
  EMPTY,
  EMPTY_BOARD,
  type Placement,
  premiumAt,
  rowOf,
  SIZE,
  type Start,
} from '@taproom/rules/words';
import type { MouseEvent, ReactNode } from 'react';
import { aimAt, type BoardPoint } from './aim.ts';
import { TileShape, TYPEFACE, UNIT } from './tile.tsx';

const SIDE = SIZE * UNIT;
const RIM = 4;
const LABELLED_RIM = 20;
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

/** Greens multiply a letter and plums a word; the brighter of each triples. */
const PREMIUM_LOOKS = {
  DL: { fill: '#3d6655', ink: '#cfe8da', text: '2L' },
  TL: { fill: '#237f5c', ink: '#ffffff', text: '3L' },
  DW: { fill: '#62496f', ink: '#ead6f3', text: '2W' },
  TW: { fill: '#8f4aa3', ink: '#ffffff', text: '3W' },
} as const;

/** The SVG transform that moves the origin to a square's top left corner. */
export function toSquare(square: number): string {
  return `translate(${columnOf(square) * UNIT} ${rowOf(square) * UNIT})`;
}

/** Where a point of the window is on the board that `holder` holds. */
export function pointOnBoard(holder: Element, x: number, y: number): BoardPoint | null {
  const grid = holder.querySelector('[data-grid]')?.getBoundingClientRect();
  return grid ? { x: ((x - grid.left) / grid.width) * SIZE, y: ((y - grid.top) / grid.height) * SIZE } : null;
}

/** The square under a point of the window, in the board that `holder` holds. Just outside, it is the nearest one. */
export function squareAtPoint(holder: Element, x: number, y: number): number | null {
  const point = pointOnBoard(holder, x, y);
  return point && aimAt(point, EMPTY_BOARD, []);
}

function drawSquare(square: number): ReactNode {
  const premium = premiumAt(square);
  const look = premium && PREMIUM_LOOKS[premium.name];
  return (
    <g key={square} transform={toSquare(square)}>
      <rect x="1" y="1" width="38" height="38" rx="5" fill={look?.fill ?? '#2a3a34'} />
      {square === CENTRE ? (
        <path d="M20 7l4 9 9 4-9 4-4 9-4-9-9-4 9-4z" fill="#f0a92e" />
      ) : (
        look && (
          <text x="20" y="25.5" fill={look.ink}>
            {look.text}
          </text>
        )
      )}
    </g>
  );
}

/** Made once, so that React skips it on every later render. */
const GRID = <g fontSize="15">{SQUARES.map(drawSquare)}</g>;

const LABELS = (
  <g fontSize="11" fill="#b4c2b7">
    {SQUARES.slice(0, SIZE).map((line) => (
      <g key={line}>
        <text x={(line + 0.5) * UNIT} y="-5">
          {COLUMNS[line]}
        </text>
        <text x="-9.5" y={(line + 0.5) * UNIT + 4}>
          {line + 1}
        </text>
      </g>
    ))}
  </g>
);

interface WordsBoardProps {
  readonly board: string;
  /** Tiles that are down but not yet played. */
  readonly draft?: readonly Placement[];
  /** The squares whose tiles stand out, such as the last play's. */
  readonly marked?: readonly number[];
  /** Where typing goes next. */
  readonly cursor?: Start | null;
  /** Whether the rim names the rows and columns. */
  readonly labels?: boolean;
  /** Drawn on top. The origin is the corner of A1, and a square is `UNIT` wide. */
  readonly children?: ReactNode;
  onSquare?(square: number): void;
}

/** The board and its tiles, filling a square box. */
export function WordsBoard({ board, draft, marked, cursor, labels, children, onSquare }: WordsBoardProps): ReactNode {
  const rim = labels ? LABELLED_RIM : RIM;
  const side = rim + SIDE + RIM;
  const click = (event: MouseEvent): void => {
    const square = squareAtPoint(event.currentTarget, event.clientX, event.clientY);
    if (square !== null) onSquare?.(square);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the page that holds the board moves its cursor by keyboard
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${-rim} ${-rim} ${side} ${side}`}
      width="100%"
      height="100%"
      display="block"
      role="img"
      aria-label="Board"
      fontFamily={TYPEFACE}
      fontWeight="600"
      textAnchor="middle"
      cursor={onSquare && 'pointer'}
      style={{ userSelect: 'none', WebkitUserSelect: 'none' }}
      onClick={onSquare && click}
    >
      <rect x={-rim} y={-rim} width={side} height={side} rx="10" fill="#1a2521" />
      <rect data-grid width={SIDE} height={SIDE} fill="#1a2521" />
      {GRID}
      {labels && LABELS}
      {SQUARES.filter((square) => board[square] !== EMPTY).map((square) => (
        <g key={square} transform={toSquare(square)} data-tile={marked?.includes(square) ? 'marked' : 'plain'}>
          <TileShape letter={board.charAt(square)} look={marked?.includes(square) ? 'marked' : 'plain'} />
        </g>
      ))}
      {draft?.map(({ square, letter }) => (
        <g key={square} transform={toSquare(square)} data-tile="draft">
          <TileShape letter={letter} look="draft" />
        </g>
      ))}
      {cursor && (
        <Cursor
          cursor={cursor}
          isOnTile={board[cursor.square] !== EMPTY || !!draft?.some(({ square }) => square === cursor.square)}
        />
      )}
      {children}
    </svg>
  );
}

function Cursor({ cursor, isOnTile }: { readonly cursor: Start; readonly isOnTile: boolean }): ReactNode {
  return (
    <g transform={toSquare(cursor.square)} fill="none" stroke="#f0a92e" strokeWidth="3.5" data-cursor>
      <rect x="1.5" y="1.5" width="37" height="37" rx="6" fill={isOnTile ? 'none' : '#1a2521'} />
      <path
        d={isOnTile ? 'M39 15l5 5-5 5z' : 'M11 20h17M21 12l8 8-8 8'}
        transform={cursor.direction === 'down' ? 'rotate(90 20 20)' : undefined}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}
