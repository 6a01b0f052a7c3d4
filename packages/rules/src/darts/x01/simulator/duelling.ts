/** The `duel` strategy for simulated players. */
import { itemAt } from '../../../lists.ts';
import type { Target } from '../../board/target.ts';
import { Duel } from '../optimal/duel.ts';
import { type Pace, paceOf } from '../optimal/pace.ts';
import { freshStance, policyFor } from '../optimal/policy.ts';
import { bullChances } from '../optimal/race.ts';
import { type Policy, type PolicySpec, slotOf } from '../optimal/solver.ts';
import { throwerFor } from '../optimal/thrower.ts';
import type { Aimer } from '../strategy.ts';
import type { SimulatedPlayer } from './spec.ts';

type Rules = Omit<PolicySpec, 'sigma'>;

/** Gives a seat its aimer for one visit, from what everyone has left. Each knows the others' scatter and strategy. */
export class Duelling {
  readonly #policies: readonly (Policy | null)[];
  readonly #paces: readonly Pace[];
  readonly #bull: readonly number[];
  /** By seat and the rival's score. With more rivals a position hardly ever comes round again, so none is kept. */
  readonly #known: Aimer[][];

  constructor(players: readonly SimulatedPlayer[], rules: Rules) {
    const models = players.map(({ sigma, strategy }) => ({
      policy: strategy === 'duel' ? policyFor({ ...rules, sigma }) : null,
      pace: paceOf([throwerFor(strategy, { ...rules, sigma })]),
    }));
    this.#policies = models.map(({ policy }) => policy);
    this.#paces = models.map(({ pace }) => pace);
    this.#bull = bullChances(players.map(({ sigma }) => sigma));
    this.#known = players.map(() => []);
  }

  /** Null for a seat with another strategy. */
  aimer(seat: number, players: readonly { readonly remaining: number }[]): Aimer | null {
    const policy = this.#policies[seat];
    if (!policy) return null;
    if (players.length !== 2) return this.#newAimer(policy, seat, players);
    const [known, against] = [itemAt(this.#known, seat), itemAt(players, 1 - seat).remaining];
    known[against] ??= this.#newAimer(policy, seat, players);
    return known[against];
  }

  #newAimer(policy: Policy, seat: number, players: readonly { readonly remaining: number }[]): Aimer {
    const sides = players.map(({ remaining }, index) => {
      const pace = itemAt(this.#paces, index);
      const unfinished = pace.unfinishedFrom(0, freshStance(remaining));
      return { pace, turn: 0, unfinished, visitsLeft: Infinity, bull: itemAt(this.#bull, index) };
    });
    const duel = new Duel(policy, itemAt(sides, seat), sides.toSpliced(seat, 1));
    const aims = new Map<number, Target>();
    return (stance) => {
      const slot = slotOf(stance.from, stance.score, stance.thrown);
      const target = aims.get(slot) ?? duel.target(stance);
      aims.set(slot, target);
      return target;
    };
  }
}
