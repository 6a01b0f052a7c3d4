/** A match in words: nearest the bull, undos, and who won. */
import {
  bedLabel,
  type DartsState,
  distanceFromBull,
  type MatchState,
  type PickedBy,
  pickInWords,
  type ThrownDart,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';
import { bareNameOf, nameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';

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
export function howWon({ by }: WonLeg): string {
  return by ? DECIDERS[by] : 'Game shot';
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
export function resultSentence({ winners }: MatchState, players: readonly TablePlayer[]): string {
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

/** What the latest visit or bull-off settled, if anything. */
export function outcomeSentence(state: MatchState, players: readonly TablePlayer[]): string {
  if (state.phase === 'bull-off') return state.starter ? 'Out of rounds. Nearest the bull takes the leg.' : '';
  const won = wonLeg(state);
  const how = won?.by ? `${howWon(won)}. ` : '';
  if (state.phase === 'over') return `${how}${resultSentence(state, players)}.`;
  return won ? `${how}${won.prize} to ${nameOf(players, won.seat)}.` : '';
}
