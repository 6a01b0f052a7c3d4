import { describe, expect, test } from 'vitest';
import { findGame } from '../catalog.ts';
import { Pub } from '../testing/pub.ts';
import { entryRefusal, knock } from './admission.ts';
import { loggedGame } from './logged-game.ts';
import { summarise } from './summary.ts';
import { redactEvents, viewRoom } from './view.ts';
import { botOnTurn } from './wake.ts';

const KEY = 'k'.repeat(23).concat('y');
const lobby = (...names) => new Pub({ options: { start: 101, order: 'seats', throws: 'perfect' } }).seat(...names);
const playing = (...names) => lobby(...names).do('Ann', { type: 'start' });
const names = (pub) => pub.room.seats.map((seat) => seat.name);
const owners = (pub) => pub.room.seats.map((seat) => seat.owner);
const dart = (target, extra = {}) => ({ type: 'move', move: { type: 'throw', target }, ...extra });
const checkOut = (pub, name) => pub.do(name, dart('T17')).do(name, dart('bull'));

describe('seats', () => {
  test('sitting twice takes one seat, and a new name takes another', () => {
    const pub = lobby('Ann').do('Ann', { type: 'sit' }).do('Ann', { type: 'sit', name: 'ann' });
    expect(names(pub)).toEqual(['Ann']);
    expect(owners(pub.do('Ann', { type: 'sit', name: 'Kid' }))).toEqual(['Ann', 'Ann']);
  });

  test('a name that is taken gets a number, once', () => {
    const pub = lobby('Ann').do('Bo', { type: 'sit', name: 'Ann' }).do('Bo', { type: 'sit', name: 'Ann' });
    expect(names(pub)).toEqual(['Ann', 'Ann 2']);
  });

  test('there are eight, and none is free during a game', () => {
    expect(lobby('Ann', ...'BCDEFGH').try('Zed', { type: 'sit' })).toBe('illegal-move');
    const pub = playing('Ann');
    expect(pub.try('Bo', { type: 'sit' })).toBe('illegal-move');
    checkOut(pub, 'Ann').do('Bo', { type: 'sit' });
    expect(summarise(pub.room, findGame).players).toEqual([
      { name: 'Ann', score: 0 },
      { name: 'Bo', score: 101 },
    ]);
  });

  test('the host adds, reorders and frees them; others touch only their own', () => {
    const pub = lobby('Ann', 'Bo').do('Ann', { type: 'add-bot' }).do('Ann', { type: 'move-seat', seatId: 3, to: 0 });
    expect(owners(pub)).toEqual([null, 'Ann', 'Bo']);
    expect(pub.try('Bo', { type: 'free-seat', seatId: 3 })).toBe('forbidden');
    expect(pub.try('Bo', { type: 'edit-seat', seatId: 1, name: 'Loser' })).toBe('forbidden');
    expect(pub.try('Ann', { type: 'add-bot', level: 'godlike' })).toBe('invalid');
    pub.do('Bo', { type: 'edit-seat', seatId: 2, name: 'Bob' }).do('Ann', { type: 'free-seat', seatId: 3 });
    expect(names(pub)).toEqual(['Ann', 'Bob']);
  });
});

describe('the host', () => {
  test.each([
    { type: 'start' },
    { type: 'abandon' },
    { type: 'configure', options: {} },
    { type: 'set-timer', turnSeconds: 30 },
    { type: 'add-bot' },
    { type: 'move-seat', seatId: 2, to: 0 },
    { type: 'lock', locked: true },
    { type: 'list', listed: true },
    { type: 'mute', person: 'Ann', muted: true },
    { type: 'remove', person: 'Ann' },
    { type: 'readmit', person: 'Ann' },
  ])('alone may $type', (command) => {
    expect(lobby('Ann', 'Bo').try('Bo', command)).toBe('forbidden');
  });

  test('keeps the role for two minutes away, then it goes to someone seated, and comes back', () => {
    const pub = lobby('Ann').arrive('Watcher').seat('Bo').wait(5000).leave('Ann');
    expect(pub.wait(119_999).room.host).toBe('Ann');
    expect(pub.wait(1).room.host).toBe('Bo');
    expect(pub.try('Bo', { type: 'remove', person: 'Ann' })).toBe('forbidden');
    expect(pub.arrive('Ann').room.host).toBe('Ann');
  });

  test('never loses it to a spectator', () => {
    expect(lobby('Ann').arrive('Watcher').leave('Ann').wait(600_000).room.host).toBe('Ann');
  });

  test('changes one option and keeps the rest', () => {
    const pub = lobby('Ann').do('Ann', { type: 'configure', options: { start: 301 } });
    expect(pub.try('Ann', { type: 'configure', options: { start: 3 } })).toBe('invalid');
    expect(pub.room.options).toMatchObject({ start: 301, throws: 'perfect' });
  });

  test('locks out newcomers, but not those who were in', () => {
    const pub = lobby('Ann', 'Bo').arrive('Cy').leave('Bo').do('Ann', { type: 'lock', locked: true });
    const isBarred = (name, key?) => entryRefusal(pub.room, name, key && { key, context: pub.context }) !== null;
    expect(['Bo', 'Cy', 'Di'].map((name) => isBarred(name))).toEqual([false, false, true]);
    pub.do('Ann', { type: 'offer-handover', key: KEY });
    expect([isBarred('Di', KEY), isBarred('Di', 'guess')]).toEqual([false, true]);
  });

  test('mutes and removes spectators and players; a bot finishes for a removed player', () => {
    const pub = playing('Ann', 'Bo').arrive('Cy').do('Ann', { type: 'mute', person: 'Cy', muted: true });
    expect(pub.try('Cy', { type: 'chat', text: 'hi' })).toBe('forbidden');
    expect(pub.try('Cy', { type: 'react', reaction: 'clap' })).toBe('forbidden');
    pub.do('Ann', { type: 'mute', person: 'Cy', muted: false }).do('Cy', { type: 'chat', text: 'hi' });
    pub.do('Ann', { type: 'remove', person: 'Bo' });
    expect(pub.room.seats[1]).toMatchObject({ owner: null, bot: expect.any(String) });
    expect(entryRefusal(pub.room, 'Bo')?.error.code).toBe('forbidden');
    pub.do('Ann', { type: 'readmit', person: 'Bo' });
    expect(entryRefusal(pub.room, 'Bo')).toBeNull();
  });
});

describe('a locked room', () => {
  const locked = () => lobby('Ann', 'Bo').do('Ann', { type: 'lock', locked: true });
  const knockAs = (pub, name) => knock(pub.room, { id: name, name });

  test('opens to someone who is let back in', () => {
    const pub = lobby('Ann', 'Bo').do('Ann', { type: 'remove', person: 'Bo' });
    pub.append([{ type: 'room.locked', guestList: ['Ann'] }]);
    expect(entryRefusal(pub.do('Ann', { type: 'readmit', person: 'Bo' }).room, 'Bo')).toBeNull();
  });

  test('opens to someone who knocks, once the host agrees', () => {
    const pub = locked();
    pub.append(knockAs(pub, 'TV'));
    expect([knockAs(pub, 'TV'), knockAs(pub, 'Bo')]).toEqual([[], []]);
    expect(entryRefusal(pub.room, 'TV')).not.toBeNull();
    pub.do('Ann', { type: 'readmit', person: 'TV' });
    expect([entryRefusal(pub.room, 'TV'), pub.room.knocks]).toEqual([null, []]);
  });

  test('takes only so many knocks', () => {
    const pub = locked();
    for (let stranger = 0; stranger < 20; stranger++) pub.append(knockAs(pub, `${stranger}`));
    expect(pub.room.knocks).toHaveLength(8);
  });
});

describe("a removed player's seat", () => {
  const removed = () => playing('Ann', 'Bob').do('Ann', { type: 'remove', person: 'Bob' });

  test.each([
    ['finished', (pub) => checkOut(pub, 'Ann')],
    ['abandoned', (pub) => pub.do('Ann', { type: 'abandon' })],
  ])('has a bot with its own name until the game is %s, and then they can return as themselves', (_, end) => {
    const pub = removed();
    expect(names(pub)).toEqual(['Ann', 'Barley']);
    expect(names(end(pub))).toEqual(['Ann']);
    expect(names(pub.do('Ann', { type: 'readmit', person: 'Bob' }).seat('Bob'))).toEqual(['Ann', 'Bob']);
  });

  test('earns them no win', () => {
    expect(removed().do('Ann', { type: 'resign' }).room.scoreboard).toMatchObject([
      { name: 'Ann', wins: 0 },
      { name: 'Barley', wins: 1 },
    ]);
  });

  test('stays with a latecomer who takes it, and the record names all three', () => {
    const pub = removed().do('Ann', dart('1')).do('Cy', { type: 'claim', seatId: 2 });
    pub.do('Ann', { type: 'answer-claim', person: 'Cy', approve: true }).do('Ann', { type: 'resign' });
    expect(names(pub)).toEqual(['Ann', 'Cy']);
    const logged = pub.entries.flatMap(({ events }) => events);
    expect(loggedGame(pub.room.match, logged)?.started.players[1]).toMatchObject({
      name: 'Cy',
      bot: null,
      earlier: [
        { name: 'Bob', bot: null, until: 1 },
        { name: 'Barley', bot: expect.any(String), until: 2 },
      ],
    });
  });
});

describe('a command', () => {
  test.each([
    { type: 'abandon' },
    { type: 'resign' },
    { type: 'stand-in', seatId: 2 },
    { type: 'set-timer', turnSeconds: 5 },
  ])('to $type is not applied to a later game', (command) => {
    const pub = playing('Ann', 'Bo');
    const after = pub.room.seq;
    checkOut(pub, 'Ann').do('Ann', { type: 'start' }).leave('Bo');
    expect(pub.try('Ann', { ...command, after })).toBe('stale');
    pub.do('Ann', { ...command, after: pub.room.seq });
  });

  test('to start is not applied to a later lobby, but chat always holds', () => {
    const pub = lobby('Ann');
    const after = pub.room.seq;
    pub.do('Ann', { type: 'start' }).do('Ann', { type: 'abandon' });
    expect(pub.try('Ann', { type: 'start', after })).toBe('stale');
    pub.do('Ann', { type: 'chat', text: 'hi', after });
  });
});

describe('play', () => {
  test('the first player back to an empty table gets a whole turn', () => {
    const pub = playing('Ann', 'Bo').do('Ann', { type: 'set-timer', turnSeconds: 30 });
    pub.leave('Ann').leave('Bo').wait(600_000).arrive('Ann');
    expect(pub.wait(29_999).room.match?.standing.turn).toBe(0);
    expect(pub.wait(1).room.match?.standing.turn).toBe(1);
  });

  test("a bot's score is never the room's best", () => {
    const pub = new Pub({ game: 'maze', options: { mode: 'race' } }).seat('Ann');
    pub.do('Ann', { type: 'add-bot' }).do('Ann', { type: 'start' }).wait(8000).do('Ann', { type: 'resign' });
    const [own, bots] = pub.wait(3_600_000).room.match?.standing.scores ?? [];
    expect(bots).toBeGreaterThan(own);
    expect(pub.room.highScores).toEqual([{ game: 'maze', category: 'race', score: own, names: ['Ann'] }]);
  });

  test('refuses moves that are not yours to make, and changes nothing', () => {
    expect(lobby('Ann').try('Ann', dart('20'))).toBe('illegal-move');
    const pub = playing('Ann', 'Bo');
    const before = pub.room;
    expect(pub.try('Bo', dart('20'))).toBe('not-your-turn');
    expect(pub.try('Bo', dart('20', { seat: 0 }))).toBe('forbidden');
    expect(pub.try('Cy', dart('20'))).toBe('forbidden');
    expect(pub.try('Ann', { type: 'move', move: { type: 'juggle' } })).toBe('invalid');
    expect(pub.room).toBe(before);
  });

  test('a move goes stale with play, but not with chat', () => {
    const pub = playing('Ann');
    const after = pub.room.seq;
    pub.do('Bo', { type: 'chat', text: 'go on' }).do('Ann', dart('1', { after }));
    expect(pub.try('Ann', dart('1', { after }))).toBe('stale');
  });

  test('a shared screen moves for whichever of its seats is on turn', () => {
    const pub = lobby('Ann').do('Ann', { type: 'sit', name: 'Kid' }).do('Ann', { type: 'start' });
    for (const target of ['1', '1', '1', '20']) pub.do('Ann', dart(target));
    expect(pub.room.match?.standing.scores).toEqual([98, 81]);
  });

  test('the timer covers a whole turn, and waits while nobody is at the table', () => {
    const pub = playing('Ann', 'Bo').wait(90_000).do('Ann', { type: 'set-timer', turnSeconds: 30 });
    expect(pub.wait(20_000).do('Ann', dart('1')).wait(9999).room.match?.standing.turn).toBe(0);
    expect(pub.wait(1).room.match?.standing.turn).toBe(1);
    const { seq } = pub.room;
    expect(pub.leave('Ann').leave('Bo').wait(600_000).room.seq).toBe(seq);
  });

  test('a bot stands in only for the absent, until they return', () => {
    const pub = playing('Ann', 'Bo');
    const standIn = { type: 'stand-in', seatId: 1 };
    expect(pub.try('Bo', standIn)).toBe('illegal-move');
    expect(pub.leave('Ann').try('Cy', standIn)).toBe('forbidden');
    expect(botOnTurn(pub.do('Bo', standIn).room)).toMatchObject({ seat: 0 });
    expect(botOnTurn(pub.arrive('Ann').room)).toBeNull();
  });

  test('wins add up over rematches, follow a new name, and an abandoned game counts for nobody', () => {
    const pub = checkOut(playing('Ann', 'Bo'), 'Ann');
    expect(pub.room).toMatchObject({ phase: 'finished', savedGame: pub.room.match?.id });
    pub.do('Ann', { type: 'start' }).do('Ann', { type: 'resign' });
    const { savedGame } = pub.room;
    pub
      .do('Bo', { type: 'edit-seat', seatId: 2, name: 'Bob' })
      .do('Ann', { type: 'start' })
      .do('Ann', { type: 'abandon' });
    expect(pub.room).toMatchObject({ phase: 'lobby', savedGame });
    expect(pub.room.scoreboard).toEqual([
      { regular: 'r1', name: 'Ann', wins: 1 },
      { regular: 'r2', name: 'Bob', wins: 1 },
    ]);
  });

  test('chat keeps its last hundred lines', () => {
    const pub = lobby();
    for (let line = 1; line <= 105; line++) pub.do('Cy', { type: 'chat', text: `${line}` });
    expect([pub.room.chat.length, pub.room.chat[0]?.text]).toEqual([100, '6']);
  });
});

describe('changing hands', () => {
  const take = { type: 'take-handover', key: KEY };

  test('a private link moves seats and roles, once', () => {
    const pub = playing('Ann', 'Bo').do('Ann', { type: 'offer-handover', key: KEY });
    expect(viewRoom(pub.room, [0], findGame).handovers).toEqual([]);
    expect(redactEvents(pub.room, pub.entries.at(-1)?.events, [0], findGame)).toEqual([]);
    expect(pub.do('Tablet', take).room).toMatchObject({ host: 'Tablet', creator: 'Tablet' });
    expect([pub.try('Thief', take), pub.try('Ann', dart('1')), pub.try('Tablet', dart('1'))]).toEqual([
      'not-found',
      'forbidden',
      'ok',
    ]);
  });

  test('a link for a seat that has been freed is refused', () => {
    const pub = lobby('Ann', 'Bo').do('Bo', { type: 'offer-handover', key: KEY });
    expect(pub.do('Ann', { type: 'free-seat', seatId: 2 }).try('Tablet', take)).toBe('not-found');
  });

  test("the old device stays muted, and can't speak under the seat's name", () => {
    const pub = lobby('Ann', 'Bo').do('Bo', { type: 'offer-handover', key: KEY });
    pub.do('Ann', { type: 'mute', person: 'Bo', muted: true }).do('Tablet', take);
    expect(pub.room.muted).toEqual(['Bo', 'Tablet']);
    pub.do('Ann', { type: 'mute', person: 'Bo', muted: false }).do('Bo', { type: 'chat', text: 'hi' });
    expect(pub.room.chat[0]?.person.name).toBe('Bo 2');
  });

  test('a claim outlasts a refresh, but not its maker', () => {
    const pub = playing('Ann', 'Bo').leave('Bo').arrive('Safari').do('Safari', { type: 'claim', seatId: 2 });
    expect(pub.leave('Safari').wait(2000).arrive('Safari').wait(60_000).room.claims).toHaveLength(1);
    expect(pub.leave('Safari').wait(3000).room.claims).toEqual([]);
  });

  test('the link expires', () => {
    expect(lobby('Ann').do('Ann', { type: 'offer-handover', key: KEY }).wait(600_000).try('Tablet', take)).toBe(
      'not-found',
    );
  });

  test('"That\'s me" needs an absent owner and another player', () => {
    const pub = playing('Ann', 'Bo', 'Cy');
    const approve = { type: 'answer-claim', person: 'Safari', approve: true };
    expect(pub.try('Safari', { type: 'claim', seatId: 2 })).toBe('forbidden');
    pub.leave('Bo').do('Safari', { type: 'claim', seatId: 2 });
    expect([pub.try('Safari', approve), pub.try('Watcher', approve)]).toEqual(['forbidden', 'forbidden']);
    expect(pub.arrive('Bo').try('Cy', approve)).toBe('illegal-move');
    pub.leave('Bo').do('Cy', approve);
    expect([owners(pub), names(pub), pub.room.claims]).toEqual([['Ann', 'Safari', 'Cy'], ['Ann', 'Bo', 'Cy'], []]);
  });

  test("a latecomer gets a bot's seat only from the host", () => {
    const pub = lobby('Ann', 'Bo').do('Ann', { type: 'add-bot' }).do('Ann', { type: 'start' });
    const answer = (person, approve) => ({ type: 'answer-claim', person, approve });
    for (const name of ['Cy', 'Di', 'Ed']) pub.do(name, { type: 'claim', seatId: 3 });
    expect(pub.try('Bo', answer('Cy', true))).toBe('forbidden');
    pub.do('Ann', answer('Ed', false)).do('Ann', answer('Cy', true));
    expect(pub.room.match?.seats[2]).toMatchObject({ owner: 'Cy', name: 'Cy', bot: null });
    expect(pub.room.claims).toEqual([]);
  });
});

test('undoing the winning dart reopens the game and takes the win back', () => {
  const pub = new Pub({ options: { start: 101, order: 'seats', throws: 'board' } })
    .seat('Ann', 'Bo')
    .do('Ann', { type: 'start' });
  const [finish, undo] = [{ type: 'visit', total: 101 }, { type: 'undo' }].map((move) => ({ type: 'move', move }));
  const wins = () => pub.room.scoreboard.map((row) => row.wins);
  pub.do('Ann', finish).do('Bo', undo);
  expect([pub.room.phase, wins()]).toEqual(['playing', [0, 0]]);
  expect(pub.room).toMatchObject({ savedGame: null, finishedGames: [] });
  pub.do('Ann', finish).do('Cy', { type: 'sit' });
  expect([pub.try('Bo', undo), wins()]).toEqual(['illegal-move', [1, 0]]);
});
