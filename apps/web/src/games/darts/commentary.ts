/** What the table shows and says about a state. All of it comes from the state alone, so a replay can jump anywhere. */
import {
  type Bed,
  bedAt,
  bedInWords,
  checkout,
  type Dart,
  type DartsState,
  dartsInHand,
  distanceFromBull,
  lastVisit,
  scoreOf,
  type Visit,
} from '@taproom/rules/darts';
import type { TablePlayer } from '../game-module.ts';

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

/** A seat's name. */
export function nameOf(players: readonly TablePlayer[], seat: number): string {
  return players[seat]?.name ?? `Player ${seat + 1}`;
}

/** The visit whose darts are in the board: the last one stays until the next dart is thrown. */
export function shownVisit(state: DartsState): Visit | null {
  return state.visit?.darts.length ? state.visit : lastVisit(state);
}

/** The latest round of nearest the bull in which anyone has thrown. */
export function shownBullThrows(state: DartsState): DartsState['bullOff'][number]['throws'] {
  return state.bullOff.findLast((round) => round.throws.length > 0)?.throws ?? [];
}

/** How many darts the game has seen, those for the bull too. */
export function dartCount({ players, bullOff }: DartsState): number {
  const forBull = bullOff.flatMap((round) => round.throws).filter(({ dart }) => dart).length;
  return players.reduce((sum, player) => sum + player.thrown, forBull);
}

/** The darts in the board, oldest first. */
export function stuckDarts(state: DartsState): StuckDart[] {
  const visit = shownVisit(state);
  const thrown = visit
    ? visit.darts.map((dart) => ({ seat: visit.seat, dart }))
    : shownBullThrows(state).flatMap(({ seat, dart }) => (dart ? [{ seat, dart }] : []));
  const first = dartCount(state) - thrown.length;
  return thrown.map((stuck, index) => ({ ...stuck, key: `dart-${first + index}` }));
}

/** A seat's checkout with the darts it has in hand, while it is playing the leg. */
export function checkoutFor(state: DartsState, seat: number): readonly Bed[] | null {
  const player = state.players[seat];
  if (!player || player.resigned || state.phase !== 'leg') return null;
  return checkout(player.remaining, dartsInHand(state, seat));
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

/** How near a dart came to the bull. */
export function distanceLabel(dart: Dart | null): string {
  return dart ? `${distanceFromBull(dart.at).toFixed(1)} mm` : 'No throw';
}

/** Who throws first and why, once that is known. */
export function starterSentence({ starter }: DartsState, players: readonly TablePlayer[]): string {
  if (!starter) return '';
  const reason = { bull: 'is nearest the bull, and ', lots: 'wins the draw, and ', seats: '' }[starter.by];
  return `${nameOf(players, starter.seat)} ${reason}throws first.`;
}

/** Who won, once the game is over. */
export function resultSentence({ winners }: DartsState, players: readonly TablePlayer[]): string {
  const winner = winners?.[0];
  return winner === undefined ? 'No winner' : `${nameOf(players, winner)} wins`;
}

/** The latest dart and what came of it, for a screen reader. */
export function announcement(state: DartsState, players: readonly TablePlayer[]): string {
  const result = state.phase === 'over' ? `${resultSentence(state, players)}.` : '';
  const visit = shownVisit(state);
  if (visit) return `${visitSentence(visit, nameOf(players, visit.seat))} ${result}`.trim();
  const latest = shownBullThrows(state).at(-1);
  const measured = latest ? `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}.` : '';
  return `${measured} ${result || starterSentence(state, players)}`.trim();
}

function visitSentence({ darts, end, from, points }: Visit, name: string): string {
  const dart = darts.at(-1);
  const remains = `${from - points} left.`;
  if (end === 'resigned') return `${name} resigned.`;
  if (end === 'timeout' || !dart) return `${name} ran out of time. ${remains}`;
  const aimed = bedAt(dart.aim);
  const aim = aimed === dart.hit ? '' : ` aimed at ${bedInWords(aimed)} and`;
  const hit = dart.hit === 'MISS' ? 'missed' : `hit ${bedInWords(dart.hit)}, for ${scoreOf(dart.hit).points}`;
  const thrown = `${name}${aim} ${hit}.`;
  if (end === 'win') return thrown;
  if (end === 'bust') return `${thrown} Bust. ${remains}`;
  return end ? `${thrown} ${points} scored. ${remains}` : `${thrown} Dart ${darts.length}, ${remains}`;
}
