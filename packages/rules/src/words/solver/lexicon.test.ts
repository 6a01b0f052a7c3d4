import { expect, test } from 'vitest';
import { englishSupplement, publishedEnglish } from '../../../../../scripts/word-lists.ts';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { tileSet } from '../tile-set.ts';
import { compileLexicon, parseWordList, readLexicon } from './index.ts';
import { bitCount, FLAG_BITS, WORD } from './lexicon.ts';

function wordsFrom(graph, link) {
  const node = link >> FLAG_BITS;
  const children = graph.subarray(node + 1, node + 1 + bitCount(graph[node]));
  return children.reduce((sum, child) => sum + wordsFrom(graph, child), link & WORD ? 1 : 0);
}

test('the default lexicon holds its 270,652 words, the supplement and no others', () => {
  const lexicon = defaultLexicon();
  expect(lexicon.name).toBe('word-list 3.0.0');
  expect(publishedEnglish().filter((word) => lexicon.has(word.toUpperCase()))).toHaveLength(270_652);
  expect(wordsFrom(lexicon.graph, lexicon.root)).toBe(270_652 + englishSupplement().length);
});

test('a list keeps its name and its words, wherever its bytes lie', () => {
  const bytes = compileLexicon(tileSet(), 'Zoë’s 🙂', ['cats', 'CAT', 'cat', 'a', "it's"], ['cats', 'dog']);
  const lexicon = readLexicon(Uint8Array.of(0, ...bytes).subarray(1));
  expect(lexicon.name).toBe('Zoë’s 🙂');
  expect(['CAT', 'CATS', 'CA', 'A', 'DOG', 'cat', '', 'CAT?'].filter((word) => lexicon.has(word))).toEqual([
    'CAT',
    'CATS',
  ]);
});

test('other bytes, and a download cut short, are refused', () => {
  expect(() => readLexicon(new TextEncoder().encode('<!doctype html>'))).toThrow('not a compiled word list');
  expect(() => readLexicon(compileLexicon(tileSet(), 'cut', ['cat'], []).slice(0, -4))).toThrow('incomplete');
});

test.each([
  ['any case', 'aa\nCat\nZOO'],
  ['a byte order mark, CRLF and blank lines', '\uFEFFaa\r\n\r\n  cat \r\nzoo\r\n'],
  ['bare carriage returns', 'aa\rcat\rzoo'],
  ['comments', '# my words\naa\n// pets\ncat # one\nzoo'],
  ['definitions', 'AA rough lava [n -S]\nCAT\ta pet\nZOO: a park'],
  ['a title', 'Club word list\n\naa\ncat\nzoo'],
  ['a title of one word, underlined', 'Dictionary\n==========\naa\ncat\nzoo'],
  ['a title over definitions', 'Club words (2024), 3 in all\n\nAA\tlava\nCAT\ta pet\nZOO\ta park'],
  ['a title and a heading', 'Club words\nword\naa\ncat\nzoo'],
  ['a spreadsheet', 'word,meaning\n"aa","lava"\n"cat","a pet"\n"zoo","a park"'],
  ['row numbers and marks', '1. AA\n2. CAT+\n3. ZOO#'],
  ["a spelling checker's count and flags", '3\naa\ncat/SM po:noun\nzoo/12,7'],
  ['one line with commas', 'aa, cat, zoo'],
  ['one line with spaces', 'aa cat zoo\n'],
  ['repeats and unplayable words', "a\naa\ncafé\ncat\ncat\nit's\nsixteenlettersxx\nx-ray\nzoo"],
])('reads a list with %s', (_, text) => {
  expect(parseWordList(tileSet(), text)).toEqual({ ok: true, value: ['AA', 'CAT', 'ZOO'] });
});

test('the first word of an unsorted list is not taken for a title', () => {
  expect(parseWordList(tileSet(), 'zoo\ncat\naa').value).toEqual(['ZOO', 'CAT', 'AA']);
  expect(parseWordList(tileSet(), 'Zoo a park\nCat a pet\nAa lava').value).toEqual(['ZOO', 'CAT', 'AA']);
});

test('what a list loses is told by its first line', () => {
  const warnings = [];
  parseWordList(tileSet(), 'Club word list\n\n# ours\naa\ncafé\ncat\nx-ray\nzoo', (warning) => warnings.push(warning));
  expect(warnings).toEqual([
    'Line 1: "Club word list" was taken for a title.',
    'Line 5: "café" was left out, since a word is 2 to 15 letters from A to Z. The same goes for 1 more.',
  ]);
});

test('says so when nothing in a list is usable', () => {
  expect(parseWordList(tileSet(), '# none\n123\na\n').error.message).toContain('no words of 2 to 15 letters');
});
