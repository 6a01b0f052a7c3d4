import { expect, test } from 'vitest';
import { BEDS } from './board.ts';
import { bedInWords, bedLabel, parseTarget } from './target.ts';

test.each([
  ['D20', ['20 D', 'D20', 'd 20', 'double 20', '20d', ' Double-20\r\n', 'Ｄ２０', 'd\u00a020']],
  ['T19', ['T19', '19 T', 'treble 19', 'triple 19', '19 TREBLE']],
  ['S20', ['20', '20 S', 's20', 'single 20']],
  ['25', ['25', 'outer bull']],
  ['BULL', ['bull', '50', 'Bull’s eye', "bull's-eye"]],
  ['MISS', ['miss', '0']],
])('%s can be typed as %j', (bed, spellings) => {
  for (const typed of spellings) expect(parseTarget(typed), typed).toEqual({ ok: true, value: bed });
});

test.each([
  [/take no multiplier/, ['T25', 'D25', '50 D']],
  [/has no \d+\. Aim at 1 to 20/, ['21', 'T0', '60', 'D 100']],
  [/not a target\. Aim at 1 to 20/, ['', 'T', 'D20 T', 'X20', '2 0', '2 5', '-5', '1.5', 'constructor', '20 20']],
])('refuses with %s', (sentence, spellings) => {
  for (const typed of spellings) {
    expect(parseTarget(typed).error, typed).toEqual({ code: 'invalid', message: expect.stringMatching(sentence) });
  }
});

test('whatever is shown or said can be typed back', () => {
  for (const write of [String, bedLabel, bedInWords]) {
    expect(BEDS.map((bed) => parseTarget(write(bed)).value)).toEqual(BEDS);
  }
});
