/**
 * Describes a leg between two sides to the network that rates it. Marks are counted as the darts that each side needs
 * to make them, so that one small network serves every skill. With two sides, cut-throat is standard Cricket with the
 * points chalked on the other side, so only the lead matters.
 */
import { itemAt } from '../../../lists.ts';
import { CRICKET_NUMBERS, hasClosed, MARKS_TO_CLOSE } from '../marks.ts';
import { accuracyOf } from './accuracy.ts';
import { BULL, INDEXES, isOpen, type Side } from './position.ts';

const PER_SIDE = 16;
const SHARED = 5;

/** How many numbers describe a duel. */
export const FEATURE_COUNT = 2 * PER_SIDE + SHARED;

/** Larger leads look like this one, since fitting sees too few of them. */
const LONGEST_LEAD = 400;

/** The darts that a side expects to need to close everything. */
export function dartsToCloseAll({ marks, sigma }: Side): number {
  return accuracyOf(sigma).dartsToClose.reduce((sum, darts, index) => sum + (darts[marks[index] ?? 0] ?? 0), 0);
}

/** The darts that a side expects to need to draw level on points, on the highest number that its rival has open. */
export function dartsToCatchUp(side: Side, rival: Side, lead: number): number {
  if (lead >= 0) return 0;
  const index = INDEXES.find((number) => isOpen(rival, number)) ?? BULL;
  return Math.ceil(-lead / itemAt(CRICKET_NUMBERS, index)) / itemAt(accuracyOf(side.sigma).marksPerDart, index);
}

/** Writes one side's features, each scaled to about 1. Marks on a number weigh more the higher the number. */
function describeSide(features: Float64Array, from: number, side: Side, rival: Side, lead: number): void {
  const { dartsToClose, marksPerDart } = accuracyOf(side.sigma);
  const pace = marksPerDart[0] ?? 1;
  let dartsToShut = 0;
  let dartsToOpen = 0;
  let owned = 0;
  let bestOwned = 0;
  let bestUnshut = 0;
  let marksOnThreat = 0;
  let mostOnContested = 0;
  let heightOfContested = 0;
  // Upwards from 15, so that the last number of each kind is the highest.
  for (let index = BULL - 1; index >= 0; index--) {
    const marks = side.marks[index] ?? 0;
    const darts = dartsToClose[index]?.[marks] ?? 0;
    const height = (BULL - index) / BULL;
    if (hasClosed(rival, index)) {
      dartsToShut += darts;
      if (marks < MARKS_TO_CLOSE) marksOnThreat = marks;
      continue;
    }
    bestUnshut = height;
    if (marks === MARKS_TO_CLOSE) {
      owned++;
      bestOwned = height;
    } else {
      dartsToOpen += darts;
      mostOnContested = Math.max(mostOnContested, marks);
      heightOfContested += marks * height;
    }
  }
  const dartsForBull = dartsToClose[BULL]?.[side.marks[BULL] ?? 0] ?? 0;
  const closing = dartsToShut + dartsToOpen + dartsForBull;
  const catchingUp = dartsToCatchUp(side, rival, lead);
  let at = from;
  features[at++] = (dartsToShut * pace) / 6;
  features[at++] = (dartsToOpen * pace) / 10;
  features[at++] = (dartsForBull * pace) / 6;
  features[at++] = owned / 2;
  features[at++] = Math.sign(owned);
  features[at++] = bestOwned;
  features[at++] = dartsForBull === 0 && isOpen(rival, BULL) ? 1 : 0;
  features[at++] = bestUnshut;
  features[at++] = Math.sign(bestUnshut);
  features[at++] = marksOnThreat / 2;
  features[at++] = mostOnContested / 2;
  features[at++] = heightOfContested / 2;
  features[at++] = Math.sqrt(closing + catchingUp) / 2 - 2;
  features[at++] = Math.log(1 + closing) - 2.5;
  features[at++] = Math.log(1 + catchingUp * pace) / 2;
  features[at] = 2 * Math.log(pace);
}

/** Writes the features of a duel in which `thrower` is `lead` points ahead, with some darts in hand. */
export function describeDuel(
  features: Float64Array,
  thrower: Side,
  waiting: Side,
  lead: number,
  dartsInHand: number,
): void {
  const seenLead = Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD, lead));
  describeSide(features, 0, thrower, waiting, seenLead);
  describeSide(features, PER_SIDE, waiting, thrower, -seenLead);
  let at = 2 * PER_SIDE;
  features[at++] = seenLead / 80;
  features[at++] = Math.tanh(lead / 40);
  features[at++] = Math.sign(lead) / 2;
  features[at++] = dartsInHand > 1 ? 0.5 : -0.5;
  features[at] = dartsInHand > 2 ? 0.5 : -0.5;
}
