import { describe, expect, test } from 'vitest';
import { Pub } from '../testing/pub.ts';
import { checkpointOf, restoreRoom } from './checkpoint.ts';

const KEY = 'k'.repeat(22);
const lobby = (...names) => new Pub({ options: { start: 101, order: 'seats', throws: 'perfect' } }).seat(...names);
const wins = (pub) => pub.room.scoreboard.map(({ name, wins }) => `${name} ${wins}`);

const win = (pub, winner) => pub.play(winner);

function stand(pub, name) {
  return pub.do('Ann', { type: 'free-seat', seatId: pub.room.seats.find((seat) => seat.name === name).id });
}

describe('wins', () => {
  test('stay with someone who sits again under another name', () => {
    const pub = stand(win(lobby('Ann', 'Bo'), 'Bo'), 'Bo').do('Bo', { type: 'sit', name: 'Bob' });
    expect(wins(pub)).toEqual(['Ann 0', 'Bob 1']);
    expect(wins(win(pub, 'Bob'))).toEqual(['Ann 0', 'Bob 2']);
  });

  test('do not pass to a stranger who takes the name', () => {
    const pub = stand(win(lobby('Ann', 'Bo'), 'Bo'), 'Bo').do('Stranger', { type: 'sit', name: 'Bo' });
    expect(wins(win(pub, 'Ann'))).toEqual(['Ann 1', 'Bo 1', 'Bo 0']);
  });

  test('follow a move to another device, seated or not', () => {
    const pub = win(lobby('Ann', 'Bo'), 'Bo').do('Bo', { type: 'offer-handover', key: KEY });
    stand(pub.do('Tablet', { type: 'take-handover', key: KEY }), 'Bo').do('Tablet', { type: 'sit' });
    expect(wins(win(pub, 'Tablet'))).toEqual(['Ann 0', 'Tablet 2']);
  });

  test('are apart for each person on a shared screen, in whatever order they sit again', () => {
    const pub = win(lobby('Ann').do('Ann', { type: 'sit', name: 'Kid' }), 'Kid');
    stand(stand(pub, 'Ann'), 'Kid');
    for (const name of ['Gran', 'Kid', 'Ann']) pub.do('Ann', { type: 'sit', name });
    expect(wins(win(pub, 'Gran'))).toEqual(['Ann 0', 'Kid 1', 'Gran 1']);
  });

  test("go to whoever took a bot's seat, and the bot keeps its own", () => {
    const pub = lobby('Ann').do('Ann', { type: 'add-bot' }).do('Ann', { type: 'edit-seat', seatId: 2, name: 'Bot' });
    pub.do('Ann', { type: 'start' }).do('Ann', { type: 'resign' }).do('Ann', { type: 'start' });
    pub.do('Cy', { type: 'claim', seatId: 2 }).do('Ann', { type: 'answer-claim', person: 'Cy', approve: true });
    expect(wins(pub.do('Ann', { type: 'resign' }))).toEqual(['Ann 0', 'Bot 1', 'Cy 1']);
  });
});

test('a room that counted wins by name keeps them, also for someone who had left', () => {
  const pub = lobby('Ann');
  const scoreboard = [
    ['Barley', 4],
    ['Ann', 2],
    ['Bo', 3],
  ].map(([name, wins]) => ({ name, wins }));
  pub.room = restoreRoom({ room: { ...checkpointOf(pub.room).room, scoreboard } });
  expect(pub.room.regulars.map(({ name, owner }) => [name, owner])).toEqual([
    ['Ann', 'Ann'],
    ['Bo', null],
  ]);
  pub.seat('Bo').do('Ann', { type: 'edit-seat', seatId: 1, name: 'Annie' });
  expect(wins(win(pub, 'Bo'))).toEqual(['Barley 4', 'Annie 2', 'Bo 4']);
});

describe('a regular', () => {
  const shared = () => lobby('Ann', 'Bo').do('Bo', { type: 'sit', name: 'Kid' }).play('Kid').arrive('Phone');
  const approve = { type: 'answer-claim', person: 'Phone', approve: true };
  const owners = (pub) => pub.room.seats.map(({ owner }) => owner);

  test('on a shared screen can take their record to their own phone, and leaves the rest', () => {
    const pub = shared().do('Phone', { type: 'claim-regular', regular: 'r3' }).do('Bo', approve);
    expect([owners(pub), pub.room.claims]).toEqual([['Ann', 'Bo', 'Phone'], []]);
    expect(wins(pub.play('Kid'))).toEqual(['Ann 0', 'Bo 0', 'Kid 2']);
  });

  test('who is not seated can be claimed from a new device, but not while they are here', () => {
    const pub = stand(shared(), 'Bo').do('Phone', { type: 'claim-regular', regular: 'r2' });
    expect(pub.try('Ann', approve)).toBe('illegal-move');
    pub.leave('Bo').do('Ann', approve).do('Phone', { type: 'sit', name: 'Bo' });
    expect(pub.room.seats.at(-1).regular).toBe('r2');
  });

  test('is one of 200 at most, until the host retires one', () => {
    const pub = lobby('Ann');
    for (let guest = 1; guest < 200; guest++) stand(pub.seat(`G${guest}`).play('Ann'), `G${guest}`);
    expect([pub.room.regulars.length, pub.try('New', { type: 'sit' }), pub.try('G7', { type: 'sit' })]).toEqual([
      200,
      'illegal-move',
      'ok',
    ]);
    pub.do('Ann', { type: 'retire-regular', regular: 'r2' }).do('New', { type: 'sit' });
  });
});
