/** A bot goes for its own number and then for a victim, who is drawn by lot so that bots don't all pick on one person. */
import { indexesWhere, itemAt } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { scoreOf } from '../board/geometry.ts';
import type { AimFor } from '../match/bot.ts';
import { lastVisit, scatterOf } from '../match/state.ts';
import { aimsAt, bestShot } from '../pub/aiming.ts';
import { aimedBed } from '../throwing/dart.ts';
import { isAlive, type KillerState, type KillerVisit, strikeOf } from './state.ts';

/** How much likelier a killer is to be picked, and how much less likely whoever the last visit went for. */
const KILLER_WEIGHT = 2;
const JUST_ATTACKED_WEIGHT = 0.25;

/** The seat that a visit's latest dart went for, or hit if its aim is not known. */
function quarryOf({ players }: KillerState, visit: KillerVisit | null): number {
  const dart = visit?.darts.at(-1);
  const number = dart && scoreOf(aimedBed(dart) ?? dart.hit).number;
  return players.findIndex((player) => player.number === number);
}

/** A visit keeps to one victim. Otherwise those with more lives, and killers, are likelier. */
function victimFor(state: KillerState, seat: number, random: Random): number {
  const others = indexesWhere(state.players, isAlive).filter((other) => other !== seat);
  const current = quarryOf(state, state.visit);
  if (others.includes(current)) return current;
  const justAttacked = quarryOf(state, lastVisit(state));
  const weights = others.map((other) => {
    const { lives, isKiller } = itemAt(state.players, other);
    return lives * (isKiller ? KILLER_WEIGHT : 1) * (other === justAttacked ? JUST_ATTACKED_WEIGHT : 1);
  });
  let lot = random() * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    lot -= weight;
    if (lot < 0) return itemAt(others, index);
  }
  return itemAt(others, 0);
}

/** The aim in its quarry's number that most often helps, less the times that it costs a life of its own. */
export const aim: AimFor<KillerState> = (state, seat, _level, random) => {
  const quarry = itemAt(state.players, seat).isKiller ? victimFor(state, seat, random) : seat;
  const aims = aimsAt(itemAt(state.players, quarry).number, scatterOf(state, seat));
  return bestShot(aims, (bed) => {
    const strike = strikeOf(state, seat, bed);
    if (!strike) return 0;
    return strike.seat === seat && strike.did !== 'arm' ? -1 : 1;
  }).aim;
};
