import { CENTRE, EMPTY_BOARD, fromBrackets, place, tileSet, toBrackets } from '@taproom/rules/words';
import { expect, test } from 'vitest';
import { backspace, newDraft, placementsOf, tapSquare } from './draft.ts';
import { letterOfKey, typeText } from './keyboard.ts';

const shown = (draft) =>
  toBrackets(
    placementsOf(draft)
      .sort((a, b) => a.square - b.square)
      .map(({ letter }) => letter)
      .join(''),
  );

/** Types key by key from the centre. A capital is typed with Shift, and < is Backspace. */
function typed(language, rack, keys, board = EMPTY_BOARD) {
  const press = (draft, key) =>
    key === '<' ? backspace(draft, board) : typeText(tileSet(language), draft, board, key, key !== key.toLowerCase());
  return shown([...keys].reduce(press, tapSquare(newDraft(fromBrackets(rack)), board, CENTRE)));
}

test.each([
  ['es', '[CH]U[RR]O', 'churro', '[CH]U[RR]O'],
  ['es', 'C[CH]HO?', 'ocho', 'O[CH]o'],
  ['es', '[CH]O?', 'ch', '[CH]'],
  ['es', 'CHO?', 'cho', '[ch]O'],
  ['es', '[CH]O?', 'Cho', '[ch]O'],
  ['es', 'CHO', 'cho', 'CHO'],
  ['es', 'C[CH]HO', 'c<h', 'H'],
  ['es', 'ANÑO', 'añó', 'AÑO'],
  ['fr', 'CEORU', 'cœur', 'COEUR'],
  ['fr', 'EET', 'été', 'ETE'],
  ['de', 'SSSÜU', 'süß', 'SÜSS'],
  ['pl', 'ŻÓŁ?', 'żółć', 'ŻÓŁć'],
  ['en', 'CHLL?', 'chéll', 'CHLL'],
])('in %s, with %s, typing %s lays %s', (language, rack, keys, expected) => {
  expect(typed(language, rack, keys)).toBe(expected);
});

test('a CH on the board is typed through, and costs no C', () => {
  const board = place(EMPTY_BOARD, [{ square: CENTRE + 1, letter: fromBrackets('[CH]') }]);
  expect(typed('es', 'CHOO', 'ocho', board)).toBe('OO');
});

test('AltGr and Option type letters, and shortcuts do not', () => {
  const keys = [
    { key: 'ą', ctrlKey: true, altKey: true },
    { key: 'ł', altKey: true },
    { key: 'd', altKey: true },
    { key: 'c', ctrlKey: true },
    { key: 'Dead' },
  ];
  expect(keys.map(letterOfKey)).toEqual(['ą', 'ł', null, null, null]);
});
