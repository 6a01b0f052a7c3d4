/** A match in words: nearest the bull, undos, and who won. */
import {
  aimedBed,
  bedInWords,
  bedLabel,
  type Dart,
  distanceFromBull,
  type MatchState,
  type PickedBy,
  pickInWords,
  sideOf,
  type ThrownDart,
  type VisitOf,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';
import { bareNameOf, isolate, listNames, nameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';
import { shownBullThrows, shownVisit } from './shown-darts.ts';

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

/** What won a leg, in a caller's words. */
export function howWon({ by, finish, isOnStanding }: WonLeg): string {
  if (by) return DECIDERS[by];
  if (finish) return 'Game shot';
  return isOnStanding ? 'Ahead at the end' : 'Game';
}

/** The names of a seat and its teammates, for speech. */
export function sideNames({ players: seats }: MatchState, players: readonly TablePlayer[], seat: number): string[] {
  return sideOf(seats, seat)
    .filter((member) => member === seat || !seats[member]?.resigned)
    .map((member) => bareNameOf(players, member));
}

/** A side's name with a verb that agrees with it: "Ann takes", "Ann and Bo take". */
export function sideDoes(state: MatchState, players: readonly TablePlayer[], seat: number, verb: string): string {
  const names = sideNames(state, players, seat);
  return `${listNames(names)} ${verb}${names.length === 1 ? 's' : ''}`;
}

/** What the caller says for a leg that has just been won, or nothing. */
export function callAfterLeg(state: MatchState, players: readonly TablePlayer[]): string {
  const won = wonLeg(state);
  return won
    ? `${howWon(won)}, and the ${won.prize.toLowerCase()}, ${sideNames(state, players, won.seat).join(' and ')}!`
    : '';
}

/** How near a dart came to the bull. */
export function distanceLabel(dart: ThrownDart | null): string {
  return dart ? `${distanceFromBull(dart.at).toFixed(1)} mm` : 'No throw';
}

/** Who throws first and why, once that is known. */
export function starterSentence({ starter }: MatchState, players: readonly TablePlayer[]): string {
  return starter ? pickInWords(nameOf(players, starter.seat), starter.by, false) : '';
}

/** Who won, once the game is over. */
export function resultSentence(state: MatchState, players: readonly TablePlayer[]): string {
  const winner = state.winners?.[0];
  return winner === undefined ? 'No winner' : sideDoes(state, players, winner, 'win');
}

/** An undo in words. `whose` is null for one's own entry, and for a call on the bull. */
export function undoParts(
  { seat, event }: NonNullable<MatchState['undone']>,
  players: readonly TablePlayer[],
): UndoParts {
  const who = bareNameOf(players, seat);
  if (event.type !== 'dart' && event.type !== 'visit' && event.type !== 'bust' && event.type !== 'timeout') {
    return { who, whose: null, what: 'nearest the bull' };
  }
  const entry = event.type === 'dart' ? bedLabel(event.hit) : String('total' in event ? event.total : event.type);
  if (event.seat === seat) return { who, whose: null, what: `their ${entry}` };
  return { who, whose: bareNameOf(players, event.seat), what: entry };
}

/** What the latest visit or bull-off settled, if anything. */
function outcomeSentence(state: MatchState, players: readonly TablePlayer[]): string {
  if (state.phase === 'bull-off') return state.starter ? 'Out of rounds. Nearest the bull takes the leg.' : '';
  const won = wonLeg(state);
  const how = won?.by ? `${howWon(won)}. ` : '';
  if (state.phase === 'over') return `${how}${resultSentence(state, players)}.`;
  return won ? `${how}${won.prize} to ${listNames(sideNames(state, players, won.seat))}.` : '';
}

/** The latest dart and what came of it, for a screen reader. `visitSentence` words a visit's latest dart. */
export function announce<State extends MatchState>(
  state: State,
  players: readonly TablePlayer[],
  visitSentence: (visit: VisitOf<State>, name: string) => string,
): string {
  if (state.undone) {
    const { who, whose, what } = undoParts(state.undone, players);
    return `${isolate(who)} undid ${whose ? `${isolate(whose)}’s ` : ''}${what}.`;
  }
  const result = outcomeSentence(state, players);
  const visit = shownVisit(state);
  if (visit) return `${visitSentence(visit, nameOf(players, visit.seat))} ${result}`.trim();
  const latest = shownBullThrows(state).at(-1);
  const measured = latest ? `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}.` : '';
  return `${measured} ${result || starterSentence(state, players)}`.trim();
}

/** Where a dart went, and where it was meant to if that differs: "aimed at treble 20 and hit 5". */
export function dartInWords(dart: Dart): string {
  const aimed = aimedBed(dart) ?? dart.hit;
  const aim = aimed === dart.hit ? '' : `aimed at ${bedInWords(aimed)} and `;
  return `${aim}${dart.hit === 'MISS' ? 'missed' : `hit ${bedInWords(dart.hit)}`}`;
}
