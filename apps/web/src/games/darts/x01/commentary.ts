/** What the table says about x01's visits. All of it comes from the state alone, so a replay can jump anywhere. */
import {
  type DartsState,
  isMaximum,
  isTon,
  lastDartCounts,
  remainingAfter,
  scoreOf,
  type Visit,
} from '@taproom/rules/darts';
import type { TablePlayer } from '../../game-module.ts';
import { announce, dartInWords } from '../match/commentary.ts';
import type { Call } from '../match/look.ts';

/** What the caller shouts for a visit that has ended, short of a win. */
export function callFor(visit: Visit): Call | null {
  const { end, points } = visit;
  if (end === 'bust') return { kind: 'bust', text: 'Bust' };
  if (end !== 'scored' || !isTon(visit)) return null;
  const text = String(points);
  return isMaximum(visit) ? { kind: 'maximum', text, caption: 'One hundred and eighty!' } : { kind: 'ton', text };
}

/** A visit's total, as it is chalked up. */
export function totalLabel({ end, points }: Visit): string {
  return end === 'bust' ? 'Bust' : String(points);
}

/** The latest dart and what came of it, for a screen reader. */
export function announcement(state: DartsState, players: readonly TablePlayer[]): string {
  return announce(state, players, (visit, name) => visitSentence(state, visit, name));
}

function visitSentence(state: DartsState, visit: Visit, name: string): string {
  const { darts, thrown: used, end, points } = visit;
  const dart = darts.at(-1);
  const remains = `${remainingAfter(visit)} left.`;
  if (end === 'resigned') return `${name} resigned.`;
  if (end === 'timeout') return `${name} ran out of time. ${remains}`;
  if (!dart || used > darts.length) {
    if (end === 'win') return `${name} checked out ${points}.`;
    return `${name} ${end === 'bust' ? 'bust' : `scored ${points}`}. ${remains}`;
  }
  const worth = lastDartCounts(state, visit)
    ? `for ${scoreOf(dart.hit).points}`
    : 'which does not count before a double';
  const thrown = `${name} ${dartInWords(dart)}${dart.hit === 'MISS' ? '' : `, ${worth}`}.`;
  if (end === 'win') return thrown;
  if (end === 'bust') return `${thrown} Bust. ${remains}`;
  return end ? `${thrown} ${points} scored. ${remains}` : `${thrown} Dart ${darts.length}, ${remains}`;
}
