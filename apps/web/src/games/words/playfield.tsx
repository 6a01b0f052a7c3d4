import { itemAt } from '@taproom/rules';
import { columnOf, isOccupied, type Placement, place, rowOf, type ScoredPlay, SIZE } from '@taproom/rules/words';
import { type MouseEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useWideScreen } from '../../ui/use-wide-screen.ts';
import { nearestOf } from './aim.ts';
import { pointOnBoard, squareAtPoint, toSquare, WordsBoard } from './board.tsx';
import { describeCursor } from './commentary.ts';
import { tapSquare, tileOn } from './draft.ts';
import { LookUp } from './look-up.tsx';
import styles from './playfield.module.css';
import { Tile, UNIT } from './tile.tsx';
import { useTileSet } from './tile-set-context.ts';
import type { Drag, DraggedTile } from './use-drag.ts';
import type { Hand } from './use-turn.ts';

const KEYS =
  'Board. Arrow keys move, Space turns between across and down, letters place tiles, Shift uses a blank, ' +
  'Backspace takes one back, Escape recalls them all, Enter plays.';

interface PlayfieldProps {
  readonly board: string;
  /** The last play's tiles. */
  readonly marked: readonly Placement[] | undefined;
  readonly turn: Hand;
  readonly drag: Drag;
  /** Shown over the board. */
  readonly children?: ReactNode;
}

/** The board in a game: it takes taps and drops, and shows what the draft would make. */
export function Playfield({ board, marked, turn, drag, children }: PlayfieldProps): ReactNode {
  const { draft, placements, play, unknown } = turn;
  const { dragged } = drag;
  const squareUnder = (event: MouseEvent): number | null =>
    squareAtPoint(event.currentTarget, event.clientX, event.clientY);
  const press = (event: PointerEvent): void => {
    // A press that just misses a tile of the draft can still drag it.
    const point = pointOnBoard(event.currentTarget, event.clientX, event.clientY);
    drag.press(event, tileOn(draft, point && nearestOf(point, placements)));
  };
  // The offer to look a word up lasts until the next tap, tile or play.
  const moment = board + JSON.stringify(placements);
  const [asked, setAsked] = useState<{ readonly square: number; readonly moment: string } | null>(null);
  const ask = (event: MouseEvent): void => {
    const square = draft.selected === null && drag.isTap(event) ? squareUnder(event) : null;
    setAsked(isOccupied(board, square) && square !== asked?.square ? { square, moment } : null);
  };
  if (asked && asked.moment !== moment) setAsked(null);
  const tap = (event: MouseEvent): void => {
    const square = draft.selected === null ? squareUnder(event) : drag.landing(event, draft.selected);
    if (square !== null && drag.isTap(event)) turn.edit((now) => tapSquare(now, board, square));
  };
  // Dead keys and input methods work only in a text field, so where letters need them the board hands its focus to one.
  const composer = useRef<HTMLInputElement>(null);
  const isComposed = useTileSet().language !== 'en';
  const onFocus = (): void => composer.current?.focus({ preventScroll: true });
  const tabIndex = isComposed ? -1 : 0;
  const input = { role: 'application', 'aria-label': KEYS, tabIndex, onFocus, onPointerDown: press, onClick: tap };
  return (
    <div className={styles.space}>
      <div ref={drag.boardRef} className={styles.board} onClickCapture={ask} {...(turn.rack ? input : {})}>
        <WordsBoard
          board={board}
          draft={placements}
          marked={marked?.map(({ square }) => square)}
          cursor={draft.cursor}
          labels={useWideScreen()}
        >
          {play?.ok && !dragged && <DraftOutline play={play.value} unknown={unknown} />}
          {dragged && <LandingGuides dragged={dragged} />}
        </WordsBoard>
        {isComposed && turn.rack && (
          <input
            ref={composer}
            className="visually-hidden"
            aria-label="Type on the board"
            inputMode="none"
            autoCapitalize="off"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            data-composer
          />
        )}
      </div>
      {children}
      {asked && <LookUp board={board} square={asked.square} />}
      <p className="visually-hidden" aria-live="polite">
        {draft.cursor && describeCursor(place(board, placements), draft.cursor)}
      </p>
      {dragged &&
        createPortal(
          <div className={styles.flying} data-touch={dragged.isTouch} style={{ left: dragged.x, top: dragged.y }}>
            <Tile letter={dragged.tile.placed?.letter ?? dragged.tile.tile} look="draft" />
          </div>,
          // Nothing outside a dialog can be drawn over it.
          drag.boardRef.current?.closest('dialog') ?? document.body,
        )}
    </div>
  );
}

/** A ring round each word that the draft forms, and its score above the first letter. */
function DraftOutline({ play, unknown }: { readonly play: ScoredPlay; readonly unknown: Hand['unknown'] }): ReactNode {
  const first = itemAt(itemAt(play.words, 0).squares, 0);
  return (
    <g className={styles.verdict} data-valid={unknown ? unknown.length === 0 : undefined}>
      {play.words.map(({ at, word, squares }) => {
        const [from, to] = [Math.min(...squares), Math.max(...squares)];
        return (
          <rect
            key={at}
            className={styles.ring}
            data-valid={unknown ? !unknown.includes(word.toUpperCase()) : undefined}
            transform={toSquare(from)}
            width={(columnOf(to) - columnOf(from) + 1) * UNIT}
            height={(rowOf(to) - rowOf(from) + 1) * UNIT}
            rx="7"
          />
        );
      })}
      <g transform={`${toSquare(first)} translate(${columnOf(first) ? -4 : 22} ${rowOf(first) ? -6 : UNIT + 8})`}>
        <rect x="-22" y="-14" width="44" height="28" rx="14" />
        <text y="7.5">{play.score}</text>
      </g>
    </g>
  );
}

/** Lights the row and column that a tile would land on, since a finger hides the square itself. */
function LandingGuides({ dragged: { square, tile } }: { readonly dragged: DraggedTile }): ReactNode {
  return (
    <g className={styles.sights}>
      {tile.placed && (
        <rect className={styles.lifted} transform={toSquare(tile.placed.square)} width={UNIT} height={UNIT} rx="6" />
      )}
      {square !== null && (
        <>
          <rect y={rowOf(square) * UNIT} width={SIZE * UNIT} height={UNIT} />
          <rect x={columnOf(square) * UNIT} width={UNIT} height={SIZE * UNIT} />
          <rect className={styles.landing} transform={toSquare(square)} width={UNIT} height={UNIT} rx="6" />
        </>
      )}
    </g>
  );
}
