/** What each key does on the grid. */
import {
  crosswise,
  type Direction,
  EMPTY,
  isOccupied,
  place,
  type Start,
  stepFrom,
  type TileSet,
} from '@taproom/rules/words';

/** Where typing goes next. */
export interface Caret extends Start {
  /** The next letter is a blank. */
  readonly blank?: boolean;
  /** The square that the last key filled. */
  readonly typed?: number;
  /** What was on that square before. */
  readonly covered?: string;
  /** Letters that were typed past the edge of the board, and have no square. */
  readonly overflow?: string;
}

/** A board that is being typed on. */
export interface Typing {
  readonly board: string;
  readonly caret: Caret;
}

const ARROWS: Readonly<Record<string, readonly [Direction, number]>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

/** The board and caret after a key, named as in a keyboard event. */
export function press(set: TileSet, { board, caret }: Typing, key: string): Typing {
  const { square, direction, overflow = '' } = caret;
  const put = (at: number, letter: string): string => place(board, [{ square: at, letter }]);
  const arrow = ARROWS[key];
  if (arrow) return { board, caret: { square: stepFrom(square, ...arrow) ?? square, direction } };
  if (key === ' ') return { board, caret: { square, direction: crosswise(direction) } };
  if (key === '?') return { board, caret: { ...caret, blank: !caret.blank } };
  if (key === 'Delete') return { board: put(square, EMPTY), caret: { square, direction } };
  if (key === 'Backspace' && overflow) return { board, caret: { ...caret, overflow: overflow.slice(0, -1) } };
  if (key === 'Backspace') {
    const erased = caret.typed ?? (isOccupied(board, square) ? square : (stepFrom(square, direction, -1) ?? square));
    return { board: put(erased, EMPTY), caret: { square: erased, direction } };
  }
  if (key !== EMPTY && !set.has(key)) return { board, caret };
  const letter = key.toUpperCase();
  const digraph = caret.typed === undefined || overflow ? '' : set.tilesFor(board.charAt(caret.typed) + letter);
  if (caret.typed !== undefined && set.has(digraph)) {
    const tile = caret.covered === digraph.toLowerCase() ? caret.covered : digraph;
    return { board: put(caret.typed, tile), caret };
  }
  if (caret.typed === square) return { board, caret: { ...caret, blank: false, overflow: overflow + letter } };
  // A word that is typed through a blank leaves it a blank.
  const isBlank = caret.blank || board[square] === letter.toLowerCase();
  return {
    board: put(square, isBlank ? letter.toLowerCase() : letter),
    caret: {
      square: stepFrom(square, direction, 1) ?? square,
      direction,
      typed: square,
      covered: board.charAt(square),
    },
  };
}

/** A field's text without what put nothing on the board, such as a dead key's accent while it waits for its letter. */
function keysIn(set: TileSet, text: string): string {
  return [...set.fold(text)].filter((key) => set.has(key) || /[\d.? ]/.test(key)).join('');
}

/** The keys that turned one text into another. Phone keyboards edit a field's text without naming their keys. */
export function keysBetween(set: TileSet, earlier: string, later: string): string[] {
  const [before, after] = [keysIn(set, earlier), keysIn(set, later)];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return [...Array.from(before.slice(same), () => 'Backspace'), ...after.slice(same)];
}
