import { RACK_SIZE } from '@taproom/rules/words';
import { type PointerEvent as ReactPointerEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { aimAt } from './aim.ts';
import { pointOnBoard } from './board.tsx';
import { type DraftTile, putTile, reorder, takeBack } from './draft.ts';
import type { Hand } from './use-turn.ts';

/** A press that moves less than this many pixels is a tap. */
const TAP_SLOP = 8;

/** A tile that is being dragged. */
export interface DraggedTile {
  readonly tile: DraftTile;
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
  /** Where it would land on the board. */
  readonly square: number | null;
}

/** Dragging between the rack and the board. */
export interface Drag {
  readonly boardRef: RefObject<HTMLDivElement | null>;
  readonly rackRef: RefObject<HTMLUListElement | null>;
  readonly dragged: DraggedTile | null;
  /** Begins a press on a tile, or on nothing. */
  press(event: ReactPointerEvent, tile: DraftTile | undefined): void;
  /** Whether a click is a tap or a key, and not the end of a drag. */
  isTap(click: { readonly detail: number }): boolean;
  /** The square that a tile would land on, from a point of the window. */
  landing(point: Pick<MouseEvent, 'clientX' | 'clientY'>, id: number): number | null;
}

function slotAt(rack: HTMLElement | null, { clientX, clientY }: PointerEvent): number | null {
  const box = rack?.getBoundingClientRect();
  if (!box || clientY < box.top || clientY > box.bottom + box.height || clientX < box.left) return null;
  return Math.floor(((clientX - box.left) / box.width) * RACK_SIZE);
}

/** Follows a pointer that has taken hold of a tile. */
export function useDrag({ draft, edit }: Hand, board: string): Drag {
  const boardRef = useRef<HTMLDivElement>(null);
  const rackRef = useRef<HTMLUListElement>(null);
  const latest = useRef({ tile: undefined as DraftTile | undefined, pointer: 0, x: 0, y: 0, isTouch: false });
  const hasMoved = useRef(false);
  const [dragged, setDragged] = useState<DraggedTile | null>(null);

  const landing: Drag['landing'] = ({ clientX, clientY }, id) => {
    const point = boardRef.current && pointOnBoard(boardRef.current, clientX, clientY);
    const others = draft.tiles.flatMap((tile) => (tile.id !== id && tile.placed) || []);
    return point && aimAt(point, board, latest.current.isTouch ? others : []);
  };

  // On the window, since a tile that is reordered in the page loses the pointer.
  useEffect(() => {
    const follow = (event: PointerEvent): void => {
      const { tile, pointer, x, y, isTouch } = latest.current;
      if (!tile || event.pointerId !== pointer) return;
      hasMoved.current ||= Math.hypot(event.clientX - x, event.clientY - y) > TAP_SLOP;
      const slot = slotAt(rackRef.current, event);
      const square = slot === null ? landing(event, tile.id) : null;
      if (event.type === 'pointermove') {
        if (!hasMoved.current) return;
        setDragged({ tile, x: event.clientX, y: event.clientY, isTouch, square });
        if (slot !== null) edit((now) => reorder(now, tile.id, slot));
        return;
      }
      latest.current.tile = undefined;
      setDragged(null);
      // So that Enter plays the word, and doesn't press the tile again.
      boardRef.current?.focus({ preventScroll: true });
      if (!hasMoved.current || event.type === 'pointercancel') return;
      edit((now) => (square === null ? takeBack(now, tile.id) : putTile(now, tile.id, square)));
    };
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  });

  return {
    boardRef,
    rackRef,
    dragged,
    landing,
    isTap: ({ detail }) => detail === 0 || !hasMoved.current,
    press({ isPrimary, button, pointerId, pointerType, clientX, clientY }, tile) {
      if (!isPrimary || button !== 0) return;
      latest.current = { tile, pointer: pointerId, x: clientX, y: clientY, isTouch: pointerType === 'touch' };
      hasMoved.current = false;
    },
  };
}
