import { seededRandom } from '@taproom/rules';
import { CENTRE, EMPTY_BOARD, place } from '@taproom/rules/words';
import { describe, expect, it } from 'vitest';
import {
  backspace,
  type Draft,
  layOut,
  moveCursor,
  nameBlank,
  newDraft,
  placementsOf,
  putTile,
  reorder,
  shuffle,
  syncDraft,
  tapSquare,
  tapTile,
  typeLetter,
  unnamedBlank,
} from './draft.ts';

const WITH_A = place(EMPTY_BOARD, [{ square: CENTRE, letter: 'A' }]);
const order = (draft: Draft) => draft.tiles.map(({ tile }) => tile).join('');
const down = (draft: Draft) => Object.fromEntries(placementsOf(draft).map(({ square, letter }) => [square, letter]));
const typed = (rack: string, board: string, square: number, letters: string) =>
  [...letters].reduce((draft, letter) => typeLetter(draft, board, letter), tapSquare(newDraft(rack), board, square));

describe('typing', () => {
  it('steps over tiles on the board, and so does Backspace', () => {
    const draft = typed('CTS', WITH_A, 111, 'ct');
    expect(down(draft)).toEqual({ 111: 'C', 113: 'T' });
    expect(down(backspace(draft, WITH_A))).toEqual({ 111: 'C' });
    expect(backspace(backspace(draft, WITH_A), WITH_A)).toEqual(typed('CTS', WITH_A, 111, ''));
  });

  it('takes a word that is spelt in full through the tiles on the board, and keeps the blank', () => {
    expect(down(typed('?CT', WITH_A, 111, 'cat'))).toEqual({ 111: 'C', 113: 'T' });
    expect(down(typed('?AT', WITH_A, CENTRE, 'at'))).toEqual({ 113: 'T' });
    expect(down(typed('?AB', WITH_A, 111, 'baa'))).toEqual({ 111: 'B', 113: 'A' });
    expect(down(backspace(typed('?CT', WITH_A, 111, 'ca'), WITH_A))).toEqual({});
  });

  it('uses a blank only for a missing letter, or when asked', () => {
    expect(down(typed('?E', EMPTY_BOARD, 0, 'eee'))).toEqual({ 0: 'E', 1: 'e' });
    expect(down(typeLetter(newDraft('?E'), EMPTY_BOARD, 'E', true))).toEqual({ [CENTRE]: 'e' });
  });

  it('stops at the edge, and takes the last tile back from there', () => {
    const draft = typed('ABC', EMPTY_BOARD, 13, 'abc');
    expect(down(draft)).toEqual({ 13: 'A', 14: 'B' });
    expect(moveCursor(draft, 'across', 1).cursor?.square).toBe(14);
    expect(down(backspace(draft, EMPTY_BOARD))).toEqual({ 13: 'A' });
  });

  it('needs a cursor once the centre is taken', () => {
    expect(down(typeLetter(newDraft('B'), WITH_A, 'b'))).toEqual({});
  });
});

describe('tapping and dropping', () => {
  it('sets the cursor across, then down, then away', () => {
    let draft = newDraft('A');
    for (const direction of ['across', 'down', undefined]) {
      draft = tapSquare(draft, EMPTY_BOARD, 7);
      expect(draft.cursor?.direction).toBe(direction);
    }
  });

  it('takes a tile and a square in either order, and gives the tile back', () => {
    const start = newDraft('AB');
    const tileFirst = tapSquare(tapTile(start, WITH_A, start.tiles[1]), WITH_A, 7);
    expect(down(tileFirst)).toEqual({ 7: 'B' });
    expect(down(tapTile(tapSquare(start, WITH_A, 7), WITH_A, start.tiles[1]))).toEqual({ 7: 'B' });
    expect(tapSquare(tileFirst, WITH_A, 7)).toEqual(start);
  });

  it('swaps two tiles, and a moved blank keeps its letter', () => {
    const asked = putTile(putTile(newDraft('?B'), 1, 8), 0, 7);
    expect(unnamedBlank(asked)?.id).toBe(0);
    expect(down(putTile(nameBlank(asked, 'Q'), 0, 8))).toEqual({ 7: 'B', 8: 'q' });
  });

  it('lays out a play in place of the draft', () => {
    const play = [
      { square: 1, letter: 'a' },
      { square: 2, letter: 'A' },
    ];
    expect(placementsOf(layOut(typed('?AB', EMPTY_BOARD, 50, 'ba'), play))).toEqual(play);
  });

  it('reorders and shuffles without losing a tile', () => {
    expect(order(reorder(newDraft('ABCD'), 0, 2))).toBe('BCAD');
    expect(order(reorder(newDraft('ABCD'), 1, -1))).toBe('BACD');
    const mixed = order(shuffle(newDraft('ABCDEFG'), seededRandom(1)));
    expect(mixed).not.toBe('ABCDEFG');
    expect([...mixed].sort().join('')).toBe('ABCDEFG');
  });
});

describe('following the game', () => {
  it('leaves a draft down when an opponent plays elsewhere', () => {
    const draft = typed('T?', EMPTY_BOARD, 0, 'to');
    expect(syncDraft(draft, '?T', WITH_A)).toEqual(draft);
  });

  it('brings a covered draft back, blanks as blanks', () => {
    expect(syncDraft(typed('T?E', EMPTY_BOARD, 111, 'ta'), '?ET', WITH_A)).toEqual(newDraft('T?E'));
  });

  it('drops the copy that was played, and puts drawn tiles at the end', () => {
    const draft = typed('EZEB', EMPTY_BOARD, CENTRE, 'be');
    const next = syncDraft(draft, 'ACEZ', place(EMPTY_BOARD, placementsOf(draft)));
    expect([order(next), down(next)]).toEqual(['ZEAC', {}]);
    expect(new Set(next.tiles.map(({ id }) => id)).size).toBe(4);
  });
});
