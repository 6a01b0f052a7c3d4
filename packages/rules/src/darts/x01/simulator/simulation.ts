/** Plays legs with the rooms' own scatter, board and scoring, and keeps only totals. */
import { itemAt } from '../../../lists.ts';
import { pick, type Random, seededRandom } from '../../../random.ts';
import { type Bed, centreOf, distanceFromBull, type Spot } from '../../board/geometry.ts';
import { quickBedAt } from '../../board/quick-bed.ts';
import { land } from '../../board/scatter.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { afterDart, BUST } from '../scoring.ts';
import { type Aimer, aimerFor } from '../strategy.ts';
import { Duelling } from './duelling.ts';
import { shareInterval } from './interval.ts';
import type { SimulatedPlayer, SimulationSpec } from './spec.ts';

/** One dart of a simulated leg. */
export interface SimulatedDart {
  /** The index of its leg. */
  readonly leg: number;
  /** The index of its player. */
  readonly seat: number;
  /** The darts before it in its visit. */
  readonly thrown: number;
  readonly target: Bed;
  readonly aim: Spot;
  readonly at: Spot;
  readonly hit: Bed;
  /** What remains after it; after a bust, what the visit began with. */
  readonly remaining: number;
  readonly bust: boolean;
}

/** A nearest the bull in a simulated leg. */
export interface SimulatedBullOff {
  /** The index of its leg. */
  readonly leg: number;
  /** Whether it settles a leg that ran out of rounds. Otherwise it picks who starts. */
  readonly isDecider: boolean;
  /** Each dart's distance from the bull in mm: one round, and another for each tie. */
  readonly rounds: readonly (readonly { readonly seat: number; readonly distance: number }[])[];
  readonly winner: number;
  readonly by: 'bull' | 'lots';
}

/** The totals for the legs played so far. */
export interface SimulationResult {
  readonly legs: number;
  /** The winner's turns per leg. */
  readonly meanTurns: number;
  /** Legs that nobody finished within the round limit, and that went to nearest the bull. */
  readonly unfinished: number;
  readonly players: readonly {
    readonly name: string;
    readonly wins: number;
    readonly share: number;
    /** The 95% confidence interval of `share`. */
    readonly interval: readonly [low: number, high: number];
    /** The three-dart average. */
    readonly average: number;
  }[];
  /** `finishingDarts[seat][darts]` counts the legs that a player finished with that many darts. */
  readonly finishingDarts: number[][];
}

interface Thrower extends SimulatedPlayer {
  readonly seat: number;
  readonly aimer: Aimer;
  readonly finishingDarts: number[];
  remaining: number;
  dartsInLeg: number;
  wins: number;
  points: number;
  darts: number;
}

/** Callbacks for what happens in a leg. */
interface Listeners {
  readonly onDart?: (dart: SimulatedDart) => void;
  readonly onBullOff?: (bullOff: SimulatedBullOff) => void;
}

const RULES = { start: 501, in: 'straight', out: 'double' } as const;
/** Ends the legs of players who can hardly hit the board. */
const MOST_ROUNDS = 1000;
/** Perfect throws would tie for ever. */
const MOST_BULL_ROUNDS = 5;

/** A seeded run of legs, played in batches of any size. */
export class Simulation {
  readonly #legs: number;
  readonly #random: Random;
  readonly #throwers: readonly Thrower[];
  readonly #duelling: Duelling | null;
  #played = 0;
  #winnersTurns = 0;
  #unfinished = 0;

  constructor({ players, legs, seed }: SimulationSpec) {
    this.#legs = legs;
    this.#random = seededRandom(seed);
    this.#throwers = players.map(({ name, sigma, strategy }, seat) => ({
      name,
      sigma,
      strategy,
      seat,
      aimer: aimerFor(strategy, { ...RULES, sigma }),
      finishingDarts: [],
      remaining: 0,
      dartsInLeg: 0,
      wins: 0,
      points: 0,
      darts: 0,
    }));
    const hasDuel = players.length > 1 && players.some(({ strategy }) => strategy === 'duel');
    this.#duelling = hasDuel ? new Duelling(players, RULES) : null;
  }

  /** Whether every leg has been played. */
  get done(): boolean {
    return this.#played >= this.#legs;
  }

  /** Plays up to `legs` more legs. */
  run(legs: number, onDart?: Listeners['onDart'], onBullOff?: Listeners['onBullOff']): void {
    const listeners = { onDart, onBullOff };
    for (let leg = 0; leg < legs && !this.done; leg++) {
      this.#playLeg(listeners).wins++;
      for (const thrower of this.#throwers) {
        thrower.points += RULES.start - thrower.remaining;
        thrower.darts += thrower.dartsInLeg;
      }
      this.#played++;
    }
  }

  /** The totals so far. */
  result(): SimulationResult {
    const legs = this.#played;
    return {
      legs,
      meanTurns: this.#winnersTurns / Math.max(1, legs),
      unfinished: this.#unfinished,
      players: this.#throwers.map(({ name, wins, points, darts }) => ({
        name,
        wins,
        share: wins / Math.max(1, legs),
        interval: shareInterval(wins, legs),
        average: (DARTS_PER_VISIT * points) / Math.max(1, darts),
      })),
      finishingDarts: this.#throwers.map(({ finishingDarts }) => Array.from(finishingDarts, (count) => count ?? 0)),
    };
  }

  /** Returns the winner. */
  #playLeg(listeners: Listeners): Thrower {
    const throwers = this.#throwers;
    for (const thrower of throwers) {
      thrower.remaining = RULES.start;
      thrower.dartsInLeg = 0;
    }
    const starter = this.#nearestTheBull(false, listeners).seat;
    for (let turn = 0; turn < MOST_ROUNDS * throwers.length; turn++) {
      const thrower = itemAt(throwers, (starter + turn) % throwers.length);
      this.#playVisit(thrower, listeners);
      if (thrower.remaining > 0) continue;
      this.#winnersTurns += Math.floor(turn / throwers.length) + 1;
      thrower.finishingDarts[thrower.dartsInLeg] = (thrower.finishingDarts[thrower.dartsInLeg] ?? 0) + 1;
      return thrower;
    }
    this.#winnersTurns += MOST_ROUNDS;
    this.#unfinished++;
    return this.#nearestTheBull(true, listeners);
  }

  #playVisit(thrower: Thrower, listeners: Listeners): void {
    const from = thrower.remaining;
    const aimer = this.#duelling?.aimer(thrower.seat, this.#throwers) ?? thrower.aimer;
    for (let thrown = 0; thrown < DARTS_PER_VISIT; thrown++) {
      const { bed: target, aim } = aimer({ from, score: thrower.remaining, thrown });
      const at = land(aim, thrower.sigma, this.#random);
      const hit = quickBedAt(at);
      const left = afterDart(thrower.remaining, hit, RULES.out);
      const bust = left === BUST;
      thrower.remaining = bust ? from : left;
      thrower.dartsInLeg++;
      listeners.onDart?.({
        leg: this.#played,
        seat: thrower.seat,
        thrown,
        target,
        aim,
        at,
        hit,
        remaining: thrower.remaining,
        bust,
      });
      if (left <= 0) return;
    }
  }

  #nearestTheBull(isDecider: boolean, listeners: Listeners): Thrower {
    let tied = this.#throwers;
    const rounds: SimulatedBullOff['rounds'][number][] = [];
    while (rounds.length < MOST_BULL_ROUNDS && tied.length > 1) {
      const throws = tied.map(({ seat, sigma }) => ({
        seat,
        distance: distanceFromBull(land(centreOf('BULL'), sigma, this.#random)),
      }));
      const nearest = Math.min(...throws.map(({ distance }) => distance));
      tied = tied.filter((_, index) => throws[index]?.distance === nearest);
      rounds.push(throws);
    }
    const winner = pick(tied, this.#random);
    const by = tied.length > 1 ? 'lots' : 'bull';
    if (rounds.length > 0) listeners.onBullOff?.({ leg: this.#played, isDecider, rounds, winner: winner.seat, by });
    return winner;
  }
}
