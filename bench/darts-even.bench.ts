/** How long "Even it up" takes, and how even its starts turn out in matches played by the rooms' own rules. */
import { check } from '../packages/rules/src/check.ts';
import {
  type DartsOptions,
  darts,
  evenStarts,
  SKILLS,
  type Strength,
  seatOnTurn,
} from '../packages/rules/src/darts/index.ts';
import { playOf } from '../packages/rules/src/darts/x01/handicap/strength.ts';
import { seatSpec, stanceOf } from '../packages/rules/src/darts/x01/optimal/seats.ts';
import { type Aimer, aimerFor } from '../packages/rules/src/darts/x01/strategy.ts';
import { itemAt } from '../packages/rules/src/lists.ts';
import { seededRandom } from '../packages/rules/src/random.ts';
import { cpuMs, printTable, target } from './report.ts';

type Player = keyof typeof SKILLS | `avg${number}`;

const MATCHES = 5000;
const CASES: readonly (readonly [Partial<DartsOptions>, readonly (readonly Player[])[]])[] = [
  [{}, [['beginner'], ['casual'], ['pub'], ['league'], ['pro'], ['avg70'], ['avg80'], ['avg90']]],
  [{}, [['pro'], ['beginner']]],
  [{ legs: 3, order: 'seats' }, [['pub'], ['avg40'], ['league']]],
  [{ in: 'double', start: 301 }, [['league'], ['casual']]],
  [
    {},
    [
      ['pro', 'beginner'],
      ['pub', 'casual'],
    ],
  ],
  [
    { legs: 3 },
    [
      ['pro', 'beginner'],
      ['pub', 'casual'],
    ],
  ],
];

function isSkill(player: Player): player is keyof typeof SKILLS {
  return player in SKILLS;
}

function strengthOf(player: Player): Strength {
  return isSkill(player) ? { sigma: SKILLS[player].sigma } : { bot: player };
}

function playedShares(
  options: DartsOptions,
  sides: readonly (readonly Player[])[],
  starts: readonly number[],
): number[] {
  const seats = sides.flatMap((players, side) => players.map((player) => ({ player, side })));
  const lobby = darts.setup(
    options,
    seats.map(({ player, side }) => ({
      bot: isSkill(player) ? null : player,
      options: {
        skill: isSkill(player) ? player : 'pub',
        start: itemAt(starts, side),
        team: itemAt(sides, side).length > 1 ? side : null,
      },
    })),
  );
  const aimers = seats.map(({ player }, seat): Aimer => {
    const { sigma, strategy } = playOf(strengthOf(player));
    return aimerFor(strategy, seatSpec(lobby, seat, sigma));
  });
  const context = { now: 0, random: seededRandom(1), automated: [], attended: [], resources: undefined };
  const wins = sides.map(() => 0);
  for (let match = 0; match < MATCHES; match++) {
    let state = lobby;
    for (let decided = darts.open(state, context); decided.ok; ) {
      state = decided.value.reduce(darts.evolve, state);
      const seat = seatOnTurn(state);
      if (seat === null) break;
      const [x, y] = state.visit ? itemAt(aimers, seat)(stanceOf(state, seat)).aim : [0, 0];
      decided = darts.decide(state, seat, { type: 'throw', aim: { x, y } }, context);
    }
    const { side } = itemAt(seats, itemAt(state.winners ?? [], 0));
    wins[side] = itemAt(wins, side) + 1;
  }
  return wins.map((count) => count / MATCHES);
}

const percents = (shares: readonly number[]): string => shares.map((share) => (100 * share).toFixed(1)).join(', ');

printTable(
  `Darts: evening up, and ${MATCHES} matches from those starts`,
  CASES.map(([given, sides]) => {
    const checked = check(darts.optionsSchema, given, 'options');
    if (!checked.ok) throw new Error(checked.error.message);
    const strengths = sides.map((side) => side.map(strengthOf));
    const ms = cpuMs(() => evenStarts(checked.value, strengths));
    const { starts, chances } = evenStarts(checked.value, strengths);
    const shares = playedShares(checked.value, sides, starts);
    return {
      options: JSON.stringify(given),
      sides: sides.map((side) => side.join(' and ')).join(', '),
      ms: Math.round(ms),
      starts: starts.join(', '),
      'foretold %': percents(chances),
      'won %': percents(shares),
      target: target(
        'within 3 points',
        shares.every((share) => Math.abs(share - 1 / sides.length) <= 0.03),
      ),
    };
  }),
);
