/** Shanghai: a number for each round, and a single, a double and a treble of it in one visit win at once. */
import * as v from 'valibot';
import { wholeNumber } from '../../check.ts';
import { itemAt, patchAt } from '../../lists.ts';
import { matchOptions } from '../match/schemas.ts';
import { roundOf } from '../match/state.ts';
import { SKILL_LEVELS } from '../pub/aiming.ts';
import { bestOf, byLeg, countOf, DARTS, type Figures, HIT_RATE_TREND, sumOf } from '../pub/figures.ts';
import { pubGame } from '../pub/game.ts';
import { bedsOf, totalOf } from '../pub/state.ts';
import { DEFAULT_SKILL } from '../throwing/skill.ts';
import { aim } from './bot.ts';
import {
  hitsOf,
  lackingBeds,
  MOST_SHANGHAI_ROUNDS,
  pointsFor,
  type ShanghaiState,
  type ShanghaiVisit,
} from './state.ts';

const FIGURES: Figures<ShanghaiState> = {
  'hit-rate': HIT_RATE_TREND,
  'high-score': {
    label: 'Highest score',
    measure: 'highest',
    read(visits, { options }) {
      const value = Math.max(0, ...byLeg(visits).map((leg) => sumOf(leg, totalOf)));
      return { value, detail: `in ${options.rounds} rounds` };
    },
  },
  'best-visit': {
    label: 'Best visit',
    phrase: (points) => `Best visit ${points}`,
    read: (visits) => bestOf(visits, totalOf),
  },
  shanghais: {
    label: 'Shanghais',
    phrase: (count) => (count === '1' ? 'A Shanghai' : `${count} Shanghais`),
    measure: 'total',
    read: (visits) => countOf(visits, ({ end }) => end === 'win'),
  },
  darts: DARTS,
};

function describeVisit(visit: ShanghaiVisit): string {
  if (visit.end === 'win') return `hit a Shanghai on ${visit.number}`;
  return `scored ${totalOf(visit) || 'nothing'} on ${visit.number}`;
}

/** The rules of Shanghai. */
export const shanghai = pubGame<ShanghaiState>({
  id: 'shanghai',
  title: 'Shanghai',
  optionsSchema: v.object({ rounds: v.optional(wholeNumber(1, MOST_SHANGHAI_ROUNDS), 7), ...matchOptions }),
  botLevels: SKILL_LEVELS,
  defaultBotLevel: DEFAULT_SKILL,
  aim,
  figures: FIGURES,
  startOf: () => ({ points: 0, byRound: [] }),
  visitOf: (state, seat) => ({ number: roundOf(state, seat) }),
  afterDart({ players }, visit, hit) {
    const { seat, number } = visit;
    const player = itemAt(players, seat);
    const count = pointsFor(number, hit);
    const byRound = Array.from({ length: number }, (_, round) => player.byRound[round] ?? 0);
    return {
      players: patchAt(players, seat, {
        points: player.points + count,
        byRound: byRound.with(-1, totalOf(visit) + count),
      }),
      count,
      wins: lackingBeds(number, [...hitsOf(visit), hit]).length === 0,
    };
  },
  scoreOf: ({ points }) => points,
  meritsOf: ({ points }) => [points],
  liveBeds: (state, seat) => bedsOf(roundOf(state, seat)).map((bed) => ({ bed, use: 'score' })),
  describeVisit,
  isNotable: ({ end }) => end === 'win',
});
