import { expect, test } from 'vitest';
import { finishBars } from './finish-bars.ts';

const counts = (legs) => Object.assign(new Array(400).fill(0), legs);

test('players share one range, and no leg is lost when long legs share bars', () => {
  const [quick, slow] = finishBars([counts({ 9: 4, 10: 1 }), counts({ 188: 2 })]);
  expect([quick.length, slow.length]).toEqual([60, 60]);
  expect(quick[0]).toEqual({ from: 9, label: '9 to 11', legs: 5 });
  expect(slow.at(-1)).toEqual({ from: 186, label: '186 to 188', legs: 2 });
});
