import type { RecordedPlayer, Tagged } from '../game.ts';
import type { Fixture } from './contest/contest.ts';
import type { ContestEvent } from './contest/evolve.ts';
import type { Reaction } from './reactions.ts';
import type { Claim, Handover, Pace, Person, PersonId, RegularId, Seat, Subscription } from './state.ts';

/** The start of a game: all that is needed, with the game's own events, to play it back. */
export interface Started {
  readonly type: 'room.started';
  readonly id: string;
  readonly game: string;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly options: unknown;
  readonly players: readonly RecordedPlayer[];
  /** In ms since the epoch. */
  readonly time: number;
  /** The contest's fixture that it is, if any. */
  readonly fixture?: Fixture;
}

/** Some people are to be sent a push. */
export interface Nudged {
  readonly type: 'room.nudged';
  readonly kind: 'turn' | 'reminder' | 'end' | 'next' | 'call';
  readonly people: readonly PersonId[];
}

/** What can happen in a room, apart from play. */
export type RoomEvent =
  | Started
  | { readonly type: 'room.cleared' }
  | ContestEvent
  | Nudged
  | { readonly type: 'room.pace-set'; readonly pace: Pace; readonly at: number }
  | { readonly type: 'room.missed'; readonly seat: number; readonly missed: number }
  | { readonly type: 'room.called'; readonly person: Person; readonly time: number }
  | { readonly type: 'room.subscribed'; readonly subscription: Subscription }
  | { readonly type: 'room.unsubscribed'; readonly person: PersonId; readonly endpoint: string }
  | { readonly type: 'room.named'; readonly name: string | null }
  | { readonly type: 'room.bench-set'; readonly bench: readonly Seat[] }
  | { readonly type: 'room.chalker-set'; readonly chalker: PersonId | null }
  | { readonly type: 'room.rematch-asked'; readonly person: Person }
  | { readonly type: 'room.regular-moved'; readonly regular: RegularId; readonly owner: PersonId }
  | {
      readonly type: 'room.regulars-merged';
      readonly regular: RegularId;
      readonly into: RegularId;
      readonly owner: PersonId | null;
    }
  | { readonly type: 'room.regular-retired'; readonly regular: RegularId }
  | { readonly type: 'room.result-booked'; readonly time: number }
  | { readonly type: 'room.season-closed'; readonly time: number }
  | { readonly type: 'room.configured'; readonly game: string; readonly options: unknown }
  | { readonly type: 'room.timer-set'; readonly turnSeconds: number | null }
  | { readonly type: 'room.seat-added'; readonly seat: Seat }
  | { readonly type: 'room.seat-changed'; readonly seatId: number; readonly change: Partial<Omit<Seat, 'id'>> }
  | { readonly type: 'room.seat-moved'; readonly seatId: number; readonly to: number }
  | { readonly type: 'room.seat-removed'; readonly seatId: number }
  | { readonly type: 'room.host-changed'; readonly host: PersonId }
  | { readonly type: 'room.locked'; readonly guestList: readonly PersonId[] | null }
  | { readonly type: 'room.knocked'; readonly person: Person }
  | { readonly type: 'room.muted'; readonly person: PersonId; readonly muted: boolean }
  | { readonly type: 'room.removed'; readonly person: Person }
  | { readonly type: 'room.readmitted'; readonly person: PersonId }
  | { readonly type: 'room.claimed'; readonly claim: Claim }
  | { readonly type: 'room.claim-closed'; readonly person: PersonId }
  | { readonly type: 'room.handover-offered'; readonly handover: Handover }
  | { readonly type: 'room.handed-over'; readonly from: PersonId; readonly to: PersonId }
  | { readonly type: 'room.listed'; readonly listed: boolean }
  | { readonly type: 'room.reacted'; readonly person: Person; readonly reaction: Reaction }
  | { readonly type: 'room.said'; readonly person: Person; readonly text: string; readonly time: number };

/** Whether each of the room's events may leave the server. A new event does not compile until it is listed. */
export const EVENT_SECRECY: Readonly<Record<RoomEvent['type'], 'public' | 'secret'>> = {
  'room.started': 'public',
  'room.cleared': 'public',
  'room.configured': 'public',
  'room.timer-set': 'public',
  'room.seat-added': 'public',
  'room.seat-changed': 'public',
  'room.seat-moved': 'public',
  'room.seat-removed': 'public',
  'room.host-changed': 'public',
  'room.locked': 'public',
  'room.knocked': 'public',
  'room.muted': 'public',
  'room.removed': 'public',
  'room.readmitted': 'public',
  'room.claimed': 'public',
  'room.claim-closed': 'public',
  'room.handover-offered': 'secret',
  'room.handed-over': 'public',
  'room.listed': 'public',
  'room.reacted': 'public',
  'room.said': 'public',
  'room.pace-set': 'public',
  'room.missed': 'public',
  'room.called': 'public',
  'room.nudged': 'secret',
  'room.subscribed': 'secret',
  'room.unsubscribed': 'secret',
  'room.named': 'public',
  'room.bench-set': 'public',
  'room.chalker-set': 'public',
  'room.rematch-asked': 'public',
  'room.regular-moved': 'public',
  'room.regulars-merged': 'public',
  'room.regular-retired': 'public',
  'room.result-booked': 'secret',
  'room.season-closed': 'public',
  'room.contest-set': 'public',
  'room.contest-entered': 'public',
  'room.contest-withdrawn': 'public',
  'room.contest-scored': 'public',
};

/** One entry of a room's log: the room's events and the game's, in the order they happened. */
export interface Entry {
  readonly seq: number;
  /** In play time. It matters only to the turn timer, so clients are sent it only when a turn starts. */
  readonly at?: number;
  readonly events: readonly Tagged[];
}

/** Tells the room's events from the game's, which share the log unwrapped to keep moves small. */
export function isRoomEvent(event: Tagged): event is RoomEvent {
  return event.type.startsWith('room.');
}

/** Whether an event starts a game. */
export function isStart(event: Tagged): event is Started {
  return event.type === 'room.started';
}
