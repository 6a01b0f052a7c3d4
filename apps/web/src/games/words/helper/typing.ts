/** What each key does on the grid. */
import { crosswise, type Direction, EMPTY, isOccupied, place, type Start, stepFrom } from '@taproom/rules/words';

/** Where typing goes next. */
export interface Caret extends Start {
  /** The next letter is a blank. */
  readonly blank?: boolean;
  /** The square that the last key filled. */
  readonly typed?: number;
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
export function press({ board, caret }: Typing, key: string): Typing {
  const { square, direction } = caret;
  const put = (at: number, letter: string): string => place(board, [{ square: at, letter }]);
  const arrow = ARROWS[key];
  if (arrow) return { board, caret: { square: stepFrom(square, ...arrow) ?? square, direction } };
  if (key === ' ') return { board, caret: { square, direction: crosswise(direction) } };
  if (key === '?') return { board, caret: { ...caret, blank: !caret.blank } };
  if (key === 'Delete') return { board: put(square, EMPTY), caret: { square, direction } };
  if (key === 'Backspace') {
    const erased = caret.typed ?? (isOccupied(board, square) ? square : (stepFrom(square, direction, -1) ?? square));
    return { board: put(erased, EMPTY), caret: { square: erased, direction } };
  }
  if (!/^[a-z.]$/i.test(key)) return { board, caret };
  return {
    board: put(square, caret.blank ? key.toLowerCase() : key.toUpperCase()),
    caret: { square: stepFrom(square, direction, 1) ?? square, direction, typed: square },
  };
}

/** The keys that turned one text into another. Phone keyboards edit a field's text without naming their keys. */
export function keysBetween(before: string, after: string): string[] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return [...Array.from(before.slice(same), () => 'Backspace'), ...after.slice(same)];
}
