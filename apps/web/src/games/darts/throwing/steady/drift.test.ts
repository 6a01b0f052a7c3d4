import { seededRandom } from '@taproom/rules';
import { bedAt, centreOf, SKILL_IDS, SKILLS, STEADY_SIGMA, scoreOf } from '@taproom/rules/darts';
import { expect, test } from 'vitest';
import { CALM, drift } from './drift.ts';

const FRAME = 1 / 60;
const DARTS = 4000;

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** The first moment after `from` at which the sight is at its nearest to the held spot. */
function crossing(sway, from) {
  const away = (seconds) => Math.hypot(...sway(seconds).offset);
  let seconds = from;
  while (away(seconds) > away(seconds - FRAME) || away(seconds) > away(seconds + FRAME)) seconds += FRAME;
  return seconds;
}

const tapper = (_, random) => 0.05 + 0.1 * random();
const calm = (_, random) => CALM.from + (CALM.to - CALM.from) * random();
const waiter = (_, random) => 5 + 20 * random();
const timer = (from) => (sway, random) => crossing(sway, from) + (0.03 + 0.02 * random()) * normal(random);

/** The three-dart average of a player who holds on treble 20, and lets go when `release` says. */
function average(release, sigma = SKILLS.pub.sigma) {
  const random = seededRandom(1);
  const [x, y] = centreOf('T20');
  let points = 0;
  for (let seed = 0; seed < DARTS; seed++) {
    const sway = drift(seed, sigma);
    const [dx, dy] = sway(release(sway, random)).offset;
    points += scoreOf(bedAt([x + dx + STEADY_SIGMA * normal(random), y + dy + STEADY_SIGMA * normal(random)])).points;
  }
  return (3 * points) / DARTS;
}

test.each([
  ['tapping', tapper, 35],
  ['letting go in the calm', calm, 60],
  ['timing the crossing', timer(CALM.from), 85],
])('%s averages about its mark', (_, release, mark) => {
  expect(Math.abs(average(release) - mark)).toBeLessThan(4);
});

test('neither hurrying nor waiting pays', () => {
  expect(average(waiter)).toBeLessThan(average(calm) - 15);
  for (const from of [0, 5]) expect(average(timer(from))).toBeLessThan(average(timer(CALM.from)) - 15);
});

test('each skill level outscores the one below', () => {
  const averages = SKILL_IDS.map((skill) => average(calm, SKILLS[skill].sigma));
  expect(averages).toEqual(averages.toSorted((a, b) => a - b));
  expect(new Set(averages).size).toBe(SKILL_IDS.length);
});

test('a seed repeats its drift, and another does not', () => {
  expect(drift(1, 15)(2)).toEqual(drift(1, 15)(2));
  expect(drift(1, 15)(2).offset).not.toEqual(drift(2, 15)(2).offset);
});

test('the sight never jumps, and never rests', () => {
  const gap = (a, b) => Math.hypot(a.offset[0] - b.offset[0], a.offset[1] - b.offset[1]);
  let [longestStep, leastTravel] = [0, Infinity];
  for (let seed = 0; seed < 100; seed++) {
    const sway = drift(seed, SKILLS.pub.sigma);
    for (let seconds = 0; seconds < 8; seconds += FRAME) {
      const now = sway(seconds);
      longestStep = Math.max(longestStep, gap(now, sway(seconds + FRAME)));
      leastTravel = Math.min(leastTravel, Math.max(gap(now, sway(seconds + 0.1)), gap(now, sway(seconds + 0.25))));
    }
  }
  expect(longestStep).toBeLessThan(8);
  expect(leastTravel).toBeGreaterThan(1);
});
