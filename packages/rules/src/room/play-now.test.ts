import { expect, test } from 'vitest';
import { Pub } from '../testing/pub.ts';

const SPRINT = { type: 'play-now', game: 'maze', options: { mode: 'sprint', seed: 7 } };
const namesOf = (members) => members.map(({ name }) => name);

test('it seats the sender and those who are here, and the rest come back for the next ordinary game', () => {
  const pub = new Pub().seat('Bo', 'Cy', 'Di').arrive('Ann', 'Watcher').do('Ann', { type: 'add-bot' }).leave('Cy');
  const [, , di, bot] = pub.room.seats;
  pub.do('Di', { type: 'sit-out', seatId: di.id }).do('Ann', SPRINT);
  expect(pub.room).toMatchObject({ phase: 'playing', game: 'maze', options: SPRINT.options });
  expect([namesOf(pub.room.match.seats), namesOf(pub.room.bench)]).toEqual([
    ['Bo', 'Ann'],
    ['Di', 'Cy', bot.name],
  ]);
  pub.finish(null).do('Ann', { type: 'abandon' });
  expect(namesOf(pub.room.seats)).toEqual(['Bo', 'Ann', 'Cy', bot.name]);
});

test('a ninth person waits', () => {
  const pub = new Pub({ game: 'killer' })
    .seat('Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Ann')
    .do('Ann', SPRINT);
  expect([pub.room.seats.length, namesOf(pub.room.bench)]).toEqual([8, ['Ivy']]);
});

test("once the host has gone, a regular can, and so can anyone at the room's own game", () => {
  const darts = new Pub().seat('Ann', 'Bo').play('Ann').arrive('Stranger');
  expect([darts.try('Bo', SPRINT), darts.leave('Ann').try('Bo', SPRINT)]).toEqual(['forbidden', 'forbidden']);
  expect([darts.wait(3000).try('Stranger', SPRINT), darts.try('Bo', SPRINT)]).toEqual(['forbidden', 'ok']);
  expect(namesOf(new Pub({ game: 'maze' }).arrive('Stranger').do('Stranger', SPRINT).room.seats)).toEqual(['Stranger']);
});

test('it disturbs no game, no contest and no room that plays over days', () => {
  const table = () => new Pub().seat('Ann', 'Bo');
  expect(table().do('Ann', { type: 'start' }).try('Ann', SPRINT)).toBe('illegal-move');
  expect(table().do('Ann', { type: 'open-contest', format: 'knockout' }).try('Ann', SPRINT)).toBe('illegal-move');
  const overDays = table().play('Ann').do('Ann', { type: 'set-pace', pace: 'days' }).leave('Ann').wait(60_000);
  expect(overDays.try('Bo', SPRINT)).toBe('forbidden');
});
