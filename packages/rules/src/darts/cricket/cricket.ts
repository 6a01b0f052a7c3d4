/** Cricket: close 15 to 20 and the bull, and score on those that others have yet to close. */
import * as v from 'valibot';
import { itemAt } from '../../lists.ts';
import type { Bed } from '../board/geometry.ts';
import { counted } from '../match/counted.ts';
import { matchOptions, oneOf, roundLimit } from '../match/schemas.ts';
import { patchSide } from '../match/sides.ts';
import { DARTS_PER_VISIT } from '../match/state.ts';
import { bestLeg, bestOf, countOf, DARTS, type Figures, HIT_RATE, perDart } from '../pub/figures.ts';
import { type DartEffect, pubGame } from '../pub/game.ts';
import { bedsOf, type LiveBed, totalOf } from '../pub/state.ts';
import { aim } from './bot.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
import {
  afterDart,
  BIG_VISIT,
  CLEAN_CHALK,
  CRICKET_NUMBERS,
  CRICKET_SCORINGS,
  hasClosed,
  MOST_MARKS,
  standingOf,
  winnerOf,
} from './marks.ts';
import { type CricketState, type CricketVisit, chalksOf, isDead, sidesFrom } from './state.ts';

const FIGURES: Figures<CricketState> = {
  'marks-per-round': {
    label: 'Marks per round',
    measure: 'trend',
    digits: 2,
    phrase: (marks) => `${marks} marks a round`,
    read: (visits) => perDart(visits, totalOf, DARTS_PER_VISIT),
  },
  'best-visit': {
    label: 'Most marks in a visit',
    measure: 'highest',
    phrase: (marks) => `${marks}-mark visit`,
    read: (visits) => bestOf(visits, totalOf),
  },
  'nine-marks': {
    label: 'Nine-mark visits',
    measure: 'total',
    read: (visits) => countOf(visits, (visit) => totalOf(visit) === MOST_MARKS),
  },
  'best-leg': bestLeg(({ options }) => (options.scoring === 'none' ? 'no points' : options.scoring)),
  'hit-rate': HIT_RATE,
  darts: DARTS,
};

function effectOf(state: CricketState, visit: CricketVisit, hit: Bed): DartEffect<CricketState> {
  const sides = sidesFrom(state, visit.seat);
  const before = chalksOf(state, sides);
  const after = afterDart(before, 0, hit, state.options.scoring);
  const closed = CRICKET_NUMBERS.filter(
    (_, index) => hasClosed(itemAt(after.sides, 0), index) && !hasClosed(itemAt(before, 0), index),
  );
  return {
    players: sides.reduce(
      (players, side, at) => patchSide(players, itemAt(side, 0), itemAt(after.sides, at)),
      state.players,
    ),
    count: after.marks,
    visit: { points: visit.points + after.points, closed: [...visit.closed, ...closed] },
  };
}

function liveBeds(state: CricketState, seat: number): LiveBed[] {
  return CRICKET_NUMBERS.flatMap((number, index) => {
    const isClosed = hasClosed(itemAt(state.players, seat), index);
    if (isClosed && (state.options.scoring === 'none' || isDead(state, index))) return [];
    return bedsOf(number).map((bed): LiveBed => ({ bed, use: isClosed ? 'score' : 'advance' }));
  });
}

function describeVisit(visit: CricketVisit): string {
  const marks = totalOf(visit);
  if (marks === 0) return 'made no marks';
  const made = `made ${counted(marks, 'mark')}${visit.points > 0 ? ` for ${visit.points} points` : ''}`;
  return visit.end === 'win' ? `${made}, and won the leg` : made;
}

/** The rules of Cricket. */
export const cricket = pubGame<CricketState>({
  id: 'cricket',
  title: 'Cricket',
  optionsSchema: v.object({
    scoring: v.optional(oneOf(CRICKET_SCORINGS), 'standard'),
    ...matchOptions,
    rounds: roundLimit,
  }),
  allowsTeams: true,
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  aim,
  figures: FIGURES,
  startOf: () => CLEAN_CHALK,
  visitOf: () => ({ points: 0, closed: [] }),
  afterDart: effectOf,
  winnerOf(state, from) {
    const sides = sidesFrom(state, from);
    const side = sides[winnerOf(chalksOf(state, sides), 0, state.options.scoring) ?? -1];
    return side ? (side.includes(from) ? from : itemAt(side, 0)) : null;
  },
  scoreOf: ({ points }) => points,
  meritsOf: (player, { scoring }) => [standingOf(player, scoring), player.marks.reduce((sum, marks) => sum + marks)],
  liveBeds,
  describeVisit,
  isNotable: (visit) => visit.end === 'win' || totalOf(visit) >= BIG_VISIT,
});
