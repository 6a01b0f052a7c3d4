/** Killer: hit your own double, and then take the others' lives on theirs. The last one left wins. */
import * as v from 'valibot';
import { wholeNumber } from '../../check.ts';
import { indexesWhere, itemAt, patchAt } from '../../lists.ts';
import { accept } from '../../result.ts';
import type { Bed } from '../board/geometry.ts';
import { nextInBullOff } from '../match/bull-off.ts';
import { counted } from '../match/counted.ts';
import { matchEvents, matchOptions, oneOf } from '../match/schemas.ts';
import { MOST_SEATS } from '../match/state.ts';
import { SKILL_LEVELS } from '../pub/aiming.ts';
import { DARTS, type Figures, HIT_RATE_TREND, sumOf } from '../pub/figures.ts';
import { type DartEffect, type PubGame, pubGame } from '../pub/game.ts';
import type { LiveBed } from '../pub/state.ts';
import { DEFAULT_SKILL } from '../throwing/skill.ts';
import { aim } from './bot.ts';
import { admitsDraw, afterDraw, drawNumbers, drawSchema, isDrawn } from './draw.ts';
import {
  bedsOn,
  isAlive,
  KILLER_BEDS,
  type KillerPlayer,
  type KillerState,
  type KillerVisit,
  livesTaken,
  MOST_LIVES,
  type Strike,
  strikeOf,
} from './state.ts';

const list = new Intl.ListFormat('en-GB');

function knockOuts(visit: KillerVisit): number {
  return livesTaken(visit).filter(({ did }) => did === 'knock-out').length;
}

const FIGURES: Figures<KillerState> = {
  'hit-rate': HIT_RATE_TREND,
  'lives-taken': {
    label: 'Lives taken',
    phrase: (lives) => `Took ${lives === '1' ? 'a life' : `${lives} lives`}`,
    measure: 'total',
    read: (visits) => ({ value: sumOf(visits, (visit) => livesTaken(visit).length) }),
  },
  'knock-outs': {
    label: 'Knock-outs in a game',
    phrase: (players) => `Knocked ${players} out`,
    measure: 'highest',
    read: (visits) => ({ value: sumOf(visits, knockOuts), visit: visits.findLast(knockOuts)?.index }),
  },
  darts: DARTS,
};

function struck(players: readonly KillerPlayer[], { seat, did }: Strike): KillerPlayer[] {
  if (did === 'arm') return patchAt(players, seat, { isKiller: true });
  if (did === 'wound') return patchAt(players, seat, { lives: itemAt(players, seat).lives - 1 });
  return patchAt(players, seat, { lives: 0, isOut: true, outlasted: players.filter(({ isOut }) => isOut).length });
}

function afterDart(state: KillerState, visit: KillerVisit, hit: Bed): DartEffect<KillerState> {
  const strike = strikeOf(state, visit.seat, hit);
  return {
    players: strike ? struck(state.players, strike) : state.players,
    count: Number(strike !== null && (strike.did === 'arm' || strike.seat !== visit.seat)),
    visit: { strikes: [...visit.strikes, strike] },
  };
}

function liveBeds({ players, options }: KillerState, seat: number): LiveBed[] {
  const { isKiller } = itemAt(players, seat);
  return (isKiller ? indexesWhere(players, isAlive) : [seat]).flatMap((owner) => {
    const use = isKiller ? (owner === seat ? 'harm' : 'score') : 'advance';
    return bedsOn(itemAt(players, owner).number, options).map((bed): LiveBed => ({ bed, use }));
  });
}

function describeVisit(visit: KillerVisit): string {
  const own = visit.strikes.filter((strike) => strike?.seat === visit.seat);
  const lost = own.filter((strike) => strike?.did !== 'arm').length;
  const taken = livesTaken(visit).length;
  const deeds = [
    own.length > lost && 'became a killer',
    taken > 0 && `took ${counted(taken, 'life', 'lives')}`,
    lost > 0 && `lost ${counted(lost, 'life', 'lives')} on their own number`,
    visit.end === 'win' && 'won the leg',
  ];
  return list.format(deeds.filter((deed) => deed !== false)) || 'hit nothing that counts';
}

const game = pubGame<KillerState>({
  id: 'killer',
  title: 'Killer',
  optionsSchema: v.object({
    lives: v.optional(wholeNumber(1, MOST_LIVES), 3),
    beds: v.optional(oneOf(KILLER_BEDS), 'doubles'),
    ...matchOptions,
  }),
  botLevels: SKILL_LEVELS,
  defaultBotLevel: DEFAULT_SKILL,
  aim,
  figures: FIGURES,
  startOf: ({ lives }, player) => ({ number: player?.number ?? 0, lives, isKiller: false, isOut: false, outlasted: 0 }),
  visitOf: () => ({ strikes: [] }),
  afterDart,
  afterOwnEvent: (state, event) => (event.type === 'numbers' ? afterDraw(state, event) : state),
  winnerOf({ players }) {
    const alive = indexesWhere(players, isAlive);
    return alive.length === 1 ? itemAt(alive, 0) : null;
  },
  scoreOf: ({ lives }) => lives,
  unitOf: (lives) => (lives === 1 ? 'life' : 'lives'),
  meritsOf: ({ lives, outlasted }) => [lives, outlasted],
  liveBeds,
  describeVisit,
  isNotable: (visit) => knockOuts(visit) > 0,
});

/** The rules of Killer. */
export const killer: PubGame<KillerState> = {
  ...game,
  maxSeats: MOST_SEATS,
  seatRange: () => [2, MOST_SEATS],
  seatingFault: ({ length }) =>
    length < 2 ? 'Killer needs at least two players. Add a bot, or invite a friend.' : null,
  eventSchema: v.variant('type', [...matchEvents, drawSchema]),
  open: (state, context) => accept([drawNumbers(state, context.random), nextInBullOff(state, context)]),
  admits: (state, event) =>
    event.type === 'numbers' ? admitsDraw(state, event) : isDrawn(state) && game.admits(state, event),
};
