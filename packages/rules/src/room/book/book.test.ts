import { describe, expect, test } from 'vitest';
import { findGame } from '../../catalog.ts';
import { Pub } from '../../testing/pub.ts';
import { bookResultOf } from './evolve.ts';
import { bookPageOf, presentResult, standingsOf } from './pages.ts';
import { headToHead } from './table.ts';

const lobby = (...names) => new Pub({ options: { start: 301, order: 'seats', throws: 'board' } }).seat(...names);
const visit = (total) => ({ type: 'move', move: { type: 'visit', total, darts: 3 } });
const table = (pub, game = null) =>
  standingsOf(pub.room, game).map(({ name, played, wins, form }) => `${name} ${wins}/${played} ${form}`.trim());
const page = (pub) => bookPageOf(pub.room, ['darts'], findGame);
const records = (pub) =>
  Object.fromEntries(page(pub).records.map(({ feat, name, value }) => [feat, `${name} ${value}`]));
const lastResult = ({ room }) => bookResultOf(room, room.match, findGame(room.game), 0);

/** The first seat throws 180 and finishes on what is left. */
function leg(pub, winner, loser) {
  return pub.do('Ann', { type: 'start' }).do(winner, visit(180)).do(loser, visit(26)).do(winner, visit(121));
}

describe('the table', () => {
  test('ranks by wins, then by fewest games, with recent form', () => {
    const pub = lobby('Ann', 'Bo').play('Bo').play('Ann').play('Ann').seat('Cy').play('Cy');
    expect(table(pub)).toEqual(['Ann 2/4 LWWL', 'Cy 1/1 W', 'Bo 1/4 WLLL']);
    expect([table(pub, 'darts'), table(pub, 'words')]).toEqual([table(pub), []]);
  });

  test('has no bots, nothing of an abandoned game, and no win for practice alone', () => {
    const pub = lobby('Ann').do('Ann', { type: 'start' }).do('Ann', visit(180)).do('Ann', visit(121));
    pub.do('Ann', { type: 'add-bot' }).play('the bot');
    expect(lastResult(pub).places.map(({ regular, place }) => [regular, place])).toEqual([
      ['r1', 2],
      [null, 1],
    ]);
    pub.do('Ann', { type: 'start' }).do('Ann', { type: 'abandon' });
    expect([table(pub), pub.room.book.resultCount]).toEqual([['Ann 0/2 L'], 2]);
  });

  test('starts afresh when the host closes the season, which crowns its leader', () => {
    const pub = lobby('Ann', 'Bo').play('Bo').do('Ann', { type: 'close-season' });
    expect(pub.try('Ann', { type: 'close-season' })).toBe('illegal-move');
    pub.do('Bo', { type: 'edit-seat', seatId: 2, name: 'Bob' }).restart().play('Ann');
    expect([table(pub), lastResult(pub).season]).toEqual([['Ann 1/1 W', 'Bob 0/1 L'], 2]);
    expect(page(pub).seasons).toMatchObject([{ season: 1, champions: [{ name: 'Bob' }] }]);
  });
});

describe('records', () => {
  test('keep the best of each feat with its moment, and add up 180s', () => {
    const pub = leg(lobby('Ann', 'Bo'), 'Ann', 'Bo');
    const { savedGame } = pub.room;
    leg(pub, 'Ann', 'Bo');
    expect(records(pub)).toEqual({ 'high-finish': 'Ann 121', 'best-leg': 'Ann 6', maximums: 'Ann 2' });
    expect(page(pub).records[0]).toMatchObject({ savedGame, at: 4 });
  });

  test('are not set in a seat that a bot has played', () => {
    const pub = lobby('Ann', 'Bo').do('Ann', { type: 'start' }).do('Ann', visit(180));
    pub.leave('Ann').do('Bo', { type: 'stand-in', seatId: 1 }).arrive('Ann').do('Bo', visit(26)).do('Ann', visit(121));
    expect([table(pub)[0], records(pub)]).toEqual(['Ann 1/1 W', {}]);
    expect(lastResult(pub).figures).toEqual([null, 26]);
  });

  test('keep a best leg for each start', () => {
    const pub = leg(lobby('Ann', 'Bo'), 'Ann', 'Bo').do('Ann', { type: 'configure', options: { start: 101 } });
    pub.do('Ann', { type: 'start' });
    pub.do(pub.room.match.seats[pub.room.match.standing.turn].name, visit(101));
    const legs = page(pub).records.filter(({ feat }) => feat === 'best-leg');
    expect(legs.map(({ detail, value }) => `${detail} in ${value}`)).toEqual(['301 in 6', '101 in 3']);
  });

  test('and the result go back with an undo, unless the season has closed on them', () => {
    const pub = lobby('Ann', 'Bo').play('Bo');
    const before = pub.room.book;
    const undo = { type: 'move', move: { type: 'undo' } };
    expect(leg(pub, 'Ann', 'Bo').do('Ann', undo).room.book).toEqual(before);
    pub.do('Ann', visit(121)).do('Ann', { type: 'close-season' });
    expect([pub.room.book.resultCount, pub.try('Ann', undo)]).toEqual([2, 'illegal-move']);
  });
});

test('merging two regulars adds up their games, and keeps the device that is playing', () => {
  const pub = lobby('Ann', 'Bo').play('Bo');
  const first = lastResult(pub);
  pub.do('Bo', { type: 'free-seat', seatId: 2 }).seat('Phone').play('Phone');
  const second = lastResult(pub);
  pub.do('Ann', { type: 'merge-regulars', regular: 'r3', into: 'r2' });
  expect(table(pub.play('Bo'))).toEqual(['Bo 3/3 WWW', 'Ann 0/3 LLL']);
  expect([pub.room.regulars.at(-1), pub.room.scoreboard.at(-1)]).toMatchObject([
    { id: 'r2', owner: 'Phone' },
    { wins: 3 },
  ]);
  const results = [first, second].map((result) => presentResult(pub.room, result));
  expect(headToHead(results, 'r1', 'r2').map(({ ahead }) => ahead)).toEqual(['r2', 'r2']);
});

test('joint champions who are merged are one champion', () => {
  const pub = lobby('Ann', 'Bo').play('Bo').play('Ann').do('Ann', { type: 'close-season' });
  expect(page(pub).seasons[0].champions).toHaveLength(2);
  pub.do('Ann', { type: 'merge-regulars', regular: 'r2', into: 'r1' });
  expect(page(pub).seasons[0].champions).toEqual([{ regular: 'r1', name: 'Ann' }]);
});

test('a retired regular leaves the table and the party, and keeps their records', () => {
  const pub = lobby('Ann', 'Bo').do('Ann', { type: 'move-seat', seatId: 2, to: 0 });
  leg(pub, 'Bo', 'Ann').do('Ann', { type: 'retire-regular', regular: 'r1' });
  expect([table(pub), pub.room.seats.length, records(pub)['high-finish']]).toEqual([['Ann 0/1 L'], 1, 'Bo 121']);
});
