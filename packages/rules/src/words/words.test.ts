import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { EMPTY_BOARD } from './board.ts';
import { bagCount, bagOf, timeLeft } from './state.ts';
import { words } from './words.ts';

const LIST = { name: 'the test list', has: (word) => ['AT', 'CAT', 'CATS', 'TA'].includes(word) };
const CAT = { type: 'play', at: '8H', word: 'CAT' };
const PHONY = { type: 'play', at: '8H', word: 'CTA' };
const PASS = { type: 'pass' };
const CHALLENGE = { type: 'challenge' };

/** A game that a test plays by hand. */
class Table {
  now = 0;
  automated = [];
  random = seededRandom(1);

  constructor(racks, options = {}) {
    const entrants = racks.map(() => ({ bot: null, options: {} }));
    this.state = words.setup(v.parse(words.optionsSchema, options), entrants);
    this.apply([
      { type: 'begin', seat: 0, drawn: [], lexicon: '', time: 0 },
      ...racks.map((tiles, seat) => ({ type: 'draw', seat, tiles })),
    ]);
  }

  /** Fills the far rows with the whole bag, and leaves a T on the centre to play through. */
  emptyTheBag() {
    const bag = bagOf(this.state).replace('T', '').replaceAll('?', 'e');
    const board = bag.slice(0, 75).padEnd(112, '.').concat('T').padEnd(195, '.').concat(bag.slice(75)).padEnd(225, '.');
    this.state = { ...this.state, board };
    return this;
  }

  get context() {
    return { now: this.now, random: this.random, resources: LIST, attended: [], automated: this.automated };
  }

  get scores() {
    return words.standing(this.state).scores;
  }

  apply(events) {
    this.state = events.reduce(words.evolve, this.state);
    return this;
  }

  refusal(seat, move) {
    return words.decide(this.state, seat, move, this.context).error?.message;
  }

  move(seat, move) {
    const decision = words.decide(this.state, seat, move, this.context);
    expect(decision.error).toBeUndefined();
    return this.apply(decision.value);
  }

  resign(seat) {
    return this.apply(words.resign(this.state, seat, this.context).value);
  }
}

const FULL = ['?ACEEST', 'AIOQRUZ'];
const GO_OUT = { type: 'play', at: '8F', word: 'CAT' };

test('the tile nearest A starts, and everyone is dealt seven', () => {
  for (let seed = 0; seed < 50; seed++) {
    const state = words.setup(v.parse(words.optionsSchema, {}), [{}, {}, {}, {}]);
    const opened = words.open(state, { random: seededRandom(seed), resources: LIST }).value.reduce(words.evolve, state);
    const { seat, drawn } = opened.opening;
    expect(drawn.filter((tile) => tile <= drawn[seat])).toHaveLength(1);
    expect([opened.turn, bagOf(opened).length, bagCount(opened)]).toEqual([seat, 72, 72]);
  }
});

test('a play is scored and the rack refilled; a bad one is refused by name', () => {
  const table = new Table(FULL);
  expect(table.refusal(0, PHONY)).toBe('CTA is not in the test list.');
  expect(table.refusal(0, { ...CAT, word: 'cAt' })).toBe('Your rack is short of a blank.');
  expect(table.refusal(1, CAT)).toMatch(/your turn/);
  table.move(0, { ...CAT, word: 'CaT' });
  expect([table.scores, table.state.players[0].rack.length, bagCount(table.state), table.state.turn]).toEqual([
    [8, 0],
    7,
    83,
    1,
  ]);
});

test('an exchange never draws back what it put in, and needs seven in the bag', () => {
  expect(new Table(FULL.toReversed()).move(0, { type: 'exchange', tiles: 'QZ' }).state.players[0].rack).toMatch(
    /^[^QZ]{7}$/,
  );
  expect(new Table(FULL).refusal(0, { type: 'exchange', tiles: 'Q' })).toMatch(/short of Q/);
  expect(new Table(FULL).emptyTheBag().refusal(0, { type: 'exchange', tiles: 'A' })).toMatch(/7 or more/);
});

describe('the end', () => {
  test('with two players, going out earns twice the other rack', () => {
    expect(new Table(['AC', 'QZ']).emptyTheBag().move(0, GO_OUT).state).toMatchObject({
      players: [{ score: 45 }, { score: 0 }],
      winners: [0],
    });
  });

  test('with more, each loses their rack and the finisher gains the sum', () => {
    expect(new Table(['AC', 'QZ', 'X']).emptyTheBag().move(0, GO_OUT).scores).toEqual([33, -20, -8]);
  });

  test('after three scoreless rounds each loses their own', () => {
    const table = new Table(FULL);
    for (const seat of [0, 1, 0, 1, 0]) table.move(seat, PASS);
    expect(table.state.winners).toBeNull();
    expect(table.move(1, { type: 'exchange', tiles: 'Q' }).state.winners).toEqual([0]);
    expect(table.scores[0]).toBe(-8);
  });

  test('overtime costs ten a started minute', () => {
    const table = new Table(['AC', 'QZ'], { minutes: 1 }).emptyTheBag();
    table.now = 120_001;
    table.move(0, PASS).now += 60_000;
    expect(table.move(1, PASS).move(0, GO_OUT).scores).toEqual([25, 0]);
  });

  test('resigning does not escape overtime, whether or not it ends the game', () => {
    const two = new Table(FULL, { minutes: 1 });
    two.now = 120_001;
    expect(two.resign(0).state).toMatchObject({ players: [{ score: -20 }, { score: 0 }], winners: [1] });

    const three = new Table(['X', 'AC', 'QZ'], { minutes: 1 }).emptyTheBag();
    three.now = 60_001;
    three.resign(0).now += 60_000;
    expect(three.move(1, GO_OUT).scores).toEqual([-10, 25, -20]);
  });

  test('the others play on after a resignation, and the last one left wins whatever the score', () => {
    const table = new Table([...FULL, 'DEILNOR']).move(0, CAT).resign(1);
    expect([table.state.turn, table.state.winners]).toEqual([2, null]);
    expect(table.resign(0).state.winners).toEqual([2]);
  });
});

describe('challenges', () => {
  test('a phony comes off, and the tiles drawn after it go back', () => {
    const table = new Table(FULL, { challenges: 'turn' }).move(0, PHONY).move(1, CHALLENGE);
    expect(table.state).toMatchObject({
      board: EMPTY_BOARD,
      turn: 1,
      scoreless: 1,
      players: [{ rack: FULL[0], score: 0 }, {}],
    });
    expect(table.refusal(1, CHALLENGE)).toMatch(/no play/);
  });

  test('a failed one costs the turn, or gives five points', () => {
    const fail = (challenges) => new Table(FULL, { challenges }).move(0, CAT).move(1, CHALLENGE);
    expect([fail('turn').state.turn, fail('turn').scores]).toEqual([0, [10, 0]]);
    expect([fail('points').state.turn, fail('points').scores]).toEqual([1, [15, 0]]);
  });

  test('one made out of turn costs the next turn', () => {
    const table = new Table([...FULL, 'DEILNOR'], { challenges: 'turn' }).move(0, CAT).move(2, CHALLENGE);
    expect([table.state.turn, table.move(1, PASS).state.turn]).toEqual([1, 0]);
  });

  test('the last play waits to be accepted or challenged', () => {
    const out = (word) => new Table(['AC', 'QZ'], { challenges: 'points' }).emptyTheBag().move(0, { ...GO_OUT, word });
    expect(out('CAT').state.winners).toBeNull();
    expect(out('CAT').refusal(1, { type: 'play', at: 'H8', word: 'TZ' })).toMatch(/Accept it/);
    expect(out('ACT').move(1, PASS).scores).toEqual([45, 0]);
    expect(out('CAT').move(1, CHALLENGE).scores).toEqual([50, 0]);
    expect(out('ACT').move(1, CHALLENGE).state).toMatchObject({ winners: null, players: [{ rack: 'AC' }, {}] });
  });

  test('no clock runs while the last play waits, and it starts again if the play comes off', () => {
    const waiting = (word) => {
      const table = new Table(['AC', 'QZ'], { challenges: 'turn', minutes: 1 }).emptyTheBag();
      table.now = 1000;
      table.move(0, { ...GO_OUT, word }).now += 300_000;
      return table;
    };
    expect(timeLeft(waiting('CAT').state, 1, 301_000)).toBe(60_000);
    for (const { state } of [waiting('CAT').move(1, PASS), waiting('CAT').move(1, CHALLENGE), waiting('CAT').resign(1)])
      expect(state.players).toMatchObject([{ used: 1000 }, { used: 0, score: 0 }]);
    expect(timeLeft(waiting('ACT').move(1, CHALLENGE).state, 1, 306_000)).toBe(55_000);
  });
});

test('a refused word is allowed once every other person agrees', () => {
  const appeal = { type: 'appeal', words: ['CTA'] };
  const table = new Table([...FULL, 'DEILNOR', 'DEILNOR']);
  table.automated = [false, false, false, true];
  table.move(0, appeal).move(1, { type: 'vote', allow: true });
  expect(table.refusal(0, PHONY)).toMatch(/CTA/);
  expect(table.move(2, { type: 'vote', allow: false }).refusal(0, PHONY)).toMatch(/CTA/);
  expect(table.move(0, appeal).refusal(0, { type: 'vote', allow: true })).toMatch(/Nobody/);
  for (const seat of [1, 2]) table.move(seat, { type: 'vote', allow: true });
  expect(table.move(0, PHONY).scores[0]).toBe(10);
});

test('a hint needs the option, and shows once on the sheet', () => {
  const hint = { type: 'hint' };
  expect(new Table(FULL).refusal(0, hint)).toMatch(/no hints/);
  expect(new Table(FULL, { hints: true }).move(0, hint).move(0, hint).state.sheet).toMatchObject([
    { type: 'hint', seat: 0 },
  ]);
});

test("with other racks and other draws, an opponent's view is the same", () => {
  const seen = (rack, seed) => {
    const table = new Table([rack, FULL[1]], { challenges: 'turn' });
    table.random = seededRandom(seed);
    const views = [];
    for (const [seat, move] of [
      [0, PHONY],
      [1, CHALLENGE],
      [1, PASS],
      [0, { type: 'exchange', tiles: rack.slice(0, 2) }],
    ]) {
      const events = words.decide(table.state, seat, move, table.context).value;
      views.push(
        events.map((event) => words.redact(event, [1])),
        words.view(table.apply(events).state, [1]),
      );
    }
    return views;
  };
  expect(seen('?ACEEST', 1)).toEqual(seen('ABCJKTX', 2));
});
