/** Start scores that give every side an equal chance of the match. */
import { itemAt } from '../../../lists.ts';
import { type DartsOptions, START_SCORES } from '../schemas.ts';
import { MatchModel } from './match-model.ts';
import type { Strength } from './strength.ts';

/** By side, a start and the chance of the match that it gives. */
export interface EvenStarts {
  readonly starts: readonly number[];
  readonly chances: readonly number[];
  /** Whether every chance is within three points of an equal share. */
  readonly isEven: boolean;
}

const EVEN_WITHIN = 0.03;
/** The search asks for more, to leave room for what the model leaves out. */
const CLOSE_ENOUGH = 0.02;
const SWEEPS = 3;
/** A lower start is not always easier, as 169 shows, so the last moves try several distances. */
const NUDGES = [1, 2, 3, 5, 10, 30, 100].flatMap((points) => [points, -points]);
const ANCHOR_SHIFTS = [-2, 2, -5, 5];
const MOST_NUDGE_ROUNDS = 12;
/** A smaller gain in the sum of squared errors is no reason to move a start. */
const LEAST_GAIN = 1e-6;

/** Some sides that are given one start. */
type Group = readonly number[];
type Starts = readonly number[];

function withStart(starts: Starts, group: Group, start: number): Starts {
  const allowed = Math.min(START_SCORES.highest, Math.max(START_SCORES.lowest, start));
  return starts.map((before, side) => (group.includes(side) ? allowed : before));
}

function errorsOf(model: MatchModel, starts: Starts): number[] {
  return model.chances(starts).map((chance) => Math.abs(chance - 1 / starts.length));
}

/** The highest start from which a group has as good a chance as the anchor. */
function levelWith(model: MatchModel, starts: Starts, group: Group, anchor: Group): Starts {
  let [low, high]: [number, number] = [START_SCORES.lowest, START_SCORES.highest];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const chances = model.chances(withStart(starts, group, middle));
    if (itemAt(chances, itemAt(group, 0)) >= itemAt(chances, itemAt(anchor, 0))) low = middle;
    else high = middle - 1;
  }
  return withStart(starts, group, low);
}

/** Moves these groups' starts for as long as that brings the chances closer together. */
function nudged(model: MatchModel, from: Starts, groups: readonly Group[]): Starts {
  const costOf = (starts: Starts): number => errorsOf(model, starts).reduce((sum, error) => sum + error ** 2, 0);
  let [starts, cost] = [from, costOf(from)];
  for (let round = 0, before: Starts = []; round < MOST_NUDGE_ROUNDS && starts !== before; round++) {
    before = starts;
    for (const group of groups) {
      for (const nudge of NUDGES) {
        const tried = withStart(starts, group, itemAt(starts, itemAt(group, 0)) + nudge);
        const triedCost = costOf(tried);
        if (triedCost < cost - LEAST_GAIN) [starts, cost] = [tried, triedCost];
      }
    }
  }
  return starts;
}

/** The best starts for the other groups, while the anchor keeps its own. */
function around(model: MatchModel, from: Starts, groups: readonly Group[], anchor: Group): Starts {
  const others = groups.filter((group) => group !== anchor);
  let starts = from;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const group of others) starts = levelWith(model, starts, group, anchor);
  }
  return nudged(model, starts, others);
}

/** Equals share a start, unless seats decide who throws first. */
function groupsOf({ order }: DartsOptions, sides: readonly (readonly Strength[])[]): Group[] {
  const keys = sides.map((side, index) => (order === 'seats' ? index : JSON.stringify(side)));
  return [...new Set(keys)].map((key) => keys.flatMap((other, side) => (other === key ? [side] : [])));
}

/** Starts to try in turn. Each takes more freedom than the last. */
function* attempts(model: MatchModel, options: DartsOptions, groups: readonly Group[]): Generator<Starts> {
  const sides = groups.flat().toSorted((one, other) => one - other);
  const visits = groups.map((group) => model.meanVisits(itemAt(group, 0), options.start));
  const strongest = itemAt(groups, visits.indexOf(Math.min(...visits)));
  let starts = around(
    model,
    sides.map(() => options.start),
    groups,
    strongest,
  );
  yield starts;
  // The side that is furthest out has met an end of the range, so it stays there and the rest move to meet it.
  const errors = errorsOf(model, starts);
  const errorOf = (group: Group): number => itemAt(errors, itemAt(group, 0));
  const [anchor] = groups.filter((group) => group !== strongest).sort((one, other) => errorOf(other) - errorOf(one));
  if (anchor) {
    starts = around(model, starts, groups, anchor);
    yield starts;
  }
  const eachAlone = sides.map((side) => [side]);
  yield nudged(model, starts, eachAlone);
  if (starts.includes(START_SCORES.lowest) && starts.includes(START_SCORES.highest)) return;
  // In a very long match one point of start is worth several of chance, so another anchor may fit the rest better.
  for (const shift of ANCHOR_SHIFTS) {
    const shifted = withStart(starts, strongest, itemAt(starts, itemAt(strongest, 0)) + shift);
    yield nudged(model, around(model, shifted, groups, strongest), eachAlone);
  }
}

/**
 * Evens up a match between sides, listed in the order of play with each one's players in theirs. The strongest keeps
 * the game's start unless that leaves another out of range.
 */
export function evenStarts(options: DartsOptions, sides: readonly (readonly Strength[])[]): EvenStarts {
  if (sides.length === 0 || sides.some((side) => side.length === 0)) {
    throw new RangeError('Expected at least one side, with a player in each.');
  }
  const model = new MatchModel(options, sides);
  let best = { starts: sides.map(() => options.start) as Starts, error: Infinity };
  for (const starts of attempts(model, options, groupsOf(options, sides))) {
    const error = Math.max(...errorsOf(model, starts));
    if (error < best.error) best = { starts, error };
    if (error <= CLOSE_ENOUGH) break;
  }
  return { starts: best.starts, chances: model.chances(best.starts), isEven: best.error <= EVEN_WITHIN };
}
