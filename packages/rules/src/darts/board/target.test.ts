import { expect, test } from 'vitest';
import { BEDS } from './geometry.ts';
import { TARGETS } from './named-targets.ts';
import { aimInWords, aimLabel, bedInWords, bedLabel, parseAim, parseTarget } from './target.ts';

test.each([
  ['D20', ['20 D', 'D20', 'd 20', 'double 20', '20d', ' Double-20\r\n', 'Ｄ２０', 'd\u00a020']],
  ['T19', ['T19', '19 T', 'treble 19', 'triple 19', '19 TREBLE']],
  ['S20', ['20', '20 S', 's20', 'single 20', 'outer 20', 'inner 20']],
  ['25', ['25', 'outer bull', 'S25']],
  ['BULL', ['bull', 'D25', '25 d', 'double 25', 'double bull', '50', 'Bull’s eye', "bull's-eye"]],
  ['MISS', ['miss', '0']],
])('%s can be typed as %j', (bed, spellings) => {
  for (const typed of spellings) expect(parseTarget(typed), typed).toEqual({ ok: true, value: bed });
});

test.each([
  [/take no multiplier/, ['T25', 'inner 25', '50 D']],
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

test.each([
  [
    [-54.6, 17.8],
    ['inner 14', 'Inner-14', '14 inner', 'i14', '14i', 'inner single 14', 'small 14'],
  ],
  [
    [-127.9, 41.6],
    ['14', 'outer 14', 'big 14'],
  ],
])('the 14 at %j can be typed as %j', (aim, spellings) => {
  for (const typed of spellings) expect(parseAim(typed).value, typed).toEqual({ bed: 'S14', aim });
});

test('every target that the coach can name is typed back to the same spot', () => {
  for (const write of [aimLabel, aimInWords]) {
    expect(TARGETS.map(({ aim }) => parseAim(write(aim)).value)).toEqual(TARGETS);
  }
});
