import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeIfLarge, LargeJson, stringify } from './large-json.ts';

function finish(steps) {
  for (let count = 1; ; count++) {
    const { done, value } = steps.next();
    if (done) return { value, count };
  }
}

const darts = (count) => Array.from({ length: count }, (_, index) => ({ type: 'dart', hit: 'T20', index }));

test('gives what JSON.stringify does, wherever the large parts are', () => {
  const bulky = fc.constantFrom('é"😀'.repeat(20_000), darts(3000), Array(20_000).fill(undefined));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined), bulky),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.string(), tie('value'), { maxKeys: 3 }),
    ),
  }));
  fc.assert(
    fc.property(value, (inner) => finish(stringify({ inner })).value === JSON.stringify({ inner })),
    { seed: 1, numRuns: 150 },
  );
});

test('leaves a small value as it is, and encodes a long list in steps of bounded size', () => {
  const small = { events: darts(10) };
  expect(finish(encodeIfLarge(small)).value).toBe(small);
  const { value, count } = finish(encodeIfLarge({ events: darts(50_000) }));
  expect(value).toBeInstanceOf(LargeJson);
  expect(Math.max(...value.pieces.map(({ length }) => length))).toBeLessThan(100_000);
  expect(count).toBeGreaterThan(value.bytes / 100_000);
});

test('a list that has grown shares its bytes with the last encoding, but not those of an item that has changed', () => {
  const events = darts(50_000);
  const earlier = new Set(finish(encodeIfLarge(events)).value.pieces);
  const later = [...events.with(20_000, { type: 'dart', hit: 'T19', index: 0 }), { type: 'undo' }];
  const { pieces } = finish(encodeIfLarge(later)).value;
  expect(Buffer.concat(pieces).toString()).toBe(JSON.stringify(later));
  // The changed run, the last run and the bracket.
  expect(pieces.filter((piece) => !earlier.has(piece))).toHaveLength(3);
});
