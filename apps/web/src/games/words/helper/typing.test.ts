import { EMPTY_BOARD, tileSet } from '@taproom/rules/words';
import { expect, test } from 'vitest';
import { fromFragment, toFragment } from './fragment.ts';
import { keysBetween, press } from './typing.ts';

const type = (square, keys) =>
  keys.reduce((now, key) => press(tileSet(), now, key), { board: EMPTY_BOARD, caret: { square, direction: 'across' } })
    .board;

test('letters are tiles in either case, and ? makes the next one a blank', () => {
  expect(type(0, [...'pH?Oto'])).toMatch(/^PHoTO\.+$/);
});

test('Backspace takes back the last letter, even at the edge', () => {
  expect(type(12, [...'CAT', 'Backspace', 'Backspace']).slice(12, 16)).toBe('C...');
});

test('a word typed through a blank leaves it a blank, until it is erased', () => {
  const back = Array(3).fill('ArrowLeft');
  expect(type(0, [...'C?AT', ...back, ...'CAP'])).toMatch(/^CaP\./);
  expect(type(0, [...'?A', 'Backspace', 'A'])).toMatch(/^A\./);
});

test('letters past the edge overwrite nothing, and are the first that Backspace takes', () => {
  expect(type(12, [...'CRATE']).slice(12, 16)).toBe('CRA.');
  expect(type(12, [...'CRATE', ...keysBetween(tileSet(), 'CRATE', 'CRY')]).slice(12, 16)).toBe('CRY.');
});

test("a phone keyboard's correction is read as keys", () => {
  expect(keysBetween(tileSet(), '00PHOY', '00PHOTO')).toEqual(['Backspace', 'T', 'O']);
});

test('links keep their format, and a cut one is refused', () => {
  const position = { language: 'en', board: type(110, [...'PH?OTO']), rack: 'AB?', dealt: true };
  expect(toFragment(position)).toBe('board=110PHoTO110&rack=AB_&dealt=1');
  expect(fromFragment('#board=110PHoTO110&rack=AB_&dealt=1').value).toEqual(position);
  expect(fromFragment('#board=110PHo').error.message).toContain('cut short');
});

test("a dead key's accent erases nothing when its letter comes", () => {
  expect(keysBetween(tileSet('fr'), '0ET', '0ET^')).toEqual([]);
  expect(keysBetween(tileSet('fr'), '0ET^', '0ETê')).toEqual(['e']);
});

test.each([
  ['#language=it', 'Words has no language "it"'],
  ['#language=es&board=112K112', 'The Spanish set has no K tile.'],
])('the link %s is refused', (link, message) => {
  expect(fromFragment(link).error.message).toContain(message);
});
