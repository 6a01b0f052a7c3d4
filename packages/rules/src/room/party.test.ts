import { describe, expect, test } from 'vitest';
import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { Pub } from '../testing/pub.ts';
import { coloursOf } from './colours.ts';

const SEVEN = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const lobby = (...names) =>
  new Pub({ options: { start: 101, order: 'seats', throws: 'perfect' }, resources: defaultLexicon() }).seat(...names);
const names = (members) => members.map(({ name }) => name).join(' ');
const lineUp = ({ room }) => `${names(room.seats)} | ${names(room.bench)}`;
const configure = (game, fields = {}) => ({ type: 'configure', game, ...fields });

describe('the bench', () => {
  test('takes those who do not fit, rotates them in, and empties on going back', () => {
    const pub = lobby(...SEVEN).do('Ann', configure('words'));
    expect(lineUp(pub)).toBe('Ann Bo Cy Di | Ed Flo Gus');
    expect(lineUp(pub.play('Ann').do('Ann', { type: 'start' }))).toBe('Di Ed Flo Gus | Ann Bo Cy');
    expect(lineUp(pub.finish('Di').do('Ann', { type: 'abandon' }))).toBe('Gus Ann Bo Cy | Di Ed Flo');
    expect(lineUp(pub.do('Ann', configure('darts')))).toBe('Gus Ann Bo Cy Di Ed Flo | ');
  });

  test('does not rotate after a game that was abandoned, or for someone who has gone home', () => {
    const pub = lobby(...SEVEN.slice(0, 6)).do('Ann', configure('words'));
    expect(lineUp(pub.do('Ann', { type: 'start' }).do('Ann', { type: 'abandon' }))).toBe('Ann Bo Cy Di | Ed Flo');
    expect(lineUp(pub.play('Ann').leave('Ed').do('Ann', { type: 'start' }))).toBe('Bo Cy Di Flo | Ed Ann');
  });

  test('takes bots before people, and a latecomer who waits takes their place', () => {
    const pub = lobby('Ann');
    for (const name of ['B1', 'B2'])
      pub.do('Ann', { type: 'add-bot' }).do('Ann', { type: 'edit-seat', seatId: pub.room.nextSeatId - 1, name });
    expect(lineUp(pub.seat('Bo', 'Cy').do('Ann', configure('words')))).toBe('Ann B1 Bo Cy | B2');
    pub.do('Ann', { type: 'start' }).arrive('Di').do('Di', { type: 'play-next' }).do('Di', { type: 'play-next' });
    expect(lineUp(pub.finish('B1').do('Ann', { type: 'start' }))).toBe('Ann Bo Cy Di | B2 B1');
  });

  test('keeps those whom the host sits out, until they are picked', () => {
    const pub = lobby('Ann', 'Bo', 'Cy').do('Ann', { type: 'sit-out', seatId: 3 });
    expect(pub.try('Bo', { type: 'sit-out', seatId: 1 })).toBe('forbidden');
    expect(lineUp(pub.play('Ann').do('Ann', configure('words')))).toBe('Ann Bo | Cy');
    expect(lineUp(pub.do('Ann', { type: 'play-next', seatId: 3 }))).toBe('Ann Bo Cy | ');
  });

  test('is where `sit` finds someone, and `free-seat` and `remove` take them off it', () => {
    const pub = lobby('Ann', 'Bo', 'Cy', 'Di');
    for (const seatId of [2, 3, 4]) pub.do('Ann', { type: 'sit-out', seatId });
    pub
      .do('Bo', { type: 'sit' })
      .do('Cy', { type: 'free-seat', seatId: 3 })
      .do('Ann', { type: 'remove', person: 'Di' });
    expect([lineUp(pub), pub.room.seats[1].id]).toEqual(['Ann Bo | ', 2]);
  });
});

describe('a room remembers', () => {
  test("each game's options and bot levels, and each regular's handicap", () => {
    const pub = lobby('Ann', 'Bo')
      .do('Ann', { type: 'edit-seat', seatId: 2, options: { start: 301 } })
      .play('Ann');
    pub.do('Ann', { type: 'add-bot', level: 'avg70' }).do('Ann', configure('words', { defaults: { minutes: 10 } }));
    expect(pub.room.options).toMatchObject({ minutes: 10 });
    pub
      .do('Bo', { type: 'free-seat', seatId: 2 })
      .restart()
      .do('Ann', configure('darts', { defaults: { throws: 'steady' } }));
    pub.do('Ann', { type: 'play-next', regular: 'r2' }).do('Ann', { type: 'add-bot' });
    expect(pub.room.options).toMatchObject({ start: 101, throws: 'perfect' });
    expect(pub.room.seats).toMatchObject([
      { options: { start: null } },
      { bot: 'avg70' },
      { owner: 'Bo', options: { start: 301 } },
      { bot: 'avg70' },
    ]);
  });

  test("each regular's colour, whoever else is playing", () => {
    const pub = lobby('Ann', 'Bo', 'Cy').play('Ann');
    for (const seatId of [1, 2]) pub.do('Ann', { type: 'free-seat', seatId });
    pub.seat('Di', 'Ann').do('Ann', { type: 'move-seat', seatId: 4, to: 0 });
    expect(coloursOf(pub.room.seats, pub.room.regulars)).toEqual([3, 2, 0]);
    expect(pub.play('Di').room.regulars.map(({ colour }) => colour)).toEqual([0, 1, 2, 3]);
  });
});

describe('the chalker', () => {
  const total = { type: 'move', move: { type: 'visit', total: 60 } };

  test('scores for everyone at a real board, and for nobody on screen', () => {
    const pub = lobby('Ann', 'Bo')
      .arrive('Cy')
      .do('Ann', { type: 'set-chalker', person: 'Cy' })
      .do('Ann', { type: 'start' });
    expect(pub.try('Cy', { type: 'move', move: { type: 'throw', target: '1' } })).toBe('forbidden');
    pub
      .do('Ann', { type: 'abandon' })
      .do('Ann', { type: 'configure', options: { throws: 'board' } })
      .do('Ann', { type: 'start' });
    expect(pub.do('Cy', total).do('Cy', total).room.match.standing.scores).toEqual([41, 41]);
    expect(pub.try('Bo', { type: 'set-chalker', person: 'Bo' })).toBe('forbidden');
    expect(pub.do('Cy', { type: 'set-chalker', person: null }).try('Cy', total)).toBe('forbidden');
  });
});

test('with the host gone a few seconds, a player can start, and anyone can ask for a rematch', () => {
  const pub = lobby('Ann', 'Bo').arrive('Cy').leave('Ann').wait(1000);
  expect(pub.try('Bo', { type: 'start' })).toBe('forbidden');
  expect(pub.wait(2000).try('Cy', { type: 'start' })).toBe('forbidden');
  pub.do('Bo', { type: 'start' }).finish('Bo').do('Cy', { type: 'ask-rematch' }).do('Cy', { type: 'ask-rematch' });
  expect(names(pub.room.rematchAsks)).toBe('Cy');
  expect(pub.do('Bo', { type: 'start' }).room.rematchAsks).toEqual([]);
});
