import { expect, test } from 'vitest';
import { EMPTY_BOARD, place, premiumAt } from './board.ts';
import { layWord, scorePlay, scoreWrittenPlay } from './play.ts';
import { tileSet } from './tile-set.ts';
import { rackValue } from './tiles.ts';

const written = (text) => ({ at: text.split(' ')[0], word: text.split(' ')[1] });
const boardOf = (plays) =>
  plays.reduce((board, play) => place(board, layWord(board, written(play)).value), EMPTY_BOARD);

test('the set has 100 tiles worth 187, and the board its 61 premiums', () => {
  expect([tileSet().tiles.length, rackValue(tileSet(), tileSet().tiles)]).toEqual([100, 187]);
  const names = [...EMPTY_BOARD].map((_, square) => premiumAt(square)?.name);
  expect(['TW', 'DW', 'TL', 'DL'].map((name) => names.filter((other) => other === name).length)).toEqual([
    8, 17, 12, 24,
  ]);
});

test.each([
  [[], '8H PHOTO', 22],
  [[], 'H8 PHoTO', 20],
  [[], '8B RETAINS', 66],
  [['8F PHOTO'], '8F PHOTOGRAPH', 66],
  [['8F PHOTO'], '8f .....GRAPH', 66],
  [['8D PHOTO'], '8D PHOTOGRAPH', 24],
  // The X on a double letter counts twice in both directions.
  [['8H PHOTO'], '7I XI', 17 + 20 + 2],
  [['8H PHOTO'], '8M S', 11],
])('after %j, %s scores %i', (plays, play, score) => {
  expect(scoreWrittenPlay(tileSet(), boardOf(plays), written(play))).toMatchObject({ value: { score } });
});

test.each([
  [[], '1A PHOTO', /centre/],
  [[], '8H A', /two letters/],
  [[], '8M PHOTO', /doesn't fit/],
  [[], '16A PHOTO', /off the board/],
  [[], '8H PH.TO', /J8, which is empty/],
  [['8H PHOTO'], '1A CAT', /touch/],
  [['8H PHOTO'], 'H7 CAT', /clashes with the P on H8/],
  [['8H PHOTO'], '8H PHOTO', /new tile/],
])('after %j, %s is refused', (plays, play, cause) => {
  expect(scoreWrittenPlay(tileSet(), boardOf(plays), written(play))).toMatchObject({
    error: { message: expect.stringMatching(cause) },
  });
});

test.each([
  [114, /gap/],
  [128, /one row or one column/],
])('tiles on the centre and on square %i are no line', (square, cause) => {
  const tiles = [112, square].map((at) => ({ square: at, letter: 'A' }));
  expect(scorePlay(tileSet(), EMPTY_BOARD, tiles).error.message).toMatch(cause);
});
