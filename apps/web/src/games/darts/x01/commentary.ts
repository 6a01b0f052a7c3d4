/** What the table shows and says about a state. All of it comes from the state alone, so a replay can jump anywhere. */

import {
  allVisits,
  type Bed,
  bedAt,
  bedInWords,
  bedLabel,
  checkout,
  type Dart,
  type DartsState,
  dartsBeforeIn,
  dartsInHand,
  distanceFromBull,
  intendedSpot,
  lastVisit,
  type PickedBy,
  pickInWords,
  positionOf,
  scoreOf,
  type ThrownDart,
  type Visit,
} from '@taproom/rules/darts';
import { bareNameOf, isolate, nameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';

/** A dart in the board. Its key differs from that of every other dart in the game. */
export interface StuckDart {
  readonly key: string;
  readonly seat: number;
  readonly dart: Dart;
}

/** A visit worth shouting about. */
export interface Call {
  readonly kind: 'bust' | 'maximum' | 'ton';
  readonly text: string;
}

/** A leg that has just been won. */
export interface WonLeg {
  readonly seat: number;
  /** The most that it won. */
  readonly prize: 'Leg' | 'Set' | 'Match';
  /** Null if it ran out of rounds. */
  readonly finish: Visit | null;
  /** How it was settled, if it ran out of rounds. */
  readonly by: PickedBy | null;
}

/** Who took back whose what. The names are apart so that they, and not the entry, are shortened to fit. */
export interface UndoParts {
  readonly who: string;
  readonly whose: string | null;
  readonly what: string;
}

const DECIDERS: Readonly<Record<PickedBy, string>> = {
  bull: 'Nearest the bull',
  call: 'Nearest the bull',
  lots: 'Drawn by lots',
  seats: 'Out of rounds',
};

/** Whether the game is longer than one leg. */
export function isMatch({ options }: DartsState): boolean {
  return options.legs > 1 || options.sets > 1;
}

/** The leg that was won last, until the next one has had a dart. */
export function wonLeg(state: DartsState): WonLeg | null {
  const { legs, phase, visit } = state;
  const last = lastVisit(state);
  const isOver = phase === 'over';
  const leg = legs.at(isOver ? -1 : -2);
  if (!leg || leg.winner === null || visit?.thrown || (!isOver && last?.leg === legs.length - 1)) return null;
  const prize = leg.set === legs.at(-1)?.set ? 'Leg' : 'Set';
  const finish = last?.end === 'win' ? last : null;
  return { seat: leg.winner, prize: isOver ? 'Match' : prize, finish, by: leg.decider?.by ?? null };
}

/** What won a leg, in a caller's words. */
export function howWon({ by }: WonLeg): string {
  return by ? DECIDERS[by] : 'Game shot';
}

/** The visit whose darts are in the board: the last one stays until the next dart is thrown, for the bull too. */
export function shownVisit(state: DartsState): Visit | null {
  if (state.visit?.thrown) return state.visit;
  const by = wonLeg(state)?.by;
  const isForBull = by === 'call' || ((state.phase === 'bull-off' || by) && shownBullThrows(state).length > 0);
  return isForBull ? null : lastVisit(state);
}

/** The latest round of nearest the bull in which anyone has thrown. */
export function shownBullThrows(state: DartsState): DartsState['bullOff'][number]['throws'] {
  return state.bullOff.findLast((round) => round.throws.length > 0)?.throws ?? [];
}

/** How many darts the legs have seen. What a scorer enters in one go counts as one. */
export function legDartCount(state: DartsState): number {
  return allVisits(state).reduce((sum, { darts, thrown }) => sum + darts.length + Number(thrown > darts.length), 0);
}

/** How many darts the latest nearest the bull has seen. */
export function bullDartCount({ bullOff }: DartsState): number {
  return bullOff.flatMap((round) => round.throws).filter(({ dart }) => dart).length;
}

/** A number that changes with each dart. */
export function dartCount(state: DartsState): number {
  return legDartCount(state) + bullDartCount(state);
}

/** The darts in the board, oldest first. */
export function stuckDarts(state: DartsState): StuckDart[] {
  const visit = shownVisit(state);
  const thrown = visit
    ? visit.darts.map((dart) => ({ seat: visit.seat, dart }))
    : shownBullThrows(state).flatMap(({ seat, dart }) => (dart ? [{ seat, dart }] : []));
  const [kind, count] = visit ? ['dart', legDartCount(state)] : ['bull', dartCount(state)];
  return thrown.map((stuck, index) => ({ ...stuck, key: `${kind}-${count - thrown.length + index}` }));
}

/** A seat's checkout with the darts it has in hand, while it is playing the leg. */
export function checkoutFor(state: DartsState, seat: number): readonly Bed[] | null {
  const player = state.players[seat];
  if (!player || player.resigned || state.phase !== 'leg') return null;
  const { score, out, isIn } = positionOf(state, seat);
  return isIn ? checkout(score, dartsInHand(state, seat), out) : null;
}

/** What the caller shouts for a visit that has ended, short of a win. */
export function callFor({ end, points }: Visit): Call | null {
  if (end === 'bust') return { kind: 'bust', text: 'Bust' };
  if (end !== 'scored' || points < 100) return null;
  return { kind: points === 180 ? 'maximum' : 'ton', text: String(points) };
}

/** A visit's total, as it is chalked up. */
export function totalLabel({ end, points }: Visit): string {
  return end === 'bust' ? 'Bust' : String(points);
}

/** The bed that a dart was meant for, if that is known. */
export function aimedBed(dart: Dart): Bed | undefined {
  const spot = intendedSpot(dart);
  return spot && bedAt(spot);
}

/** How near a dart came to the bull. */
export function distanceLabel(dart: ThrownDart | null): string {
  return dart ? `${distanceFromBull(dart.at).toFixed(1)} mm` : 'No throw';
}

/** Who throws first and why, once that is known. */
export function starterSentence({ starter }: DartsState, players: readonly TablePlayer[]): string {
  return starter ? pickInWords(nameOf(players, starter.seat), starter.by, false) : '';
}

/** Who won, once the game is over. */
export function resultSentence({ winners }: DartsState, players: readonly TablePlayer[]): string {
  const winner = winners?.[0];
  return winner === undefined ? 'No winner' : `${nameOf(players, winner)} wins`;
}

/** An undo in words. `whose` is null for one's own entry, and for a call on the bull. */
export function undoParts(
  { seat, event }: NonNullable<DartsState['undone']>,
  players: readonly TablePlayer[],
): UndoParts {
  const who = bareNameOf(players, seat);
  if (event.type !== 'dart' && event.type !== 'visit' && event.type !== 'bust' && event.type !== 'timeout') {
    return { who, whose: null, what: 'nearest the bull' };
  }
  const entry = event.type === 'dart' ? bedLabel(event.hit) : String(event.type === 'visit' ? event.total : event.type);
  if (event.seat === seat) return { who, whose: null, what: `their ${entry}` };
  return { who, whose: bareNameOf(players, event.seat), what: entry };
}

function outcomeSentence(state: DartsState, players: readonly TablePlayer[]): string {
  if (state.phase === 'bull-off') return state.starter ? 'Out of rounds. Nearest the bull takes the leg.' : '';
  const won = wonLeg(state);
  const how = won?.by ? `${howWon(won)}. ` : '';
  if (state.phase === 'over') return `${how}${resultSentence(state, players)}.`;
  return won ? `${how}${won.prize} to ${nameOf(players, won.seat)}.` : '';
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
  const { darts, thrown: used, end, from, points } = visit;
  const dart = darts.at(-1);
  const remains = `${from - points} left.`;
  if (end === 'resigned') return `${name} resigned.`;
  if (end === 'timeout') return `${name} ran out of time. ${remains}`;
  if (!dart || used > darts.length) {
    if (end === 'win') return `${name} checked out ${points}.`;
    return `${name} ${end === 'bust' ? 'bust' : `scored ${points}`}. ${remains}`;
  }
  const aimed = aimedBed(dart) ?? dart.hit;
  const aim = aimed === dart.hit ? '' : ` aimed at ${bedInWords(aimed)} and`;
  const counts = dartsBeforeIn(state, visit) < darts.length;
  const worth = counts ? `for ${scoreOf(dart.hit).points}` : 'which does not count before a double';
  const hit = dart.hit === 'MISS' ? 'missed' : `hit ${bedInWords(dart.hit)}, ${worth}`;
  const thrown = `${name}${aim} ${hit}.`;
  if (end === 'win') return thrown;
  if (end === 'bust') return `${thrown} Bust. ${remains}`;
  return end ? `${thrown} ${points} scored. ${remains}` : `${thrown} Dart ${darts.length}, ${remains}`;
}
