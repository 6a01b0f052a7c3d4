/** Around the Clock: 1 to 20 in order, and then either bull. */
import * as v from 'valibot';
import { itemAt, patchAt } from '../../lists.ts';
import { type Bed, scoreOf } from '../board/geometry.ts';
import { matchOptions, oneOf } from '../match/schemas.ts';
import { type MatchOptions, type MatchPlayer, scatterOf } from '../match/state.ts';
import { aimsAt, bestShot, SKILL_LEVELS } from '../pub/aiming.ts';
import { bestLeg, bestOf, DARTS, HIT_RATE_TREND } from '../pub/figures.ts';
import { pubGame } from '../pub/game.ts';
import { bedsOf, type CountedVisit, type PubState, totalOf } from '../pub/state.ts';
import { DEFAULT_SKILL } from '../throwing/skill.ts';

/** What counts on a number. With `leaps` any bed does, and a double or a treble moves on two or three. */
const CLOCK_BEDS = ['any', 'doubles', 'trebles', 'leaps'] as const;

/** The twenty numbers and the bull. */
export const CLOCK_TARGETS = 21;

/** A game's settings. */
export interface ClockOptions extends MatchOptions {
  readonly beds: (typeof CLOCK_BEDS)[number];
}

/** A visit, whose counts are the targets that each dart put behind its player. */
export interface ClockVisit extends CountedVisit {
  /** The targets done when it began. */
  readonly from: number;
}

/** A game of Around the Clock. */
export type ClockState = PubState<ClockOptions, MatchPlayer & { readonly done: number }, ClockVisit>;

/** The number to hit after so many targets. 25 is the bull. */
export function clockTarget(done: number): number {
  return done < CLOCK_TARGETS - 1 ? done + 1 : 25;
}

function stepsFor(done: number, hit: Bed, beds: ClockOptions['beds']): number {
  const target = clockTarget(done);
  if (!bedsOf(target).includes(hit)) return 0;
  const { multiplier } = scoreOf(hit);
  if (target === 25 || beds === 'any') return 1;
  if (beds === 'leaps') return Math.min(multiplier, CLOCK_TARGETS - 1 - done);
  return Number(multiplier === (beds === 'doubles' ? 2 : 3));
}

function describeVisit(visit: ClockVisit): string {
  if (visit.end === 'win') return 'hit the bull, and won the leg';
  const target = clockTarget(visit.from + totalOf(visit));
  return `${totalOf(visit) > 0 ? 'moved on to' : 'stayed on'} ${target === 25 ? 'the bull' : target}`;
}

/** The rules of Around the Clock. */
export const aroundTheClock = pubGame<ClockState>({
  id: 'around-the-clock',
  title: 'Around the Clock',
  optionsSchema: v.object({ beds: v.optional(oneOf(CLOCK_BEDS), 'any'), ...matchOptions }),
  botLevels: SKILL_LEVELS,
  defaultBotLevel: DEFAULT_SKILL,
  aim(state, seat) {
    const { done } = itemAt(state.players, seat);
    const aims = aimsAt(clockTarget(done), scatterOf(state, seat));
    return bestShot(aims, (bed) => stepsFor(done, bed, state.options.beds)).aim;
  },
  figures: {
    'hit-rate': HIT_RATE_TREND,
    'best-leg': bestLeg(({ options }) => (options.beds === 'any' ? 'any bed' : options.beds)),
    'best-visit': {
      label: 'Most targets in a visit',
      phrase: (targets) => `${targets} in one visit`,
      read: (visits) => bestOf(visits, totalOf),
    },
    darts: DARTS,
  },
  startOf: () => ({ done: 0 }),
  visitOf: ({ players }, seat) => ({ from: itemAt(players, seat).done }),
  afterDart({ players, options }, { seat }, hit) {
    const { done } = itemAt(players, seat);
    const count = stepsFor(done, hit, options.beds);
    return { players: patchAt(players, seat, { done: done + count }), count, wins: done + count === CLOCK_TARGETS };
  },
  scoreOf: ({ done }) => done,
  unitOf: () => 'done',
  meritsOf: ({ done }) => [done],
  liveBeds({ players, options }, seat) {
    const { done } = itemAt(players, seat);
    const beds = bedsOf(clockTarget(done)).filter((bed) => stepsFor(done, bed, options.beds) > 0);
    return beds.map((bed) => ({ bed, use: 'advance' }));
  },
  describeVisit,
  isNotable: ({ end }) => end === 'win',
});
