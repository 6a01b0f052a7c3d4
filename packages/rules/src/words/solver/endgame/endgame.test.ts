import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultLexicon, referenceLexicon } from '../../../../../../tests/support/lexicon.ts';
import { botsEndgames, corpusEndgames } from '../../../../../../tests/support/words-endgames.ts';
import { seededRandom } from '../../../random.ts';
import { EMPTY_BOARD } from '../../board.ts';
import { fromBrackets } from '../../digraphs.ts';
import { LANGUAGES } from '../../languages.ts';
import { tileSet } from '../../tile-set.ts';
import { drawTiles, rackValue, unseenTiles, withoutTiles } from '../../tiles.ts';
import { boardAfter } from '../board-after.ts';
import { compileLexicon, endgameFault, findPlays, opposingRack, readLexicon, solveEndgame } from '../index.ts';

const PHOTO = boardAfter(EMPTY_BOARD, { at: '8F', word: 'PHOTO' });
const listOf = (words, withheld = []) => readLexicon(compileLexicon(tileSet(), 'own', words, withheld));

/** Tries every line, with nothing cut short. */
function bruteForce(lexicon, board, rack, other, followsPass = false) {
  const points = (tiles) => rackValue(lexicon.set, tiles);
  const pass = followsPass ? points(other) - points(rack) : 0 - bruteForce(lexicon, board, other, rack, true);
  return findPlays(lexicon, board, rack).plays.reduce((best, play) => {
    const after = play.leave ? -bruteForce(lexicon, boardAfter(board, play), other, play.leave) : 2 * points(other);
    return Math.max(best, play.score + after);
  }, pass);
}

/** What a line comes to, once each play is found among the legal ones and the game is seen to end with the last. */
function spreadOf(lexicon, board, rack, other, [turn, ...rest], followsPass = false) {
  const points = (tiles) => rackValue(lexicon.set, tiles);
  const play = findPlays(lexicon, board, rack).plays.find(({ at, word }) => at === turn.at && word === turn.word);
  expect(turn).toEqual(play ? { at: play.at, word: play.word, score: play.score } : { pass: true });
  expect(rest.length === 0).toBe(play ? play.leave === '' : followsPass);
  if (rest.length === 0) return play ? play.score + 2 * points(other) : points(other) - points(rack);
  if (!play) return 0 - spreadOf(lexicon, board, other, rack, rest, true);
  return play.score - spreadOf(lexicon, boardAfter(board, play), other, play.leave, rest);
}

test.each(LANGUAGES)('equals a brute-force search of small endgames in %s', (language) => {
  const set = tileSet(language);
  const letters = `AE${set.letters.slice(3, 4)}${set.letters.slice(-2)}`;
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 4 });
  const sizes = fc.constantFrom([1, 3], [2, 2], [3, 1], [3, 2], [2, 3]);
  let turns = 0;
  fc.assert(
    fc.property(fc.array(word, { minLength: 10, maxLength: 14 }), sizes, fc.nat(), (words, [mine, theirs], seed) => {
      const lexicon = readLexicon(compileLexicon(set, 'small', words, words.slice(0, 2)));
      const random = seededRandom(seed);
      const draw = (count) => drawTiles(`?${letters.repeat(4)}`, count, random);
      let board = boardAfter(EMPTY_BOARD, { at: '8G', word: words.find((each) => lexicon.has(each)) });
      for (let turn = 0; turn < 3; turn++) {
        const [play] = findPlays(lexicon, board, draw(7), { top: 1 }).plays;
        if (play) board = boardAfter(board, play);
      }
      const [rack, other] = [draw(mine), draw(theirs)];
      const { spread, exact, line } = solveEndgame(lexicon, board, rack, other);
      expect({ spread, exact }).toEqual({ spread: bruteForce(lexicon, board, rack, other), exact: true });
      expect(spreadOf(lexicon, board, rack, other, line)).toBe(spread);
      turns += line.length;
    }),
    { seed: 1, numRuns: 16 },
  );
  expect(turns).toBeGreaterThan(24);
});

test("gives up points to block the other's way out", () => {
  const list = listOf(['photo', 'photos', 'photon', 'ox']);
  expect(findPlays(list, PHOTO, 'NX', { by: 'strength', bag: 0, unseen: 'S' }).plays[0].word).toBe('OX');
  expect(solveEndgame(list, PHOTO, 'NX', 'S').line).toMatchObject([{ word: 'PHOTON' }, { pass: true }, { word: 'OX' }]);
});

test('when neither can play, each loses their rack', () => {
  expect(solveEndgame(listOf(['photo']), PHOTO, 'Q', 'VV')).toEqual({
    spread: -2,
    exact: true,
    line: [{ pass: true }, { pass: true }],
  });
});

test('a withheld word is played only where nothing else does as well, and never first by the polite', () => {
  const first = (list, options) => solveEndgame(list, PHOTO, 'NS', 'Q', options).line[0];
  expect(first(listOf(['photon', 'photos'], ['photon'])).word).toBe('PHOTOS');
  expect(first(listOf(['photon', 'photos'], ['photos'])).word).toBe('PHOTON');
  expect(first(listOf(['photons'], ['photons'])).word).toBe('PHOTONS');
  expect(first(listOf(['photons'], ['photons']), { polite: true })).toEqual({ pass: true });
});

test('gives a whole, legal line when time is up, and does not call it exact', () => {
  const lexicon = defaultLexicon();
  const [{ board, rack, opponent }] = botsEndgames(lexicon, 5);
  const { spread, exact, line } = solveEndgame(lexicon, board, rack, opponent, { stop: () => true });
  expect(exact).toBe(false);
  expect(spreadOf(lexicon, board, rack, opponent, line)).toBe(spread);
});

test('what is not a rack is named', () => {
  for (const rack of ['', '???', 'ABCDEFGH', 'a']) {
    expect(() => solveEndgame(listOf(['photo']), PHOTO, 'A', rack)).toThrow(`"${rack}"`);
  }
});

describe("racks that don't match the board", () => {
  const boardLeaving = (set, tiles) => withoutTiles(set.tiles, tiles).replaceAll('?', 'e').padEnd(225, '.');
  const set = tileSet();
  const board = boardLeaving(set, '?AEQZ');

  test.each([
    [board, 'QA', 'Z?E', null],
    [
      boardLeaving(set, 'AAAAEEEEII'),
      'II',
      'AAAAEEEE',
      expect.stringContaining('leave 8 tiles, and the opponent can hold only 7'),
    ],
    [board, '?AEQZ', '', 'Each rack needs a tile: once one is empty, the game is over.'],
    [board, 'QAX', 'Z?', "The racks don't match the board, which leaves ?AEQZ: they have X too many and lack E."],
    [board, 'QA', 'ZE', expect.stringContaining('they lack ?. A blank on the board is written in lower case.')],
    [board.replace('A', 'X'), 'QA', 'ZE', 'The board has more tiles than the English set: X too many.'],
    [PHOTO, 'QA', 'ZE', 'The bag is not empty: 95 tiles are not on the board, and two racks hold 14.'],
  ])('are explained: %#', (position, rack, opponent, fault) => {
    expect(endgameFault(set, position, rack, opponent)).toEqual(fault);
  });

  test('name a tile of two letters in brackets', () => {
    const spanish = tileSet('es');
    expect(endgameFault(spanish, boardLeaving(spanish, fromBrackets('A[CH]Ñ')), 'A', 'Ñ')).toContain('lack [CH].');
  });

  test("imply no opponent's rack", () => {
    expect(opposingRack(set, board, 'QA')).toBe('?EZ');
    for (const rack of ['QX', '', unseenTiles(set, board, '')]) expect(opposingRack(set, board, rack)).toBeNull();
    expect(opposingRack(set, boardLeaving(set, 'AAAAEEEEII'), 'II')).toBeNull();
  });
});

test.skipIf(!process.env.TAPROOM_CORPUS)('finds the known values of endgames from recorded games', () => {
  const quick = corpusEndgames().filter(({ plainSeconds }) => plainSeconds !== null && plainSeconds < 1);
  expect(quick).toHaveLength(48);
  for (const { board, rack, opponent, spread } of quick) {
    expect(endgameFault(tileSet(), board, rack, opponent)).toBeNull();
    const found = solveEndgame(referenceLexicon(), board, rack, opponent);
    expect([rack, found.spread, found.exact]).toEqual([rack, spread, true]);
    expect(spreadOf(referenceLexicon(), board, rack, opponent, found.line)).toBe(spread);
  }
});
