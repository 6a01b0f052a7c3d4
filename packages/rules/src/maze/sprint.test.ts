import { describe, expect, test } from 'vitest';
import { findGame } from '../catalog.ts';
import { pick, seededRandom } from '../random.ts';
import { stateAfter } from '../record.ts';
import { bookPageOf } from '../room/book/pages.ts';
import { loggedGame } from '../room/logged-game.ts';
import { Pub } from '../testing/pub.ts';
import { releasedRecord } from '../testing/released.ts';
import { dayNumber, dayOf, isDuring, optionsOfDay } from './days.ts';
import { maze } from './maze.ts';
import { Shadow } from './shadow.ts';
import { DIRECTIONS, scoresOf, ticksToRespawn } from './sim/index.ts';
import { collide, runUntil, scene } from './sim/testing/scenes.ts';
import { mazeVersion1 } from './version-1.ts';

const DAY = '2026-12-25';
const DAY_MS = 86_400_000;
const stateOf = (pub) => pub.room.match.state;

function recordOf(pub) {
  const { started, events } = loggedGame(
    pub.room.match,
    pub.entries.flatMap((entry) => entry.events),
  );
  return { ...started, events };
}

/** Steers at random for so many seconds, or to the end. */
function wander(pub, name, seconds) {
  const random = seededRandom(3);
  pub.wait(3000);
  for (let step = 0; step < seconds * 2 && pub.room.phase === 'playing'; step++)
    pub.do(name, { type: 'move', move: { type: 'steer', direction: pick(DIRECTIONS, random) } }).wait(500);
  return pub;
}

function begun(options, seed = 1) {
  return new Pub({ game: 'maze', options, seed }).seat('Ann').do('Ann', { type: 'start' });
}

describe('a sprint', () => {
  test('lasts three minutes however often one is caught, and the same steers give the same game on any server', () => {
    const [one, other] = [1, 2].map((dice) => wander(begun(optionsOfDay(DAY), dice), 'Ann', 200));
    expect(stateOf(one).world).toMatchObject({ phase: 'over', tick: 10_800 });
    expect(stateOf(other).world).toEqual(stateOf(one).world);
    expect(one.room.match.result.winners).toEqual([]);
  });

  test('a catch costs five seconds, while the clock runs', () => {
    const world = scene('sprint');
    const [eater] = world.eaters;
    collide(world, eater, world.ghosts[0]);
    expect([world.phase, ticksToRespawn(world, eater)]).toEqual(['playing', 300]);
    expect([runUntil(world, () => eater.status === 'alive'), world.roundLeft]).toEqual([300, 10_800 - 301]);
  });
});

describe('a seed', () => {
  const pub = new Pub({ game: 'maze' }).seat('Ann');

  test.each([-1, 1.5, 2 ** 32, '7', true, {}])('of %j is refused with its cause', (seed) => {
    expect(pub.refusalOf('Ann', { type: 'configure', options: { seed } })).toBe(
      'options.seed: A seed is a whole number from 0 to 4294967295.',
    );
  });

  test.each([0, 2 ** 32 - 1, null])('of %j is taken', (seed) => {
    expect(pub.do('Ann', { type: 'configure', options: { seed } }).room.options.seed).toBe(seed);
  });

  test('leaves no room for other chance, in a file either', () => {
    const pub = wander(begun({ seed: 7 }), 'Ann', 2);
    expect(recordOf(pub).events.filter(({ type }) => type === 'seed')).toEqual([]);
    expect(maze.admits(stateOf(pub), { type: 'seed', seed: 1, tick: stateOf(pub).world.tick + 1 })).toBe(false);
  });
});

describe("a day's maze", () => {
  test('every date of ten years has its own seed, and no other number is a day', () => {
    const days = Array.from({ length: 3653 }, (_, after) =>
      new Date((20_000 + after) * DAY_MS).toISOString().slice(0, 10),
    );
    expect(days.map((day) => dayOf(optionsOfDay(day)))).toEqual(days);
    expect(days.map(dayNumber)).toEqual(days.map((day) => Date.parse(day) / DAY_MS));
    const others = [
      { seed: 20270229 },
      { seed: 20261301 },
      { seed: 20260431 },
      { seed: 7 },
      { gentle: true },
      { mode: 'team' },
    ];
    expect(others.map((patch) => dayOf({ ...optionsOfDay(DAY), ...patch }))).toEqual(others.map(() => null));
  });

  test("is today's from the first time zone's midnight to the last's", () => {
    const times = ['2026-12-24T08:00Z', '2026-12-25T00:00+14:00', '2026-12-25T23:59-12:00', '2026-12-26T14:00Z'];
    expect(times.map((time) => isDuring(DAY, Date.parse(time)))).toEqual([false, true, true, false]);
  });

  test("the book keeps each regular's best of the latest day that they played on the day", () => {
    const pub = new Pub({ game: 'maze' });
    const play = (name, day, seconds) => {
      pub
        .wait(5000)
        .arrive(name)
        .do(name, { type: 'play-now', options: optionsOfDay(day) });
      wander(pub, name, seconds).do(name, { type: 'resign' }).leave(name);
      return { name, value: pub.room.match.result.seats[0].score, detail: day };
    };
    const daily = () => bookPageOf(pub.room, ['maze'], findGame).daily;
    pub.now = Date.parse(`${DAY}T20:00Z`);
    const [, anns, , bos] = [play('Ann', DAY, 1), play('Ann', DAY, 9), play('Ann', DAY, 2), play('Bo', DAY, 1)];
    play('Bo', '2030-01-01', 9);
    expect(daily()).toMatchObject([anns, bos]);
    const tomorrows = play('Ann', '2026-12-26', 1);
    play('Ann', DAY, 9);
    expect(daily().find(({ name }) => name === 'Ann')).toMatchObject(tomorrows);
  });
});

describe('a shadow', () => {
  test('is the run itself at every tick, asked in any order, and stands still after its end', () => {
    const pub = wander(begun({ mode: 'sprint', seed: 7 }), 'Ann', 60).do('Ann', { type: 'resign' });
    const record = recordOf(pub);
    const shadow = Shadow.of(record).value;
    for (const position of [5, 6, 7, 600, 601, 300, 2, 640]) {
      const { world } = stateAfter(maze, record, position);
      expect([shadow.frameAt(world.tick).world, shadow.scoreAt(world.tick)]).toEqual([world, scoresOf(world)[0]]);
    }
    const { world } = stateOf(pub);
    expect([shadow.frameAt(1e6).world, shadow.score, shadow.name]).toEqual([world, scoresOf(world)[0], 'Ann']);
    const courses = [{}, { maze: 2 }, { seed: 8 }, { gentle: true }, { mode: 'team' }];
    expect(courses.map((patch) => shadow.isOnCourse({ ...shadow.options, ...patch }))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test('needs a solo run of the maze', () => {
    const race = releasedRecord('maze-race-v1.json', mazeVersion1);
    expect(Shadow.of(race).error.message).toBe(
      `Only a solo run can be raced, and that game had ${race.players.length} players.`,
    );
    expect(Shadow.of({ ...race, game: 'darts' }).error.message).toMatch(/not a maze run/);
  });
});
