import { expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { findGame } from '../../catalog.ts';
import { seededRandom } from '../../random.ts';
import { stateAfter } from '../../record.ts';
import { loggedGame } from '../../room/logged-game.ts';
import { redactEvents, viewRoom } from '../../room/view.ts';
import { parseSavedGame, readRecord, writeSavedGame } from '../../saved-game.ts';
import { Pub } from '../../testing/pub.ts';
import { findPlays } from '../solver/index.ts';
import { tileSet } from '../tile-set.ts';
import { unseenTiles } from '../tiles.ts';
import { duplicate } from './duplicate.ts';
import { nextRack } from './racks.ts';
import { bestTotal, REVEAL_MS } from './state.ts';

function begin(names, options = {}, bots = [], seed = 1) {
  const pub = new Pub({ game: 'duplicate', resources: defaultLexicon(), options, seed }).seat(...names);
  for (const level of bots) pub.do('Ann', { type: 'add-bot', level });
  return pub.do('Ann', { type: 'start' });
}

const stateOf = (pub) => pub.room.match.state;
const playsIn = (pub) => findPlays(defaultLexicon(), stateOf(pub).board, stateOf(pub).rack, { polite: true }).plays;
const move = ({ at, word }, rest = {}) => ({ type: 'move', move: { type: 'play', at, word }, ...rest });
const PASS = { type: 'move', move: { type: 'pass' } };

test('each scores their own latest play, and the best there was goes on the board', () => {
  const pub = begin(['Ann', 'Bo', 'Cy']);
  const plays = playsIn(pub);
  const [best, middling, worst] = [plays[0], plays[plays.length >> 1], plays.at(-1)];
  pub.do('Ann', move(best)).do('Ann', move(worst)).do('Bo', move(middling));
  expect(pub.room.match.standing).toMatchObject({ scores: [0, 0, 0], waiting: [2] });
  pub.do('Cy', PASS);
  expect(pub.room.match.standing).toMatchObject({ scores: [worst.score, middling.score, 0], waiting: [0, 1, 2] });
  expect(stateOf(pub).reveals[0].best).toMatchObject({ at: best.at, word: best.word, score: best.score });
  expect(stateOf(pub).board.replaceAll('.', '')).toBe(best.word);
});

test('until the reveal, others learn only that a seat has moved', () => {
  const seenBy = (viewer, choice) => {
    const pub = begin(['Ann', 'Bo'], {}, ['expert']);
    pub.do('Ann', choice(playsIn(pub)));
    return [viewRoom(pub.room, viewer, findGame), redactEvents(pub.room, pub.entries.at(-1).events, viewer, findGame)];
  };
  for (const viewer of [[], [1]]) {
    expect(seenBy(viewer, (plays) => move(plays[0]))).toEqual(seenBy(viewer, (plays) => move(plays.at(-1))));
    expect(seenBy(viewer, (plays) => move(plays[0]))).toEqual(seenBy(viewer, () => PASS));
  }
});

test('a word that is not in the list is refused, and can be tried again', () => {
  const pub = begin(['Ann', 'Bo']);
  const word = [...stateOf(pub).rack.replaceAll('?', '')].reverse().join('');
  expect(pub.refusalOf('Ann', move({ at: '8H', word }))).toMatch(`${word} is not in`);
  expect(pub.do('Ann', move(playsIn(pub)[0])).room.match.standing.waiting).toEqual([1]);
});

test("others' moves don't make a move stale, but the next round does", () => {
  const pub = begin(['Ann', 'Bo']);
  const after = pub.room.seq;
  pub.do('Ann', { ...PASS, after }).do('Bo', { ...PASS, after });
  expect(pub.try('Ann', { ...PASS, after })).toBe('stale');
});

test.each(['live', 'days'])('at a pace of %s, time closes a round, and the next allows for the reveal', (pace) => {
  const pub = begin(['Ann', 'Bo'], { seconds: 30 }).do('Ann', { type: 'set-pace', pace });
  const closedAfter = (ms) => stateOf(pub.wait(ms)).reveals.length;
  expect([closedAfter(29_999), closedAfter(1), closedAfter(29_999 + REVEAL_MS), closedAfter(1)]).toEqual([0, 1, 1, 2]);
});

test('a round waits while nobody is there, and then has its time again', () => {
  const pub = begin(['Ann']).leave('Ann').wait(600_000).arrive('Ann');
  expect([stateOf(pub).reveals, stateOf(pub).deadline]).toEqual([[], pub.now + 60_000]);
});

test('a latecomer joins the round under way, up to sixteen', () => {
  const pub = begin(['Ann'], { rounds: 2 }).do('Ann', PASS).seat('Bo');
  const [best] = playsIn(pub);
  pub.do('Bo', { type: 'sit' }).do('Bo', move(best));
  for (let guest = 3; guest <= 16; guest++) pub.seat(`Guest ${guest}`);
  expect(pub.arrive('Zed').refusalOf('Zed', { type: 'sit' })).toBe('All 16 seats are taken.');
  const { winners, seats } = pub.wait(70_000).room.match.result;
  expect([winners, seats.length, seats[1].score]).toEqual([[1], 16, best.score]);
  expect(seats[1].feats.map(({ id }) => id)).toEqual(['best-word', 'tops']);
});

test('the whole bag is played, by bots whose shares rise with their level', () => {
  const pub = begin(['Ann'], { rounds: null }, ['beginner', 'casual', 'club', 'expert']);
  while (pub.room.phase === 'playing') pub.do('Ann', move(playsIn(pub)[0]));
  const state = stateOf(pub);
  const [own, ...bots] = pub.room.match.result.seats.map(({ feats }) => feats.find(({ id }) => id === 'share').value);
  expect([own, state.players[0].score]).toEqual([100, bestTotal(state)]);
  expect(bots).toEqual(bots.toSorted((a, b) => a - b));
  const left = unseenTiles(tileSet(), state.board, '');
  expect(left.length <= 7 && findPlays(defaultLexicon(), state.board, left, { polite: true }).count).toBe(0);
});

test('a Spanish game keeps its two-letter tiles in brackets, and opens again from its file', () => {
  const options = { language: 'es', rounds: null };
  const pub = new Pub({ game: 'duplicate', resources: defaultLexicon('es'), options }).seat('Ann');
  pub.do('Ann', { type: 'add-bot' }).do('Ann', { type: 'start' });
  while (pub.room.phase === 'playing') pub.do('Ann', PASS);
  expect(stateOf(pub).board).toMatch(/\[(CH|LL|RR)\]/);
  const { started, events } = loggedGame(
    pub.room.match,
    pub.entries.flatMap((entry) => entry.events),
  );
  const record = readRecord(parseSavedGame(writeSavedGame(duplicate, started, events, 1)).value, duplicate);
  expect(stateAfter(duplicate, record.value)).toEqual(stateOf(pub));
});

test.each(['en', 'es', 'fr', 'pl'])(
  'in %s, a rack has two vowels and two consonants while the bag allows',
  (language) => {
    const set = tileSet(language);
    const random = seededRandom(1);
    const count = (tiles, isVowel) =>
      [...tiles].filter((tile) => tile !== '?' && set.vowels.includes(tile) === isVowel).length;
    for (let game = 0; game < 30; game++) {
      let [board, kept] = ['', ''];
      const draw = () => nextRack(set, board, kept, random, () => true);
      for (let rack = draw(); rack; rack = draw()) {
        const pool = unseenTiles(set, board, '');
        expect(rack.length).toBe(Math.min(7, pool.length));
        for (const kind of [true, false])
          expect(count(rack, kind)).toBeGreaterThanOrEqual(Math.min(2, count(pool, kind)));
        [board, kept] = [board + rack.slice(0, 3).replaceAll('?', 'a'), rack.slice(3)];
      }
      expect(board.length).toBe(set.tiles.length);
    }
  },
);
