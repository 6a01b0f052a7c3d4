import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGcg, words } from '../../packages/rules/src/words/index.ts';

const read = (name) =>
  readGcg(readFileSync(new URL(`../fixtures/words-inputs/${name}`, import.meta.url), 'utf8')).value;

test('after six passes both players lose their racks, though Quackle writes one deduction', () => {
  const { state, warnings } = read('six-passes-one-deduction.gcg');
  expect([words.standing(state), warnings]).toMatchObject([{ scores: [-10, -1], winners: [1] }, []]);
});

test('tiles that are played or exchanged without being on the rack draw a warning', () => {
  expect(read('tiles-not-on-rack.gcg').warnings).toEqual([
    { line: 3, message: 'The rack ABCDEFG is short of P, H, O, T, O.' },
    { line: 4, message: 'The rack AEINNRS is short of Q, U, U.' },
  ]);
});
