/** The top strategy: of the aims that close or score, the one with the best chance of winning the leg. */
import { itemAt } from '../../../lists.ts';
import type { Target } from '../../board/target.ts';
import { hasClosed } from '../marks.ts';
import { type Aim, accuracyOf, meanUnder } from './accuracy.ts';
import { type Outlook, outlooksOf } from './outlook.ts';
import { INDEXES, isOpen, leadOf, mustClose, type Position, paysOn } from './position.ts';

/** What a dart saved is worth, as a chance of winning. It decides only where the chances hardly differ. */
const HASTE = 1e-4;

/** With this lead the thrower gets on with closing, rather than piling up points on someone who is beaten. */
const AMPLE_LEAD = 150;

/** Aims closer than this are as good as each other, and the first, on the higher number, is kept. */
const TIE = 1e-9;

/** What an outlook is worth to the thrower. */
export function worthOf({ chance, darts }: Outlook): number {
  return chance - HASTE * darts;
}

/** The numbers worth throwing at. Points settle a leg that runs out of rounds, so a last visit goes for those. */
export function sensibleNumbers(position: Position): number[] {
  const side = itemAt(position.sides, 0);
  const paying = leadOf(position) < AMPLE_LEAD ? INDEXES.filter((index) => paysOn(position, index)) : [];
  const owned = paying.filter((index) => hasClosed(side, index));
  const open = INDEXES.filter((index) => isOpen(side, index));
  const isFinishing = open.length === 1 && leadOf(position) >= 0;
  if (position.isLastVisit && paying.length > 0 && !isFinishing) return owned.length > 0 ? owned : paying;
  return mustClose(position) ? open : [...open, ...owned];
}

/** The aims that the thrower chooses among, from 20 down. There are some until the leg is won. */
export function sensibleAims(position: Position): Aim[] {
  const numbers = sensibleNumbers(position);
  return accuracyOf(itemAt(position.sides, 0).sigma).aims.filter(({ index }) => numbers.includes(index));
}

/** The best of some aims, given the worth of each of `OUTCOMES`. */
export function bestAim(aims: readonly Aim[], worths: readonly number[]): Aim {
  let best = itemAt(aims, 0);
  let most = Number.NEGATIVE_INFINITY;
  for (const aim of aims) {
    const worth = meanUnder(aim, worths);
    if (worth > most + TIE) [best, most] = [aim, worth];
  }
  return best;
}

/** Weighs closing against scoring, by looking one dart ahead. */
export function weigh(position: Position): Target {
  return bestAim(sensibleAims(position), outlooksOf(position).map(worthOf)).target;
}
