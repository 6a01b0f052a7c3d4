import { expect, test } from 'vitest';
import { Receipts } from './receipts.ts';

const stored = (receipts) => new Receipts(JSON.parse(JSON.stringify(receipts.toStored())));

test('keeps the last 100 commands of the last 2,000 senders, through a checkpoint', () => {
  const receipts = new Receipts();
  for (let person = 0; person < 2000; person++) receipts.add({ by: `p${person}`, id: 'first' }, person);
  for (let command = 1; command <= 100; command++) receipts.add({ by: 'p0', id: `${command}` }, 5000 + command);
  receipts.add({ by: 'newcomer', id: 'first' }, 6000);
  const asked = [
    ['p0', 'first'],
    ['p0', '1'],
    ['p1', 'first'],
    ['p2', 'first'],
    ['newcomer', 'first'],
  ];
  for (const each of [receipts, stored(receipts)])
    expect(asked.map(([by, id]) => each.find({ by, id }))).toEqual([undefined, 5001, undefined, 2, 6000]);
});

test('tells any ids apart, and reads the pairs that 0.1.0 stored', () => {
  const ids = ['a', 'a 1', 'a 1 b', ' ', '7', '\n', '😀'.repeat(32), 'x'.repeat(64), `${'x'.repeat(63)}y`];
  const old = new Receipts([['Ann', ids.map((id, index) => [id, index])]]);
  const found = (receipts) => ids.map((id) => receipts.find({ by: 'Ann', id }));
  expect(found(old)).toEqual([...ids.keys()]);
  Array.from(old.repack());
  expect(old.toStored()).toEqual([['Ann', expect.any(String)]]);
  expect(found(stored(old))).toEqual([...ids.keys()]);
});
