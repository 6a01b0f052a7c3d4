/** Advice for a seat's next dart: the top strategy's aim, why it is the one, and how the rest of the board compares. */
import { itemAt } from '../../lists.ts';
import { BEDS, centreOf } from '../board/geometry.ts';
import { type Heat, heatOf } from '../board/heat.ts';
import type { Target } from '../board/target.ts';
import { DARTS_PER_VISIT } from '../match/state.ts';
import { afterDart, CRICKET_NUMBERS, hasClosed, marksOf, winnerOf } from './marks.ts';
import { positionFor, throwersFrom } from './seats.ts';
import type { CricketState } from './state.ts';
import { type Aim, meanUnder, OUTCOMES } from './strategy/accuracy.ts';
import { outlooksOf } from './strategy/outlook.ts';
import { leadOf, type Position } from './strategy/position.ts';
import { bestAim, sensibleAims, sensibleNumbers, worthOf } from './strategy/weigh.ts';

/** Why to throw at a number, where 25 is the bull. `rival` is the seat of someone who can score on it. */
export type CricketReason =
  | { readonly kind: 'win' | 'close'; readonly number: number }
  | { readonly kind: 'score'; readonly number: number; readonly lead: number }
  | { readonly kind: 'shut-out'; readonly number: number; readonly rival: number };

/** The best aim for a seat's next dart, and how the others compare. */
export interface CricketAdvice {
  readonly target: Target;
  readonly reason: CricketReason;
  /** An aim that wastes the dart costs a third of a turn. */
  readonly heat: Heat;
}

/** Bots also aim part of the way to a treble, but advice has to be a bed that can be said. The heat shows the rest. */
function isNamed({ target }: Aim): boolean {
  return centreOf(target.bed).every((mm, axis) => mm === target.aim[axis]);
}

function reasonFor(position: Position, { target, index }: Aim, throwers: readonly number[]): CricketReason {
  const { sides, scoring } = position;
  const number = itemAt(CRICKET_NUMBERS, index);
  if (winnerOf(afterDart(sides, 0, target.bed, scoring).sides, 0, scoring) === 0) return { kind: 'win', number };
  const owner = sides.findIndex((side) => hasClosed(side, index));
  if (owner === 0) return { kind: 'score', number, lead: leadOf(position) };
  if (owner < 0 || scoring === 'none') return { kind: 'close', number };
  // In standard Cricket an owner goes on scoring for as long as anyone else has the number open.
  const isLeftOpen = scoring === 'standard' && sides.some((side, at) => at > 0 && !hasClosed(side, index));
  return isLeftOpen ? { kind: 'close', number } : { kind: 'shut-out', number, rival: itemAt(throwers, owner) };
}

/** Beds that the strategy rules out count as misses, so that the heat never points away from the advice. */
function heatFor(position: Position, best: Aim, worths: readonly number[]): Heat {
  const numbers = sensibleNumbers(position);
  const gains = OUTCOMES.map((bed, outcome) =>
    numbers.includes(marksOf(bed)?.index ?? -1) ? Math.max(0, itemAt(worths, outcome) - itemAt(worths, 0)) : 0,
  );
  const gainOfATurn = DARTS_PER_VISIT * meanUnder(best, gains) || 1;
  const turnsByBed = BEDS.map((bed) => -(gains[OUTCOMES.indexOf(bed)] ?? 0) / gainOfATurn);
  return heatOf(turnsByBed, itemAt(position.sides, 0).sigma, -1 / DARTS_PER_VISIT);
}

/** Advice for a seat's skill and darts in hand, or null if it has no leg to throw in. */
export function cricketCoach(state: CricketState, seat: number): CricketAdvice | null {
  if (!state.visit || state.players[seat]?.resigned !== false) return null;
  const position = positionFor(state, seat);
  const worths = outlooksOf(position).map(worthOf);
  const best = bestAim(sensibleAims(position).filter(isNamed), worths);
  const reason = reasonFor(position, best, throwersFrom(state, seat));
  return { target: best.target, reason, heat: heatFor(position, best, worths) };
}

function leadInWords(lead: number): string {
  return lead === 0 ? 'level' : `${Math.abs(lead)} ${lead < 0 ? 'behind' : 'ahead'}`;
}

/** A reason as a teammate would say it, such as "Close the 19s: Bo can score on them". */
export function reasonInWords(reason: CricketReason, nameOf: (seat: number) => string): string {
  const [beds, them] = reason.number === 25 ? ['the bull', 'it'] : [`the ${reason.number}s`, 'them'];
  switch (reason.kind) {
    case 'win':
      return 'Hit it to win the leg';
    case 'close':
      return `Close ${beds}`;
    case 'shut-out':
      return `Close ${beds}: ${nameOf(reason.rival)} can score on ${them}`;
    case 'score':
      return `Score on ${beds}: you are ${leadInWords(reason.lead)}`;
  }
}
