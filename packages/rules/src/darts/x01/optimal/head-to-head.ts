/** Advice for two players, outside any game. */
import type { LegRules } from '../scoring.ts';
import { Duel } from './duel.ts';
import { type Pace, paceOf } from './pace.ts';
import { freshStance, policyFor, sharedStart } from './policy.ts';
import { bullChances } from './race.ts';
import { duelShot, type Shot } from './shot.ts';
import { throwerFor } from './thrower.ts';

/** A player who is in: their scatter in mm, and what they have left. */
export interface Contender {
  readonly sigma: number;
  readonly score: number;
}

/** The best first dart of a visit against one opponent, with no round limit, and the chance of winning the leg. */
export function headToHead(own: Contender, rival: Contender, out: LegRules['out']): { shot: Shot; winChance: number } {
  const rules = { in: 'straight', out, start: sharedStart(Math.max(own.score, rival.score)) } as const;
  const paceAt = (sigma: number): Pace => paceOf([throwerFor('optimal', { ...rules, sigma })]);
  const [bull = 0, rivalsBull = 0] = bullChances([own.sigma, rival.sigma]);
  const unfinished = paceAt(rival.sigma).unfinishedFrom(0, freshStance(rival.score));
  const duel = new Duel(
    policyFor({ ...rules, sigma: own.sigma }),
    { pace: paceAt(own.sigma), turn: 0, visitsLeft: Infinity, bull },
    [{ unfinished, visitsLeft: Infinity, bull: rivalsBull }],
  );
  const stance = freshStance(own.score);
  return { shot: duelShot(duel, rival.score, stance), winChance: duel.winChance(stance) };
}
