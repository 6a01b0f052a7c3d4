import { describe, expect, test } from 'vitest';
import { centreOf, scoreOf } from '../../board/geometry.ts';
import { afterDart, CRICKET_SCORINGS, winnerOf } from '../marks.ts';
import { accuracyOf } from './accuracy.ts';
import { WIDTHS } from './outlook.ts';
import { closeFirst, leadThenClose } from './simple-rules.ts';
import { simulateLegs } from './simulate.ts';
import { weigh } from './weigh.ts';
import { WEIGHTS } from './weights.ts';

/** Each column is its marks from 20 down to the bull, and then its points, such as "3100000 40". */
function position(columns, { sigma = 15, ...rest } = {}) {
  const sides = columns.map((column) => {
    const [marks, points = 0] = column.split(' ');
    return { marks: [...marks].map(Number), points: Number(points), sigma };
  });
  return { sides, dartsInHand: 3, scoring: 'standard', ...rest };
}

function shareOf(strategies, legs, { sigma = 15, scoring = 'standard' } = {}) {
  const throwers = strategies.map((strategy) => ({ sigma, strategy }));
  return simulateLegs(throwers, scoring, legs, 1)[0].wins / legs;
}

describe('the simple rules', () => {
  test.each([
    [['0000000', '0000000'], 'standard', 'T20', 'T20'],
    [['3000000', '0000000'], 'standard', 'T19', 'T20'],
    [['3000000 20', '0000000'], 'standard', 'T19', 'T19'],
    [['0000000', '3300000 40'], 'standard', 'T20', 'T18'],
    [['3333333', '3333330 40'], 'standard', 'BULL', 'BULL'],
    [['3000000 20', '0000000'], 'cut-throat', 'T19', 'T20'],
    [['3333333 50', '0000000 90', '3300000 10'], 'cut-throat', 'T18', 'T18'],
    [['3000000', '0000000'], 'none', 'T19', 'T19'],
    [['3000000'], 'standard', 'T19', 'T19'],
  ])('on %j, %s, aim at %s and %s', (columns, scoring, closing, leading) => {
    const now = position(columns, { scoring });
    expect([closeFirst(now).bed, leadThenClose(now).bed]).toEqual([closing, leading]);
  });

  test('at 15 mm, taking the lead first wins about 55% of legs', () => {
    expect(Math.abs(shareOf([leadThenClose, closeFirst], 3000) - 0.55)).toBeLessThan(0.025);
  });
});

describe('the top strategy', () => {
  test('has a weight for every place in its network', () => {
    const places = WIDTHS.slice(1).reduce((sum, units, layer) => sum + units * (WIDTHS[layer] + 1), 0);
    expect(WEIGHTS.trim().split(/\s+/)).toHaveLength(places);
  });

  test('knows that a perfect thrower closes a number in one dart, and the bull in two', () => {
    const { dartsToClose } = accuracyOf(0);
    expect([dartsToClose[0], dartsToClose[6]]).toEqual([
      [1, 1, 1, 0],
      [2, 1, 1, 0],
    ]);
  });

  test.each([
    ['scores while it trails', ['3000000', '0330000 90'], {}, 20],
    ['shuts out a scorer while it leads', ['3200000 120', '0300000 19'], {}, 19],
    ['scores on the leader in cut-throat', ['3333333 60', '0333333 200', '3333033 20'], { scoring: 'cut-throat' }, 16],
    ['does not pile up points', ['3333303 150', '0000000'], {}, 15],
    ['closes with its last dart in a point war', ['3333303 600', '0000033 700'], { dartsInHand: 1 }, 15],
    ['goes for points in its last visit', ['3200000 120', '0300000 19'], { isLastVisit: true }, 20],
  ])('%s', (_, columns, rest, number) => {
    expect(scoreOf(weigh(position(columns, rest)).bed).number).toBe(number);
  });

  test('takes the big single when one mark wins, and the treble when three are needed', () => {
    expect(weigh(position(['3333323 10', '3333330'])).aim).toEqual(centreOf('S15'));
    expect(weigh(position(['3333303 10', '3333332'], { dartsInHand: 1, sigma: 7 })).aim).toEqual(centreOf('T15'));
  });

  test('wins a perfect leg alone in the fewest darts', () => {
    expect(simulateLegs([{ sigma: 0, strategy: weigh }], 'standard', 1, 1)).toEqual([{ wins: 1, darts: 8, marks: 21 }]);
  });

  test.each([
    [['3023331 83', '2110023 118'], 'standard'],
    [['3333302 56', '0303333 27'], 'cut-throat'],
    [['0313333 11', '2323213 87', '1223230 48'], 'standard'],
  ])('with perfect throws, finishes %j in one visit of %s', (columns, scoring) => {
    let { sides } = position(columns, { sigma: 0 });
    for (let dartsInHand = 3; dartsInHand > 0 && winnerOf(sides, 0, scoring) === null; dartsInHand--) {
      const { bed } = weigh({ sides, dartsInHand, scoring });
      sides = afterDart(sides, 0, bed, scoring).sides.map((chalk) => ({ ...chalk, sigma: 0 }));
    }
    expect(winnerOf(sides, 0, scoring)).toBe(0);
  });

  test('beats both simple rules at 15 mm', { timeout: 90_000 }, () => {
    expect(shareOf([weigh, leadThenClose], 800)).toBeGreaterThan(0.5);
    expect(shareOf([weigh, closeFirst], 200)).toBeGreaterThan(0.55);
  });
});

test.each(CRICKET_SCORINGS)('with %s scoring, no strategy drags out a leg', (scoring) => {
  const mostRounds = { 0: 20, 7: 30, 40: 120 };
  for (const table of [[weigh], [leadThenClose], [closeFirst], [weigh, leadThenClose, closeFirst]]) {
    for (const count of [1, 2, 3, 8]) {
      for (const sigma of count === 8 ? [0, 7] : [0, 7, 40]) {
        const throwers = Array.from({ length: count }, (_, seat) => ({ sigma, strategy: table[seat % table.length] }));
        const [{ darts }] = simulateLegs(throwers, scoring, 1, count);
        expect(darts / 3, `${count} sides at ${sigma} mm`).toBeLessThan(mostRounds[sigma]);
      }
    }
  }
});
