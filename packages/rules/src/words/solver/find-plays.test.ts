import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultLexicon, referenceLexicon } from '../../../../../tests/support/lexicon.ts';
import { corpusPositions } from '../../../../../tests/support/words-positions.ts';
import { seededRandom } from '../../random.ts';
import { EMPTY_BOARD, formatStart } from '../board.ts';
import { layWord, scorePlay, scoreWrittenPlay } from '../play.ts';
import { tileSet } from '../tile-set.ts';
import { asRackTiles, drawTiles, sortTiles, withoutTiles } from '../tiles.ts';
import { boardAfter } from './board-after.ts';
import { compileLexicon, findPlays, leaveValue, readLexicon } from './index.ts';

const lexicon = defaultLexicon();
const photoAt = (at) => boardAfter(EMPTY_BOARD, { at, word: 'PHOTO' });
const describePlay = ({ placements, score }, leave) => `${JSON.stringify(placements)} ${score} ${leave}`;

/** Tries every word at every start, with each new tile as itself and as a blank. */
function naivePlays(set, words, board, rack) {
  const found = new Map();
  function assign(wanted, placements, left) {
    const next = wanted[placements.length];
    if (next) {
      for (const letter of [next.letter, next.letter.toLowerCase()]) {
        const tile = asRackTiles(letter);
        if (left.includes(tile)) assign(wanted, [...placements, { ...next, letter }], withoutTiles(left, tile));
      }
      return;
    }
    const play = scorePlay(set, board, placements);
    const formed = play.value?.words.map(({ word }) => word.toUpperCase());
    if (formed?.every((word) => words.includes(word))) found.set(describePlay(play.value, left), formed);
  }
  for (let square = 0; square < board.length; square++) {
    for (const direction of ['across', 'down']) {
      for (const word of words) {
        const laid = layWord(board, { at: formatStart({ square, direction }), word });
        if (laid.ok) assign(laid.value, [], sortTiles(rack));
      }
    }
  }
  return found;
}

function described(set, board, plays) {
  return plays.map((play) => {
    const { value } = scoreWrittenPlay(set, board, play);
    if (value.word !== play.word || value.at !== play.at)
      throw new Error(`${play.at} ${play.word} is not the whole word`);
    return describePlay({ ...value, score: play.score }, play.leave);
  });
}

// Ż is the last of Polish's 32 letters, and so has a number's sign bit.
test.each([
  ['en', 'ABQ', 60],
  ['pl', 'ĄBŻ', 25],
])('agrees with a naive generator in %s, on crowded boards and with withheld words', (language, letters, numRuns) => {
  const set = tileSet(language);
  const tiles = (pattern) => pattern.replace(/[ABQ]/g, (letter) => letters['ABQ'.indexOf(letter)]);
  const text = (pattern, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...tiles(pattern)), minLength, maxLength });
  const lists = fc.tuple(fc.array(text('ABQ', 2, 3), { minLength: 6 }), fc.array(text('ABQ', 4, 9), { minLength: 6 }));
  let compared = 0;
  fc.assert(
    fc.property(lists, text('AABBQ?', 1, 7), fc.nat(24), fc.nat(), ([short, long], rack, turns, seed) => {
      const words = [...short, ...long];
      const withheld = [short[0], long[0]];
      const small = readLexicon(compileLexicon(set, 'small', words, withheld));
      const random = seededRandom(seed);
      let board = EMPTY_BOARD;
      for (let turn = 0; turn < turns; turn++) {
        const { plays } = findPlays(small, board, drawTiles(tiles('AAAABBBBQQQ?'), 7, random), { top: 20 });
        if (plays.length > 0) board = boardAfter(board, plays[Math.floor(random() * plays.length)]);
      }
      const expected = naivePlays(set, words, board, rack);
      const polite = [...expected].filter(([, formed]) => !formed.some((word) => withheld.includes(word)));
      const found = findPlays(small, board, rack, { polite: true });
      expect(described(set, board, findPlays(small, board, rack).plays).sort()).toEqual([...expected.keys()].sort());
      expect(described(set, board, found.plays).sort()).toEqual(polite.map(([play]) => play).sort());
      expect(found.count).toBe(expected.size);
      compared += expected.size;
    }),
    { seed: 1, numRuns },
  );
  expect(compared).toBeGreaterThan(2000);
});

test('PHOTO at 8H scores 22, and the same down', () => {
  const { plays } = findPlays(lexicon, EMPTY_BOARD, 'PHOTO');
  const scores = plays
    .filter(({ at, word }) => word === 'PHOTO' && ['8H', 'H8'].includes(at))
    .map(({ score }) => score);
  expect(scores).toEqual([22, 22]);
});

test('PHOTOGRAPH is the top play after PHOTO at 8F, but CHAP beats it after 8D', () => {
  expect(findPlays(lexicon, photoAt('8F'), 'ACGRAPH', { top: 1 }).plays).toMatchObject([
    { at: '8F', word: 'PHOTOGRAPH', score: 66, leave: 'AC' },
  ]);
  const { plays } = findPlays(lexicon, photoAt('8D'), 'ACGRAPH');
  expect(plays.find(({ word }) => word === 'PHOTOGRAPH').score).toBe(24);
  expect(plays.find(({ word }) => word === 'CHAP').score).toBe(31);
});

test.each(['score', 'strength'])('the top few by %s are the head of the whole list, in any rack order', (by) => {
  const all = findPlays(lexicon, photoAt('8F'), 'AEINST?', { by });
  const keys = all.plays.map((play) => play[by]);
  expect(keys).toEqual(keys.toSorted((a, b) => b - a));
  for (const top of [1, 7, 300, 1e6]) {
    const found = findPlays(lexicon, photoAt('8F'), '?TSNIEA', { by, top });
    expect(found).toEqual({ count: all.plays.length, plays: all.plays.slice(0, top) });
  }
});

test("strength adds the leave's worth, or with the bag empty the settlement", () => {
  const photos = (options) =>
    findPlays(lexicon, photoAt('8F'), 'SQ', options).plays.find(({ word }) => word === 'PHOTOS');
  expect(photos({}).strength).toBeCloseTo(11 + leaveValue(tileSet(), 'Q'));
  expect(photos({ bag: 0 }).strength).toBe(11 - 2 * 10 - 10);
  const [out] = findPlays(lexicon, photoAt('8F'), 'S', { bag: 0, unseen: 'ZA', by: 'strength' }).plays;
  expect(out.strength).toBe(out.score + 22);
});

test('an empty rack has no plays, and what is not a rack is named', () => {
  expect(findPlays(lexicon, photoAt('8F'), '')).toEqual({ count: 0, plays: [] });
  expect(() => findPlays(lexicon, EMPTY_BOARD, 'ABCDEFGH')).toThrow('ABCDEFGH');
  expect(() => findPlays(lexicon, EMPTY_BOARD, '___')).toThrow('___');
});

describe.skipIf(!process.env.TAPROOM_CORPUS)('positions from recorded games', () => {
  test('give the count, score sum and top score that other solvers found', () => {
    const positions = corpusPositions();
    expect(positions).toHaveLength(76);
    for (const { id, board, rack, legalPlays, sumOfScores, topScore } of positions) {
      const { count, plays } = findPlays(referenceLexicon(), board, rack);
      const sum = plays.reduce((total, { score }) => total + score, 0);
      expect([id, count, sum, plays[0]?.score ?? 0]).toEqual([id, legalPlays, sumOfScores, topScore]);
    }
  });
});
