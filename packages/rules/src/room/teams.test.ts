import { expect, test } from 'vitest';
import { Pub } from '../testing/pub.ts';

function teamed(game, teams, options = {}) {
  const pub = new Pub({ game, options: { throws: 'perfect', order: 'seats', ...options } });
  pub.seat(...['Ann', 'Bo', 'Cy', 'Di'].slice(0, teams.length));
  for (const [seat, team] of teams.entries())
    pub.do('Ann', { type: 'edit-seat', seatId: pub.room.seats[seat].id, options: { team } });
  return pub;
}

test('a game with one team, and Killer for one, are refused with the cause', () => {
  expect(teamed('cricket', [2, 2]).refusalOf('Ann', { type: 'start' })).toMatch('Everyone is in the same team');
  expect(teamed('killer', [null]).refusalOf('Ann', { type: 'start' })).toMatch('Killer needs at least two players');
});

test("a team's win is a win in the book for each of them, and not a draw", () => {
  const pub = teamed('darts', [0, 1, 0], { start: 110 }).do('Ann', { type: 'start' });
  for (const target of ['T20', 'bull']) pub.do('Ann', { type: 'move', move: { type: 'throw', target } });
  pub.do('Ann', { type: 'abandon' });
  expect(pub.room.book.table.filter(({ game }) => game === 'darts').map(({ form }) => form)).toEqual(['W', 'L', 'W']);
});

test('teammates play each other in a contest', () => {
  const pub = teamed('darts', [0, 0, 0]).do('Ann', { type: 'open-contest', format: 'knockout' });
  for (const name of ['Ann', 'Bo', 'Cy']) pub.do(name, { type: 'enter' });
  pub.do('Ann', { type: 'start' });
  expect(pub.room.match.state.players.map(({ team }) => team)).toEqual([undefined, undefined]);
});

test('a skill carries over to a first game of Cricket', () => {
  const pub = teamed('darts', [null]);
  pub.do('Ann', { type: 'edit-seat', seatId: pub.room.seats[0].id, options: { skill: 'pro', start: 301 } });
  expect(pub.do('Ann', { type: 'configure', game: 'cricket' }).room.seats[0].options).toEqual({
    skill: 'pro',
    team: null,
  });
});
