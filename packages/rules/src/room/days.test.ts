import { describe, expect, test } from 'vitest';
import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { findGame } from '../catalog.ts';
import { Pub } from '../testing/pub.ts';
import { checkpointOf } from './checkpoint.ts';
import { loggedGame } from './logged-game.ts';
import { noticesOf } from './notices.ts';
import { redactEvents, viewRoom } from './view.ts';
import { dueAt } from './wake.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const START = { type: 'start' };
const PASS = { type: 'move', move: { type: 'pass' } };
const VISIT = { type: 'move', move: { type: 'visit', total: 26 } };
const KEYS = { p256dh: 'B'.repeat(87), auth: 'a'.repeat(22) };
const subscribe = (name) => ({
  type: 'subscribe',
  subscription: { endpoint: `https://push.test/${name}`, keys: KEYS },
});
const turn = (pub) => pub.room.match.standing.turn;

function overDays(turnSeconds, ...names) {
  const pub = new Pub({ options: { order: 'seats', throws: 'board' } }).seat(...names);
  return pub.do('Ann', { type: 'set-pace', pace: 'days' }).do('Ann', { type: 'set-timer', turnSeconds });
}

/** Every nudge so far, as "kind person". */
const nudges = (pub) =>
  pub.entries
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'room.nudged')
    .map(({ kind, people }) => `${kind} ${people}`);

describe('over days', () => {
  test('the timer runs with nobody there, and a third miss in a row resigns', () => {
    const pub = overDays(86_400, 'Ann', 'Bo').do('Ann', START).leave('Ann').leave('Bo');
    expect(dueAt(pub.room, pub.context)).toBe(DAY);
    pub
      .wait(3 * DAY)
      .arrive('Bo')
      .do('Bo', VISIT)
      .leave('Bo');
    expect(pub.room.match.missed).toEqual([2, 0]);
    expect(pub.wait(DAY).room.match.standing).toMatchObject({ winners: [1], resigned: [0] });
    expect([dueAt(pub.room, pub.context), pub.room.host]).toEqual([null, 'Ann']);
    pub.arrive('Ann', 'Bo').do('Bo', START);
  });

  test('nobody plays for the absent, and their seat can be claimed only after three days of waiting for them', () => {
    const pub = overDays(null, 'Ann', 'Bo')
      .do('Ann', START)
      .leave('Bo')
      .arrive('Cy')
      .wait(5 * DAY);
    const claim = { type: 'claim', seatId: 2 };
    expect([pub.try('Ann', { type: 'stand-in', seatId: 2 }), pub.try('Cy', claim)]).toEqual(['forbidden', 'forbidden']);
    expect(
      pub
        .do('Ann', VISIT)
        .wait(3 * DAY - 1)
        .try('Cy', claim),
    ).toBe('forbidden');
    pub.wait(1).do('Cy', claim).do('Ann', { type: 'answer-claim', person: 'Cy', approve: true });
  });

  test.each(['days', 'live'])('a bot that its server keeps waiting does not lose its turn, at the pace %s', (pace) => {
    const pub = overDays(5, 'Ann').do('Ann', { type: 'set-pace', pace }).do('Ann', { type: 'add-bot' });
    expect(turn(pub.do('Ann', START).wait(HOUR))).toBe(1);
    expect(pub.room.match.standing.turnNumber).toBe(2);
  });

  test('a table of bots alone is never due', () => {
    const pub = overDays(86_400, 'Ann')
      .do('Ann', { type: 'add-bot' })
      .do('Ann', { type: 'add-bot' })
      .do('Ann', START)
      .do('Ann', VISIT);
    expect(dueAt(pub.room, pub.context)).toBe(0);
    expect(dueAt(pub.do('Ann', { type: 'resign' }).room, pub.context)).toBeNull();
  });

  test.each(['darts', 'words'])('the host starts a game of %s against an open seat, whatever the draw', (game) => {
    for (let seed = 1; seed <= 8; seed++) {
      const pub = new Pub({ game, seed, resources: defaultLexicon() }).seat('Ann');
      pub.do('Ann', { type: 'open-seat' }).do('Ann', START);
      expect([turn(pub), pub.room.match.state.options.order]).toEqual([0, 'seats']);
      expect(pub.room.options.order).not.toBe('seats');
    }
  });

  test('an open seat waits, untimed, for whoever comes, and the record names them alone', () => {
    const pub = overDays(3600, 'Ann')
      .do('Ann', { type: 'open-seat' })
      .do('Ann', START)
      .do('Ann', VISIT)
      .wait(9 * DAY);
    expect([turn(pub), dueAt(pub.room, pub.context)]).toEqual([1, null]);
    pub.arrive('Bo', 'Cy').do('Bo', { type: 'sit' });
    expect([pub.try('Cy', { type: 'sit' }), turn(pub.wait(HOUR - 1)), turn(pub.do('Bo', VISIT))]).toEqual([
      'illegal-move',
      1,
      0,
    ]);
    const { players } = loggedGame(
      pub.room.match,
      pub.entries.flatMap(({ events }) => events),
    ).started;
    expect(players[1]).toEqual({ name: 'Bo', bot: null, options: expect.anything() });
  });

  test("a live game can go over and back: its stand-in leaves, and its players' clocks stand still meanwhile", () => {
    const pub = new Pub({ game: 'words', options: { order: 'seats', minutes: 5 }, resources: defaultLexicon() }).seat(
      'Ann',
      'Bo',
    );
    pub
      .do('Ann', START)
      .wait(10_000)
      .leave('Bo')
      .do('Ann', { type: 'stand-in', seatId: 2 })
      .do('Ann', { type: 'set-pace', pace: 'days' });
    expect(pub.room.seats[1].bot).toBeNull();
    pub
      .wait(DAY)
      .do('Ann', PASS)
      .wait(DAY)
      .do('Ann', { type: 'set-pace', pace: 'live' })
      .arrive('Bo')
      .wait(3000)
      .do('Bo', PASS);
    expect(pub.room.match.state.players.map(({ used }) => used)).toEqual([10_000, 3000]);
  });
});

describe('a nudge', () => {
  const subscribed = (turnSeconds) =>
    overDays(turnSeconds, 'Ann', 'Bo').do('Ann', subscribe('ann')).do('Bo', subscribe('bo'));

  test('comes once when the turn does, once more before the deadline, and at the end', () => {
    const pub = subscribed(86_400)
      .leave('Bo')
      .wait(1)
      .do('Ann', START)
      .do('Ann', VISIT)
      .wait(18 * HOUR - 1);
    expect(nudges(pub)).toEqual(['turn Bo']);
    expect(nudges(pub.wait(5 * HOUR))).toEqual(['turn Bo', 'reminder Bo']);
    pub.do('Ann', { type: 'resign' });
    expect(noticesOf(pub.room, pub.entries.at(-1).events, pub.now, findGame)).toMatchObject([
      {
        kind: 'end',
        title: 'Darts with Ann',
        body: expect.stringContaining('You win!'),
        subscription: { person: 'Bo' },
      },
    ]);
  });

  test('does not come to someone who is looking, until they have been gone a moment', () => {
    const pub = subscribed(null).do('Ann', START).wait(HOUR).leave('Ann').wait(9999);
    expect(nudges(pub)).toEqual([]);
    expect(nudges(pub.wait(DAY))).toEqual(['turn Ann']);
  });

  test('tells whoever becomes next in a contest', () => {
    const pub = overDays(null, 'Ann').do('Ann', { type: 'open-contest', format: 'round-robin' });
    for (const name of ['Ann', 'Bo', 'Cy', 'Di']) pub.do(name, { type: 'enter' }).do(name, subscribe(name)).leave(name);
    const waiting = pub.do('Ann', START).room.bench.map(({ name }) => name);
    expect(nudges(pub).map((nudge) => nudge.split(/[ ,]/).sort())).toEqual([[...waiting, 'next'].sort()]);
  });

  test('calls the regulars at most once an hour', () => {
    const pub = subscribed(null).do('Cy', subscribe('cy')).leave('Bo').wait(1);
    const call = { type: 'call-regulars' };
    expect([
      pub.try('Cy', call),
      pub.try('Ann', call),
      pub.wait(HOUR - 1).try('Ann', call),
      pub.wait(1).try('Ann', call),
    ]).toEqual(['forbidden', 'ok', 'illegal-move', 'ok']);
    expect(nudges(pub)).toEqual(['call Bo', 'call Bo']);
  });
});

describe('subscriptions', () => {
  const endpoints = (pub) => pub.room.subscriptions.map(({ endpoint }) => endpoint.split('/').at(-1));

  test('are five a person at most, at accepted addresses, and go with their owner', () => {
    const pub = overDays(null, 'Ann', 'Bo').do('Ann', subscribe('ann'));
    for (const name of '1234566') pub.do('Bo', subscribe(name));
    expect(endpoints(pub.do('Bo', { type: 'unsubscribe', endpoint: 'https://push.test/3' }))).toEqual([
      'ann',
      '2',
      '4',
      '5',
      '6',
    ]);
    expect(
      pub.try('Bo', { type: 'subscribe', subscription: { endpoint: 'https://elsewhere.test/', keys: KEYS } }),
    ).toBe('invalid');
    expect(endpoints(pub.do('Ann', { type: 'remove', person: 'Bo' }).restart())).toEqual(['ann']);
  });

  test('are stored, and never sent', () => {
    const pub = overDays(null, 'Ann').do('Ann', subscribe('ann')).do('Ann', START).leave('Ann').wait(DAY);
    const sent = [
      viewRoom(pub.room, [0], findGame),
      ...pub.entries.map(({ events }) => redactEvents(pub.room, events, [0], findGame)),
    ];
    expect(JSON.stringify(checkpointOf(pub.room))).toContain('push.test');
    expect(JSON.stringify(sent)).not.toMatch(/push\.test|aaaaaa|nudged/);
  });
});
