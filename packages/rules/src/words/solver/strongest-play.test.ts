import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { seededRandom } from '../../random.ts';
import { EMPTY_BOARD } from '../board.ts';
import { LANGUAGES } from '../languages.ts';
import { tileSet } from '../tile-set.ts';
import { drawTiles } from '../tiles.ts';
import { boardAfter } from './board-after.ts';
import { compileLexicon, findPlays, readLexicon, Searcher, strongestPlay } from './index.ts';

/** Plays go down and come up at random, and at each step both ways of searching must match the full list. */
function wander(lexicon, bag, seed, steps, wordOptions) {
  const random = seededRandom(seed);
  const searcher = new Searcher(lexicon, EMPTY_BOARD, wordOptions);
  const boards = [EMPTY_BOARD];
  let compared = 0;
  for (let step = 0; step < steps; step++) {
    const board = boards.at(-1);
    const rack = drawTiles(bag, random() < 0.7 ? 7 : Math.floor(random() * 7), random);
    const leaveOptions = [{}, {}, {}, { bag: 0 }, { judge: (leave) => -40.5 * leave.length }][Math.floor(random() * 5)];
    const options = { ...wordOptions, ...leaveOptions };
    const { plays } = findPlays(lexicon, board, rack, { ...options, by: 'strength' });
    const best = plays.filter(({ strength, score }) => strength === plays[0].strength && score === plays[0].score);
    expect(searcher.board()).toBe(board);
    for (const found of [searcher.strongest(rack, leaveOptions), strongestPlay(lexicon, board, rack, options)]) {
      expect(best.length > 0 ? best : [undefined]).toContainEqual(found);
    }
    if (plays.length > 0) compared++;
    if (boards.length > 1 && (plays.length === 0 || random() < 0.25)) {
      searcher.takeUp();
      boards.pop();
    } else if (plays.length > 0) {
      const play = plays[Math.floor(random() ** 4 * plays.length)];
      searcher.putDown(play);
      boards.push(boardAfter(board, play));
    }
  }
  return compared;
}

test('is the best of the full list, as plays go down and come up', () => {
  const lexicon = defaultLexicon();
  let compared = 0;
  fc.assert(
    fc.property(fc.nat(), fc.record({ polite: fc.boolean(), everyday: fc.boolean() }), (seed, options) => {
      compared += wander(lexicon, lexicon.set.tiles, seed, 50, options);
    }),
    { seed: 1, numRuns: 4 },
  );
  expect(compared).toBeGreaterThan(150);
});

test.each(LANGUAGES)('and so in %s, with repeated tiles, blanks and withheld words', (language) => {
  const set = tileSet(language);
  const letters = `AE${set.letters.slice(3, 4)}${set.letters.slice(-2)}`;
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 9 });
  let compared = 0;
  fc.assert(
    fc.property(fc.array(word, { minLength: 80, maxLength: 120 }), fc.nat(), (words, seed) => {
      const lexicon = readLexicon(compileLexicon(set, 'small', words, words.slice(0, 10)));
      compared += wander(lexicon, `??${letters.repeat(4)}`, seed, 30, { polite: true });
    }),
    { seed: 1, numRuns: 4 },
  );
  expect(compared).toBeGreaterThan(60);
});

test('what is not a rack, a start or a play on the board is named', () => {
  const searcher = new Searcher(defaultLexicon());
  expect(() => searcher.strongest('ABCDEFGH')).toThrow('ABCDEFGH');
  expect(() => searcher.putDown({ at: '8Z', word: 'AT' })).toThrow('8Z');
  expect(() => searcher.takeUp()).toThrow('no play to take up');
});
