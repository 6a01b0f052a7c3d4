import { describe, expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { seededRandom } from '../../random.ts';
import { playMatch } from '../../testing/words-match.ts';
import { calibration, selfPlay } from '../../testing/words-self-play.ts';
import { EMPTY_BOARD, place } from '../board.ts';
import { LANGUAGES } from '../languages.ts';
import { layWord } from '../play.ts';
import { chooseMove, compileLexicon, findPlays, readLexicon } from '../solver/index.ts';
import { bagOf } from '../state.ts';
import { tileSet } from '../tile-set.ts';
import { unseenTiles } from '../tiles.ts';
import { passing } from './choices.ts';
import { Playout } from './playout.ts';
import { simulate } from './simulate.ts';
import { situationOf } from './situation.ts';
import { winChances } from './win-chance.ts';

const lexicon = defaultLexicon();
const game = playMatch(lexicon, ['club', 'club'], 3);
const midGame = situationOf(game[8], game[8].turn);

/** A clock that runs out on being asked so many times. */
function afterAsking(times) {
  let asked = 0;
  return () => asked++ >= times;
}

describe('the win chance', () => {
  test.each(LANGUAGES)('in %s rises with the lead and the turn, and a lead is safer late', (language) => {
    for (const seats of [2, 3, 4]) {
      const worths = Array(seats).fill(0);
      const chances = (lead, bag, turn = 0) =>
        winChances(language, { scores: worths.with(0, lead), worths, turn, bag });
      expect(chances(30, 50).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      const rising = [chances(0, 50, 1), chances(0, 50), chances(60, 50), chances(60, 10)].map(([first]) => first);
      expect(rising).toEqual([...new Set(rising)].sort());
    }
  });

  test('comes true about as often as it says, in games that it was not fitted to', () => {
    for (const { forecast, won } of calibration(lexicon, selfPlay(lexicon, 2, 100, 99), 3))
      expect(Math.abs(forecast - won)).toBeLessThan(0.06);
  });
});

test.each([2, 3])('a playout for %i scores and settles as the rules do', (seats) => {
  const states = playMatch(lexicon, Array(seats).fill('club'), 5);
  const [before, after] = states.slice(-2);
  const { board, scores, scoreless } = situationOf(before, before.turn);
  const order = scores.map((_, wait) => (before.turn + wait) % seats);
  const { at, word, points: score } = after.sheet.findLast(({ type }) => type === 'play');
  const playout = new Playout(lexicon, board, seededRandom(1));
  playout.start({ racks: order.map((seat) => before.players[seat].rack), scores, bag: bagOf(before), scoreless });
  playout.make({ move: { type: 'play', at, word }, score, leave: '', strength: score });
  expect([playout.isOver, playout.scores]).toEqual([true, order.map((seat) => after.players[seat].score)]);
});

describe('a simulation', () => {
  test('repeats for a seed, keeps to its count, and spends least on those that are behind', () => {
    const run = () => simulate(lexicon, midGame, seededRandom(1), { playouts: 400 });
    const deals = run().map((prospect) => prospect.deals);
    expect(run().map((prospect) => prospect.deals)).toEqual(deals);
    expect(deals.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(400);
    expect(deals[0]).toBeGreaterThan(Math.min(...deals));
  });

  test('with no time gives the strongest play', () => {
    const [first] = simulate(lexicon, midGame, seededRandom(1), { playouts: 600, isTimeUp: () => true });
    const [{ at, word }] = findPlays(lexicon, midGame.board, midGame.rack, { by: 'strength', top: 1 }).plays;
    expect(first).toMatchObject({ move: { at, word }, deals: 0 });
  });

  test('tries a move that it is asked about to the end, and reports progress', () => {
    const shares = [];
    const options = { playouts: 400, include: passing(midGame.rack), onProgress: (share) => shares.push(share) };
    const prospects = simulate(lexicon, midGame, seededRandom(1), options);
    const pass = prospects.find(({ move }) => move.type === 'pass');
    expect(pass.deals).toBe(prospects[0].deals);
    expect(pass.chance).toBeLessThan(prospects[0].chance);
    expect(shares.at(-1)).toBeGreaterThan(shares[0]);
  });

  test("gives up strength to take the place that the other's likely tiles need", () => {
    const list = readLexicon(compileLexicon(tileSet(), 'own', ['photo', 'photos', 'photon', 'qt'], []));
    const photo = place(EMPTY_BOARD, layWord(EMPTY_BOARD, { at: '8F', word: 'PHOTO' }).value);
    const played = unseenTiles(tileSet(), photo, 'NQSSSSVVWW').replaceAll('?', 'a');
    const board = played.slice(0, 75) + photo.slice(75, -10) + played.slice(75);
    const situation = { board, rack: 'NQ', scores: [0, 0], rackSizes: [2, 7], bag: 1, scoreless: 0 };
    expect(findPlays(list, board, 'NQ', { by: 'strength' }).plays[0].word).toBe('QT');
    expect(simulate(list, situation, seededRandom(1), { playouts: 200 })[0].move.word).toBe('PHOTON');
  });
});

describe('the Champion', () => {
  test.each([
    ['en', 1],
    ['es', 2],
    ['en', 4],
  ])('plays a legal game in %s for %i, from its own view', (language, seats) => {
    const list = defaultLexicon(language);
    const champion = (view, seat) => chooseMove(view, seat, 'champion', seededRandom(1), list, afterAsking(1));
    expect(playMatch(list, Array(seats).fill(champion), seats).at(-1).winners).not.toBeNull();
  });

  test("chooses the same move whatever the other's rack really is", () => {
    const state = game[8];
    const withOther = (rack) => ({
      ...state,
      players: state.players.map((player, seat) => (seat === state.turn ? player : { ...player, rack })),
    });
    expect(situationOf(withOther('??EINRS'), state.turn)).toEqual(situationOf(withOther('_______'), state.turn));
  });
});
