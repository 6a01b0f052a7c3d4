/** Every darts game against an independent scorer, and the rules that random darts seldom reach. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../random.ts';
import { chalk } from '../testing/chalker.ts';
import { beginGame } from '../testing/oche.ts';
import { BEDS, bedAt } from './board/geometry.ts';
import { aroundTheClock, checkoutFor, contenders, cricket, darts, killer, shanghai, sidesOf, wonLeg } from './index.ts';

const atBoard = (game, seats, options = {}, seatOptions = []) =>
  beginGame(game, seats, { throws: 'board', ...options }, seededRandom(1), seatOptions);
const inTeams = (...teams) => teams.map((team) => ({ team }));
const MISSES = ['miss', 'miss', 'miss'];

const alone = (minLength) => fc.array(fc.constant(null), { minLength, maxLength: 5 });
const teamed = fc
  .array(fc.option(fc.nat(2), { freq: 2 }), { minLength: 1, maxLength: 6 })
  .filter((teams) => teams.length === 1 || sidesOf(inTeams(...teams)).length > 1);
const limit = fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 });

test.each(
  [
    [darts, teamed, { start: fc.constantFrom(101, 170), rounds: limit }],
    [cricket, teamed, { scoring: fc.constantFrom('standard', 'cut-throat', 'none'), rounds: limit }],
    [aroundTheClock, alone(1), { beds: fc.constantFrom('any', 'doubles', 'trebles', 'leaps') }],
    [shanghai, alone(1), { rounds: fc.integer({ min: 1, max: 20 }) }],
    [killer, alone(2), { lives: fc.integer({ min: 1, max: 3 }), beds: fc.constantFrom('doubles', 'any') }],
  ].map(([game, ...rest]) => [game.title, game, ...rest]),
)('%s scores random darts and undos as another scorer does', (_, game, lineUps, settings) => {
  let wins = 0;
  const play = (teams, options, seed) => {
    const random = seededRandom(seed);
    const table = atBoard(game, teams.length, options, inTeams(...teams));
    const numbers = table.state.players.map(({ number }) => number);
    const hits = [];
    for (let step = 0; step < 200; step++) {
      const { scores, turn, winners } = table.standing();
      const level = table.state.phase === 'bull-off' ? contenders(table.state) : null;
      expect({ scores, turn: level ? null : turn, winners, level }).toEqual(
        chalk(game.id, options, teams, numbers, hits),
      );
      const isOver = level || winners;
      if (isOver && random() < 0.5) break;
      if (isOver || (hits.length > 0 && random() < 0.1)) {
        hits.pop();
        table.enter({ type: 'undo' });
      } else {
        const telling = game.liveBeds?.(table.state, turn).map(({ bed }) => bed) ?? checkoutFor(table.state, turn);
        hits.push(pick(telling?.length && random() < 0.7 ? telling : BEDS, random));
        table.enter(hits.at(-1));
      }
    }
    wins += Number(table.state.phase === 'over');
  };
  fc.assert(fc.property(lineUps, fc.record(settings), fc.nat(), play), { seed: 1, numRuns: 30, endOnFailure: true });
  expect(wins).toBeGreaterThan(10);
});

test.each([cricket, aroundTheClock, shanghai, killer])('$title refuses a total, and says why', (game) => {
  const { error } = atBoard(game, 2).judge(0, { type: 'visit', total: 60 });
  expect(error.message).toBe(`A visit's total means nothing in ${game.title}. Enter each dart.`);
});

describe('Cricket', () => {
  const CLOSE_ALL = [
    ['T20', 'T19', 'T18'],
    ['T17', 'T16', 'T15'],
    ['bull', '25', 'miss'],
  ];

  test('one dart closes and scores, and marks per round count only marks that did one or the other', () => {
    const table = atBoard(cricket, 2).enter('D20', 'T20', '5', 'T20', 'T20', '19');
    expect(table.standing().scores).toEqual([40, 0]);
    expect(cricket.statistics(table.state)[0].values).toEqual(['5.00', '4.00']);
  });

  test("in cut-throat, someone else's dart can win you the leg", () => {
    const table = atBoard(cricket, 3, { scoring: 'cut-throat' });
    table.enter(...MISSES, 'T20', '20', 'miss', 'T20', 'T19', 'miss');
    for (const visit of CLOSE_ALL) table.enter(...visit, ...MISSES, ...MISSES);
    table.enter(...MISSES, 'T18', '18', '18');
    table.enter('T17', '17');
    expect(table.standing()).toMatchObject({ scores: [20, 17, 56], winners: null });
    table.enter('17');
    expect(table.standing()).toMatchObject({ scores: [20, 34, 56], winners: [0] });
    expect(wonLeg(table.state)).toMatchObject({ seat: 0, finish: null });
  });

  test("the leader's resignation gives the leg to someone who had closed everything", () => {
    const table = atBoard(cricket, 3, { legs: 2 }).enter(...MISSES, 'T20', 'T20', 'miss', ...MISSES);
    for (const visit of CLOSE_ALL) table.enter(...visit, ...MISSES, ...MISSES);
    expect(wonLeg(table.resign(1).state)).toMatchObject({ seat: 0, prize: 'Leg' });
  });

  test('only those who are level after the last round throw for the bull', () => {
    const table = atBoard(cricket, 3, { rounds: 1 }).enter('20', 'miss', 'miss', ...MISSES, '19', 'miss', 'miss');
    expect(table.judge(0, { type: 'nearest', winner: 1 }).error.message).toMatch(/Only those who are level/);
    expect(table.enter({ type: 'nearest', winner: 2 }).standing().winners).toEqual([2]);
  });
});

describe('Killer', () => {
  test('twelve draw different numbers, and a file must draw before it throws', () => {
    const { state, events } = atBoard(killer, 12);
    expect(new Set(state.players.map(({ number }) => number)).size).toBe(12);
    const undrawn = killer.setup(
      state.options,
      [0, 1].map(() => ({ bot: null, options: { skill: 'pub' } })),
    );
    const admitted = [events[1], ...[[3, 3], [3], [3, 4]].map((numbers) => ({ type: 'numbers', numbers }))];
    expect(admitted.map((event) => killer.admits(undrawn, event))).toEqual([false, false, false, true]);
  });

  test('places go by who lasted longest, and everyone is back for the next leg', () => {
    const play = (legs) => {
      const table = atBoard(killer, 3, { lives: 1, legs });
      return table.enter(...[0, 2, 1].map((seat) => `D${table.state.players[seat].number}`));
    };
    expect(killer.result(play(1).state).seats.map(({ place }) => place)).toEqual([1, 2, 3]);
    expect(play(2).standing()).toMatchObject({ scores: [1, 1, 1], turn: 1 });
  });

  test('bots share out their attacks', () => {
    const attacks = [0, 0, 0, 0];
    const mostOnOne = [];
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const table = beginGame(killer, 4, { throws: 'perfect', lives: 9 }, random);
      const here = [0, 0, 0, 0];
      for (let dart = 0; dart < 24; dart++) {
        table.enter(killer.bot.choose(table.state, table.standing().turn, 'pub', random));
      }
      for (const [seat, { lives }] of table.state.players.entries()) here[seat] = 9 - lives;
      for (const seat of here.keys()) attacks[seat] += here[seat] / (40 * 20);
      mostOnOne.push(Math.max(...here));
    }
    expect(Math.max(...attacks)).toBeLessThan(0.33);
    // Picking on one would take all nine of their lives in every game.
    expect(mostOnOne.filter((lives) => lives === 9).length).toBeLessThan(10);
  });
});

describe('bots', () => {
  const aimOf = (game, table) => {
    const { x, y } = game.bot.choose(table.state, table.standing().turn, 'pub', seededRandom(1)).aim;
    return bedAt([x, y]);
  };

  test('go for the bed that would complete a Shanghai', () => {
    expect(aimOf(shanghai, atBoard(shanghai, 2).enter('T1', '1'))).toBe('D1');
  });

  test('go round the clock by the bed that counts', () => {
    const aims = ['any', 'doubles', 'trebles'].map((beds) =>
      aimOf(aroundTheClock, atBoard(aroundTheClock, 1, { beds })),
    );
    expect(aims).toEqual(['S1', 'D1', 'T1']);
  });
});

describe('teams', () => {
  const turnsOf = (table, visits) =>
    Array.from({ length: visits }, () => {
      const { turn } = table.standing();
      table.enter(0);
      return turn;
    });

  test('their rotation runs on into the next leg, and all of a team win it', () => {
    const table = atBoard(darts, 5, { start: 101, legs: 2 }, inTeams(0, 1, 0, 1, 0));
    table.enter(0, 0, { type: 'visit', total: 101, darts: 3 });
    expect(table.state.players.map(({ legs }) => legs)).toEqual([1, 0, 1, 0, 1]);
    expect(turnsOf(table, 5)).toEqual([3, 4, 1, 0, 3]);
    table.enter({ type: 'visit', total: 101, darts: 3 });
    expect(darts.result(table.state)).toMatchObject({ winners: [0, 2, 4], hasTeams: true });
  });

  test('a team plays on without someone who resigns, and loses with its last player', () => {
    const table = atBoard(darts, 4, {}, inTeams(0, 1, 0, 1)).resign(2);
    expect(turnsOf(table, 4)).toEqual([0, 1, 0, 3]);
    expect(table.resign(0).standing().winners).toEqual([1, 3]);
  });

  test('one of each throws for the bull, and a handicap is the whole team’s', () => {
    const seats = [{ team: 1 }, { team: 1, start: 301 }, { team: 0 }, { team: 0 }];
    const table = beginGame(darts, 4, { order: 'bull' }, seededRandom(1), seats);
    expect([table.events, table.standing().scores]).toEqual([
      [{ type: 'bull-off', seats: [0, 2] }],
      [301, 301, 501, 501],
    ]);
  });
});
