import { expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { seededRandom } from '../../random.ts';
import { playMatch } from '../../testing/words-match.ts';
import { EMPTY_BOARD } from '../board.ts';
import { layWord } from '../play.ts';
import { setup } from '../state.ts';
import { tileSet } from '../tile-set.ts';
import { unseenTiles } from '../tiles.ts';
import { boardAfter } from './board-after.ts';
import { BOT_LEVELS, chooseMove, compileLexicon, findPlays, readLexicon } from './index.ts';
import { bestLatePlay } from './late-play.ts';

const lexicon = defaultLexicon();
const LEVELS = BOT_LEVELS.map(({ id }) => id);
/** The Champion takes seconds over a game, and has its own tests. */
const QUICK_LEVELS = LEVELS.filter((id) => id !== 'champion');
const PHOTO = boardAfter(EMPTY_BOARD, { at: '8F', word: 'PHOTO' });
/** So many tiles that the bag is empty, with no room for a word beside them. */
const FULL = 'V'.repeat(90).padEnd(225, '.');

function viewWith(rack, fields = {}, other = '_______') {
  const state = setup({ order: 'seats', challenges: 'turn', minutes: null, hints: false }, [{}, {}]);
  const players = state.players.map((player, seat) => ({ ...player, rack: seat === 0 ? rack : other }));
  return { ...state, board: PHOTO, turn: 0, players, ...fields };
}

function justPlayed(word) {
  const play = { at: '8F', word };
  const openPlay = { seat: 1, placements: layWord(EMPTY_BOARD, play).value, score: 10, drawn: '', scorelessBefore: 0 };
  return { board: boardAfter(EMPTY_BOARD, play), openPlay };
}

const choose = (view, level, list = lexicon) => chooseMove(view, 0, level, seededRandom(1), list);

/** A bot that has a few ms to think about an endgame. */
function hurried(level, random) {
  return (view, seat) => {
    let polls = 0;
    return chooseMove(view, seat, level, random, lexicon, () => ++polls > 10);
  };
}

test('each level plays legal games to the end, and outscores the one below', () => {
  const totals = QUICK_LEVELS.map((level) =>
    [1, 2, 3, 4]
      .flatMap((seed) => playMatch(lexicon, Array(2).fill(hurried(level, seededRandom(seed))), seed).at(-1).players)
      .reduce((sum, { score }) => sum + score, 0),
  );
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test.each([1, 3, 4])('%i bots finish a game with challenges on', (seats) => {
  const { winners, sheet } = playMatch(lexicon, QUICK_LEVELS.slice(-seats), seats, { challenges: 'turn' }).at(-1);
  expect(winners).not.toBeNull();
  expect(sheet.filter(({ type }) => type === 'uphold' || type === 'withdraw')).toEqual([]);
});

test('the beginner keeps to short, everyday words', () => {
  const list = readLexicon(compileLexicon(tileSet(), 'own', ['qat', 'at', 'quartz'], [], ['at', 'quartz']));
  const view = viewWith('AQRTUVZ', { board: EMPTY_BOARD });
  expect(choose(view, 'beginner', list).word).toBe('AT');
});

test.each(LEVELS)('%s never plays a withheld word, exchanges when stuck, and passes when it may not', (level) => {
  const list = readLexicon(compileLexicon(tileSet(), 'own', ['photo', 'photos'], ['photos']));
  expect(choose(viewWith('SSSSEEE'), level, list).type).toBe('exchange');
  expect(choose(viewWith('QVV', { board: FULL }), level)).toEqual({ type: 'pass' });
});

test('the expert exchanges a bad rack that could score, unless the game is about to stall', () => {
  expect(choose(viewWith('IIUUUVV'), 'expert').type).toBe('exchange');
  expect(choose(viewWith('IIUUUVV', { scoreless: 5 }), 'expert').type).toBe('play');
});

test.each(LEVELS)('%s challenges a phony, but not a word or one that was allowed', (level) => {
  expect(choose(viewWith('AEINRST', justPlayed('FOTOZ')), level).type).toBe('challenge');
  expect(choose(viewWith('AEINRST', justPlayed('PHoTO')), level).type).toBe('play');
  expect(choose(viewWith('AEINRST', { ...justPlayed('YOINK'), allowed: ['YOINK'] }), level).type).toBe('play');
});

test('a last play is accepted if it is a word, and challenged if not', () => {
  const lastPlay = (word) => {
    const { board, openPlay } = justPlayed(word);
    return viewWith('AEINRST', { board: FULL.slice(0, 90) + board.slice(90), openPlay }, '');
  };
  expect(choose(lastPlay('PHOTO'), 'expert')).toEqual({ type: 'pass' });
  expect(choose(lastPlay('FOTOZ'), 'expert')).toEqual({ type: 'challenge' });
});

test("in the endgame, the expert gives up points to block the other's way out", () => {
  const list = readLexicon(compileLexicon(tileSet(), 'own', ['photo', 'photos', 'photon', 'ox'], []));
  expect(findPlays(list, PHOTO, 'NX', { by: 'strength', bag: 0, unseen: 'S' }).plays[0].word).toBe('OX');
  const played = unseenTiles(tileSet(), PHOTO, 'NXS').replaceAll('?', 'a');
  const board = played.slice(0, 75) + PHOTO.slice(75, 75 - played.length) + played.slice(75);
  expect(choose(viewWith('NX', { board }, '_'), 'expert', list).word).toBe('PHOTON');
});

test('with a tile left in the bag, it takes a place that the other is likely to use', () => {
  const list = readLexicon(compileLexicon(tileSet(), 'own', ['photo', 'photos', 'photon', 'qt'], []));
  const played = unseenTiles(tileSet(), PHOTO, 'NQSSSSVVWW').replaceAll('?', 'a');
  const board = played.slice(0, 75) + PHOTO.slice(75, -10) + played.slice(75);
  expect(findPlays(list, board, 'NQ', { by: 'strength' }).plays[0].word).toBe('QT');
  expect(bestLatePlay(list, board, 'NQ', 0, seededRandom(1)).word).toBe('PHOTON');
});
