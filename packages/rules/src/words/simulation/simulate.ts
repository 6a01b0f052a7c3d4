/**
 * Looks ahead by Monte Carlo simulation. Every candidate is played on from the same random deals of the unseen tiles, so
 * that luck cancels when two are compared, and one that is clearly behind gets no more deals.
 */
import { itemAt } from '../../lists.ts';
import { type Random, shuffled } from '../../random.ts';
import type { Lexicon } from '../solver/lexicon.ts';
import { RACK_SIZE, unseenTiles } from '../tiles.ts';
import { candidatesFor } from './candidates.ts';
import type { Choice } from './choices.ts';
import { type Deal, Playout } from './playout.ts';
import type { Situation } from './situation.ts';
import { chancesBy, softmax, standings, type WinWeights, winWeights } from './win-chance.ts';

/** How many moves follow a candidate. With more players, each moves once. */
const MOVES_ON = 2;

/** The scale of the doubt in a final score, since a playout's endgame is quick and not exact. */
const ENDGAME_DOUBT = 8;

/** The win chance that a point of spread counts as. It decides between moves once a game is all but won or lost. */
const CHANCE_A_POINT = 0.0005;

/** A few deals mislead, so a candidate's strength counts as this many more. */
const TRUST_IN_STRENGTH = 40;

/** Candidates are compared after each round of so many deals, and dropped if this many standard errors behind. */
const DEALS_A_ROUND = 16;
const CLEARLY_BEHIND = 2.2;

/** When to stop: after so many playouts, which is repeatable, or when time is up, whichever comes first. */
interface Budget {
  readonly playouts: number;
  readonly isTimeUp?: (() => boolean) | undefined;
}

/** How to simulate. */
export interface SimulateOptions extends Budget {
  /** A move to try to the end, however it does. */
  readonly include?: Choice | undefined;
  /** Hears the share of the playouts that is done. */
  readonly onProgress?: (share: number) => void;
}

/** How a candidate did. `spread` is the lead that it can expect over the best of the others. */
export interface Prospect extends Choice {
  readonly chance: number;
  readonly spread: number;
  readonly deals: number;
}

interface Result {
  readonly chance: number;
  readonly spread: number;
}

interface Trial {
  readonly choice: Choice;
  /** Its merit by strength alone. */
  readonly prior: number;
  /** One for each deal. */
  readonly results: Result[];
}

function meritOf({ chance, spread }: Result): number {
  return chance + CHANCE_A_POINT * spread;
}

function resultOf(points: readonly number[], chances: readonly number[]): Result {
  const others = points.length > 1 ? Math.max(...points.slice(1)) : 0;
  return { chance: itemAt(chances, 0), spread: itemAt(points, 0) - others };
}

function resultNow(playout: Playout, weights: WinWeights): Result {
  if (playout.isOver) return resultOf(playout.scores, softmax(playout.scores, ENDGAME_DOUBT));
  const outlook = playout.outlook();
  return resultOf(standings(weights, outlook), chancesBy(weights, outlook));
}

/** The merit of a move that gained just its strength. Near the end that says little, and only breaks ties. */
function priorOf({ scores, bag }: Situation, { strength }: Choice, weights: WinWeights): number {
  if (bag <= RACK_SIZE) return (CHANCE_A_POINT * strength) / TRUST_IN_STRENGTH;
  const worths = scores.map((_, seat) => (seat === 0 ? strength : 0));
  const outlook = { scores, worths, turn: 1 % scores.length, bag };
  return meritOf(resultOf(standings(weights, outlook), chancesBy(weights, outlook)));
}

function dealFor({ rack, scores, rackSizes, bag, scoreless }: Situation, unseen: string, random: Random): Deal {
  const tiles = shuffled([...unseen], random);
  const racks = rackSizes.map((size, seat) => (seat === 0 ? rack : tiles.splice(0, size).join('')));
  return { racks, scores, bag: tiles.slice(0, bag).join(''), scoreless };
}

function playOn(playout: Playout, deal: Deal, choice: Choice): void {
  playout.start(deal);
  playout.make(choice);
  const moves = Math.max(MOVES_ON, deal.racks.length);
  for (let move = 0; move < moves && !playout.isOver; move++) playout.make(playout.strongest());
  // So near the end, who goes out matters more than the scores say.
  if (playout.bag.length <= RACK_SIZE) playout.finish();
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** How far a trial's merit is below another's over the deals that it had, and the standard error of that. */
function gapTo(leader: Trial, { results, prior }: Trial): { gap: number; error: number } {
  const gaps = results.map((result, deal) => meritOf(itemAt(leader.results, deal)) - meritOf(result));
  const mean = sumOf(gaps) / gaps.length;
  const variance = sumOf(gaps.map((gap) => (gap - mean) ** 2)) / gaps.length;
  const weight = gaps.length + TRUST_IN_STRENGTH;
  return {
    gap: (sumOf(gaps) + TRUST_IN_STRENGTH * (leader.prior - prior)) / weight,
    error: Math.sqrt(variance / weight),
  };
}

/** The best of trials that have had the same deals. */
function leaderOf(trials: readonly Trial[]): Trial {
  const merits = trials.map(({ results, prior }) => sumOf(results.map(meritOf)) + TRUST_IN_STRENGTH * prior);
  return itemAt(trials, merits.indexOf(Math.max(...merits)));
}

/** A dropped trial's deals may have been kind or cruel, so its figures are given by how they differ from the leader's. */
function prospectOf({ choice, results }: Trial, leader: Trial): Prospect {
  const mean = (some: readonly Result[], figure: keyof Result): number =>
    sumOf(some.map((result) => result[figure])) / Math.max(1, some.length);
  const shared = leader.results.slice(0, results.length);
  const figure = (name: keyof Result): number => mean(results, name) + mean(leader.results, name) - mean(shared, name);
  const chance = Math.min(1, Math.max(0, figure('chance')));
  return { ...choice, chance, spread: figure('spread'), deals: results.length };
}

/** A seat's best few moves, the one to make first. With no budget at all, that is the strongest. */
export function simulate(lexicon: Lexicon, situation: Situation, random: Random, options: SimulateOptions): Prospect[] {
  const { playouts, isTimeUp, include, onProgress } = options;
  const weights = winWeights(lexicon.set.language, situation.scores.length);
  const unseen = unseenTiles(lexicon.set, situation.board, situation.rack);
  const playout = new Playout(lexicon, situation.board, random);
  const trials = candidatesFor(lexicon, situation, include).map(
    (choice): Trial => ({ choice, prior: priorOf(situation, choice, weights), results: [] }),
  );
  let running = trials;
  let done = 0;
  for (let deals = 1; done + running.length <= playouts && !isTimeUp?.(); deals++) {
    const deal = dealFor(situation, unseen, random);
    for (const { choice, results } of running) {
      playOn(playout, deal, choice);
      results.push(resultNow(playout, weights));
    }
    done += running.length;
    if (deals % DEALS_A_ROUND !== 0) continue;
    const leader = leaderOf(running);
    running = running.filter((trial) => {
      const { gap, error } = gapTo(leader, trial);
      return gap <= CLEARLY_BEHIND * error || trial.choice === include;
    });
    onProgress?.(done / playouts);
    if (running.length === 1 && !include) break;
  }
  const leader = leaderOf(running);
  const rest = trials.filter((trial) => trial !== leader).map((trial) => prospectOf(trial, leader));
  return [prospectOf(leader, leader), ...rest.sort((a, b) => meritOf(b) - meritOf(a))];
}
