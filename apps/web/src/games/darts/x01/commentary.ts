/** What the table says about x01's visits. All of it comes from the state alone, so a replay can jump anywhere. */
import {
  aimedBed,
  bedInWords,
  type DartsState,
  isMaximum,
  isTon,
  lastDartCounts,
  remainingAfter,
  scoreOf,
  type Visit,
} from '@taproom/rules/darts';
import { isolate, nameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';
import { distanceLabel, outcomeSentence, starterSentence, undoParts } from '../match/commentary.ts';
import { shownBullThrows, shownVisit } from '../match/shown-darts.ts';

/** A visit worth shouting about. */
export interface Call {
  readonly kind: 'bust' | 'maximum' | 'ton';
  readonly text: string;
}

/** What the caller shouts for a visit that has ended, short of a win. */
export function callFor(visit: Visit): Call | null {
  const { end, points } = visit;
  if (end === 'bust') return { kind: 'bust', text: 'Bust' };
  if (end !== 'scored' || !isTon(visit)) return null;
  return { kind: isMaximum(visit) ? 'maximum' : 'ton', text: String(points) };
}

/** A visit's total, as it is chalked up. */
export function totalLabel({ end, points }: Visit): string {
  return end === 'bust' ? 'Bust' : String(points);
}

/** The latest dart and what came of it, for a screen reader. */
export function announcement(state: DartsState, players: readonly TablePlayer[]): string {
  if (state.undone) {
    const { who, whose, what } = undoParts(state.undone, players);
    return `${isolate(who)} undid ${whose ? `${isolate(whose)}’s ` : ''}${what}.`;
  }
  const result = outcomeSentence(state, players);
  const visit = shownVisit(state);
  if (visit) return `${visitSentence(state, visit, nameOf(players, visit.seat))} ${result}`.trim();
  const latest = shownBullThrows(state).at(-1);
  const measured = latest ? `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}.` : '';
  return `${measured} ${result || starterSentence(state, players)}`.trim();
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
  const aimed = aimedBed(dart) ?? dart.hit;
  const aim = aimed === dart.hit ? '' : ` aimed at ${bedInWords(aimed)} and`;
  const worth = lastDartCounts(state, visit)
    ? `for ${scoreOf(dart.hit).points}`
    : 'which does not count before a double';
  const hit = dart.hit === 'MISS' ? 'missed' : `hit ${bedInWords(dart.hit)}, ${worth}`;
  const thrown = `${name}${aim} ${hit}.`;
  if (end === 'win') return thrown;
  if (end === 'bust') return `${thrown} Bust. ${remains}`;
  return end ? `${thrown} ${points} scored. ${remains}` : `${thrown} Dart ${darts.length}, ${remains}`;
}
