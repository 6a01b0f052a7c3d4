import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { EMPTY_BOARD } from '../packages/rules/src/words/board.ts';
import { findPlays } from '../packages/rules/src/words/solver/index.ts';
import { defaultLexicon } from '../tests/support/lexicon.ts';
import { buildLexicons, lexiconBytes } from './lexicon.ts';

function isVolunteered(word, language = 'en') {
  return findPlays(defaultLexicon(language), EMPTY_BOARD, word, { polite: true }).plays.some(
    (play) => play.word === word,
  );
}

// Without a build before it, this compiles every list.
test('a build holds the same lexicon compressed both ways, and the withheld words', { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-lexicon-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  buildLexicons(folder);
  const read = (name) => readFileSync(join(folder, name));
  const copies = [brotliDecompressSync(read('lexicons/en.br')), gunzipSync(read('lexicons/en.gz'))];
  expect(copies.map((copy) => copy.equals(lexiconBytes()))).toEqual([true, true]);
  expect(read('lexicons/en.withheld.txt').toString().split('\n')).toContain('wops');
});

test('slurs and their inflections are valid, but not volunteered', () => {
  const slurs = ['WOP', 'WOPS', 'DAGOES', 'GYPPED', 'JEWING', 'ABOS'];
  expect(slurs.filter((word) => defaultLexicon().has(word) && !isVolunteered(word))).toEqual(slurs);
});

test('ordinary words that look like them, or that the list merely flags, are volunteered', () => {
  const ordinary = [
    'SPICES',
    'SPICY',
    'JAPED',
    'JEWEL',
    'ASSESS',
    'RAPIER',
    'WELFARE',
    'KUMQUAT',
    'BLACK',
    'SPADE',
    'TITLE',
  ];
  expect(ordinary.filter((word) => isVolunteered(word))).toEqual(ordinary);
});

test.each([
  ['en', 'OK ZEN EMOJI SELFIE VAPE SUDOKU', 'CS MS TS MULTI'],
  ['es', 'AÑO PINGUINO CAFE', 'KILO PƇS'],
  ['fr', 'ETE COEUR CA EU', 'KG CM CF ETC REF PST'],
])('the built-in %s list has %s, and not %s', (language, present, absent) => {
  const listed = `${present} ${absent}`.split(' ').filter((word) => defaultLexicon(language).has(word));
  expect(listed.join(' ')).toBe(present);
});

test.each([
  ['es', 'MARICON PUTAS JODIDO', 'COLA HUEVO MARISCO'],
  ['fr', 'YOUPIN SALOPES EMMERDE', 'METTRE CHIEN CULTE'],
])('in %s, %s are valid but not volunteered, unlike %s', (language, rude, ordinary) => {
  const words = `${rude} ${ordinary}`.split(' ');
  expect(words.filter((word) => !defaultLexicon(language).has(word))).toEqual([]);
  expect(words.filter((word) => isVolunteered(word, language)).join(' ')).toBe(ordinary);
});
