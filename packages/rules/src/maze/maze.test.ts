import { describe, expect, test } from 'vitest';
import { findGame } from '../catalog.ts';
import { pick, seededRandom } from '../random.ts';
import { isRoomEvent, isStart } from '../room/events.ts';
import { applyEntry } from '../room/server-fold.ts';
import { summarise } from '../room/summary.ts';
import { parseSavedGame, readRecord, writeSavedGame } from '../saved-game.ts';
import { playOut } from '../testing/bot-game.ts';
import { Pub } from '../testing/pub.ts';
import { maze } from './maze.ts';
import { Predictor, replayFrame } from './predictor.ts';
import { actorOf, DIRECTIONS } from './sim/index.ts';
import { countdownLeft, isAlone, TICK_MS, tickAt } from './state.ts';

const started = (names, options = {}) => new Pub({ game: 'maze', options }).seat(...names).do('Ann', { type: 'start' });
const underWay = (...names) => started(names).wait(4000);
const stateOf = (pub) => pub.room.match.state;
const tickOf = (pub) => stateOf(pub).world.tick;
const move = (type, fields = {}) => ({ type: 'move', move: { type, ...fields } });
const lastEvent = (pub) => pub.entries.at(-1).events[0];

describe("the server's clock", () => {
  test('counts down for three seconds, then confirms sixty ticks a second in ten advances', () => {
    const pub = started(['Ann']);
    expect([countdownLeft(stateOf(pub), 0), tickOf(pub.wait(3000))]).toEqual([3000, 0]);
    const { seq } = pub.room;
    expect([tickOf(pub.wait(1010)), pub.room.seq - seq]).toEqual([60, 10]);
  });

  test('is not moved by any amount of steering', () => {
    const pub = underWay('Ann');
    const { world } = stateOf(pub);
    for (let tick = 0; tick < 1000; tick++) pub.do('Ann', move('steer', { direction: 'left', tick }));
    expect(stateOf(pub).world).toBe(world);
    expect(stateOf(pub).pending.length).toBeLessThan(50);
  });

  test.each([
    [-100, 1],
    [0, 1],
    [5, 5],
    [1e12, 45],
  ])('puts a steer stamped %i ticks ahead at %i', (asked, given) => {
    const pub = underWay('Ann');
    pub.do('Ann', move('steer', { direction: 'up', tick: tickOf(pub) + asked }));
    expect(lastEvent(pub).tick - tickOf(pub)).toBe(given);
  });

  test('shows no seed more than a second early, and sends a new one twice a second', () => {
    const pub = underWay('Ann');
    for (let look = 0; look < 10; look++) {
      const lead = stateOf(pub.wait(100)).seededAt - tickOf(pub);
      expect(lead).toBeLessThanOrEqual(60);
      expect(lead).toBeGreaterThan(0);
    }
  });

  test('goes on from the confirmed tick after a gap, with its steers kept', () => {
    const pub = underWay('Ann').do('Ann', move('steer', { direction: 'up' }));
    const { world, pending } = stateOf(pub);
    pub.now += 5000;
    expect(stateOf(pub.wait(0))).toMatchObject({ world, pending, clock: { tick: world.tick, time: pub.now + 3000 } });
  });
});

describe('coming and going', () => {
  test('a bot steers for someone who is away, until they are back', () => {
    const pub = underWay('Ann', 'Bo');
    expect(stateOf(pub.leave('Bo').wait(200)).autopilot).toEqual([false, true]);
    expect(stateOf(pub.arrive('Bo').wait(200)).autopilot).toEqual([false, false]);
  });

  test('with nobody left the game pauses, and it counts down when someone returns', () => {
    const pub = underWay('Ann').arrive('Watcher').leave('Ann');
    const tick = tickOf(pub);
    expect(stateOf(pub.wait(60_000))).toMatchObject({ paused: 'empty', world: { tick } });
    expect(countdownLeft(stateOf(pub.arrive('Ann')), pub.now)).toBe(3000);
  });

  test('someone playing alone can pause for as long as they like, and resign while paused', () => {
    const pub = underWay('Ann').do('Ann', move('pause'));
    const tick = tickOf(pub);
    expect(tickOf(pub.wait(60_000))).toBe(tick);
    expect(tickOf(pub.do('Ann', move('resume')).wait(3110))).toBe(tick + 6);
    expect(pub.do('Ann', move('pause')).do('Ann', { type: 'resign' }).room.phase).toBe('finished');
  });

  test("nobody steers another's seat, and a hunt needs two", () => {
    const lone = new Pub({ game: 'maze', options: { mode: 'hunt' } }).seat('Ann');
    expect(summarise(lone.room, findGame).players).toEqual([{ name: 'Ann', score: 0 }]);
    expect(underWay('Ann', 'Bo').try('Bo', { ...move('steer', { direction: 'up' }), seat: 0 })).toBe('forbidden');
    expect(lone.try('Ann', { type: 'start' })).toBe('illegal-move');
  });
});

describe('someone who has resigned', () => {
  const afterBoResigns = () => underWay('Ann', 'Bo').do('Bo', { type: 'resign' }).wait(200);

  test('does not stop the last player pausing, and cannot pause, resume or resign again', () => {
    const pub = afterBoResigns();
    expect([isAlone(stateOf(pub)), pub.try('Bo', move('pause'))]).toEqual([true, 'illegal-move']);
    expect(pub.do('Ann', move('pause')).try('Bo', move('resume'))).toBe('illegal-move');
    expect(pub.try('Bo', { type: 'resign' })).toBe('illegal-move');
  });

  test('does not keep the game going while the last player is away', () => {
    const pub = afterBoResigns().leave('Ann');
    const tick = tickOf(pub);
    expect(stateOf(pub.wait(5000))).toMatchObject({ paused: 'empty', autopilot: [false, false], world: { tick } });
    expect(stateOf(pub.arrive('Ann')).paused).toBe(null);
  });

  test('does not leave the bots in their pause', () => {
    const pub = new Pub({ game: 'maze' }).seat('Ann').do('Ann', { type: 'add-bot' }).do('Ann', { type: 'start' });
    const tick = tickOf(pub.wait(4000).do('Ann', move('pause')).do('Ann', { type: 'resign' }));
    expect([tickOf(pub.wait(3000)), tickOf(pub.wait(120))]).toEqual([tick, tick + 6]);
  });
});

describe('someone alone who reports what they have seen', () => {
  /** Reports ten times a second, a little ahead of the server, as a browser does. */
  function report(pub, times) {
    for (let time = 0; time < times; time++) {
      pub.wait(100).do('Ann', move('seen', { tick: Math.floor(tickAt(stateOf(pub), pub.now + 30)) }));
    }
    return pub;
  }

  test('plays at the speed of the clock, whatever tick they name', () => {
    const pub = report(started(['Ann']), 40);
    expect(tickOf(pub)).toBe(60);
    expect(tickOf(pub.wait(100).do('Ann', move('seen', { tick: 1e9 })))).toBe(66);
    expect(tickOf(pub.wait(200).do('Ann', move('seen', { tick: 70 })))).toBe(70);
  });

  test('loses not one tick to a link that goes silent, and comes back to a countdown', () => {
    const pub = report(started(['Ann']), 50);
    const { world } = stateOf(pub);
    expect(stateOf(pub.wait(2400).leave('Ann').wait(60_000))).toMatchObject({ paused: 'empty', world });
    expect(countdownLeft(stateOf(pub.arrive('Ann')), pub.now)).toBe(3000);
    expect(tickOf(report(pub, 40))).toBe(world.tick + 60);
  });

  test('holds up nobody who comes back', () => {
    const pub = report(underWay('Ann', 'Bo').leave('Bo'), 5);
    expect(stateOf(pub).tethered).toBe(true);
    const tick = tickOf(report(pub.arrive('Bo'), 1).wait(10));
    expect(stateOf(pub.wait(1000))).toMatchObject({ autopilot: [false, false], world: { tick: tick + 60 } });
  });
});

test('the room keeps the best score', () => {
  const pub = playOut('maze', 1, 1);
  const [score] = pub.room.match.standing.scores;
  pub.do('Ann', { type: 'start' }).do('Ann', { type: 'resign' });
  expect(pub.room.highScores).toEqual([{ game: 'maze', category: 'team', score, names: ['Ann'] }]);
});

test('a saved game with one steer changed fails its checksum', () => {
  const logged = playOut('maze', 1, 1).entries.flatMap((entry) => entry.events);
  const json = JSON.parse(
    writeSavedGame(
      maze,
      logged.find(isStart),
      logged.filter((event) => !isRoomEvent(event)),
      0,
    ),
  );
  const open = (steers) =>
    readRecord(parseSavedGame(JSON.stringify({ ...json, events: { ...json.events, steers } })).value, maze);
  const { steers } = json.events;
  expect(open(steers).ok).toBe(true);
  expect(open(steers.with(20, (steers[20] + 1) % 4)).error.message).toMatch(/damaged/);
  expect(open([...steers, 0]).error.message).toMatch(/columns/);
});

describe('prediction', () => {
  const FRAME_MS = 1000 / 144;

  /** Plays Ann's seat through a link with a fixed delay each way, and gives each tick's world as she saw it and as it was. */
  function playAtLatency(delay, seed) {
    const random = seededRandom(seed);
    const pub = new Pub({ game: 'maze', seed }).seat('Ann').do('Ann', { type: 'add-bot' }).do('Ann', { type: 'start' });
    const [player, spectator] = [new Predictor(), new Predictor()];
    const [predicted, watched, confirmed] = [new Map(), new Map(), new Map()];
    const up = [];
    const down = [];
    let seen = pub.room;
    for (const predictor of [player, spectator]) predictor.update(seen.match.state);
    while (pub.now < 12_000 && pub.room.phase === 'playing') {
      const from = pub.entries.length;
      const arrived = up[0]?.at <= pub.now ? up.shift().move : undefined;
      if (arrived) pub.do('Ann', { type: 'move', move: arrived });
      pub.wait(FRAME_MS);
      down.push(...pub.entries.slice(from).map((entry) => ({ entry, arrived, at: pub.now + delay })));
      for (let tick = 0; tick <= 6; tick++) {
        const { world } = replayFrame(stateOf(pub), (tick + 0.01) / 6);
        if (pub.entries.length > from) confirmed.set(world.tick, world);
      }
      while (down[0]?.at <= pub.now) {
        const { entry, arrived } = down.shift();
        seen = applyEntry(seen, entry, findGame);
        for (const predictor of [player, spectator]) predictor.update(seen.match.state);
        expect(player.noteArrivals(entry.events), 'steers that came late').toBe(0);
        player.forget(arrived);
      }
      const moment = { now: pub.now, roundTrip: 2 * delay };
      const { world } = player.frame({ ...moment, isPlayer: true });
      const behind = spectator.frame({ ...moment, isPlayer: false }).world;
      predicted.set(world.tick, world);
      watched.set(behind.tick, behind);
      const steer = pub.now > 3000 && random() < 0.03 && player.steer(0, pick(DIRECTIONS, random));
      if (steer) up.push({ move: steer, at: pub.now + delay });
    }
    return { predicted, watched, confirmed };
  }

  test.each([0, 75, 200])(
    'at %i ms each way, player and spectator draw the worlds that the server confirms',
    (delay) => {
      const { predicted, watched, confirmed } = playAtLatency(delay, delay + 1);
      const ticks = [...confirmed.keys()].filter((tick) => tick > 0 && watched.has(tick));
      expect(ticks.length).toBeGreaterThan(400);
      for (const tick of ticks)
        expect([predicted.get(tick), watched.get(tick)]).toEqual([confirmed.get(tick), confirmed.get(tick)]);
    },
  );

  test('a turn shows in the very next tick, before the server has heard of it', () => {
    const pub = started(['Ann']).wait(3000 + 8 * TICK_MS);
    const predictor = new Predictor();
    predictor.update(stateOf(pub));
    const moment = { now: pub.now, roundTrip: 300, isPlayer: true };
    expect(actorOf(predictor.frame(moment).next, 0).facing).toBe('left');
    predictor.steer(0, 'right');
    expect(actorOf(predictor.frame(moment).next, 0).facing).toBe('right');
  });
});
