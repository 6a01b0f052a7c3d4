/** This device's place in a room, as every part of the room's page sees it. */
import type { PresenceList } from '@taproom/protocol';
import type { RoomClient } from '@taproom/protocol/client';
import { type Command, openSeatOf, type PersonId, type RoomView, type Seat, seatRangeOf } from '@taproom/rules';
import { createContext, use } from 'react';
import type { GameModule, TablePlayer } from '../games/game-module.ts';

/** A joined room. */
export interface Session {
  readonly client: RoomClient;
  readonly room: RoomView;
  readonly you: PersonId;
  readonly presence: PresenceList;
  /** The version that the game on the table is played under, or in the lobby the latest. */
  readonly module: GameModule;
  readonly connected: boolean;
  readonly isHost: boolean;
  /** The seats that this device holds. */
  readonly ownSeats: readonly Seat[];
  /** The commands that are not yet answered, oldest first. */
  readonly pending: readonly Command[];
  /** Sends a command and shows any refusal. Resolves with whether it was accepted. */
  act(command: Command): Promise<boolean>;
}

/** Provides the session to the room's page. */
export const SessionContext = createContext<Session | null>(null);

/** The session of the room that this component is in. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This component belongs inside a room');
  return session;
}

/** A seat as tables and lists show it. */
export function playerAt({ name, owner, bot, open }: Seat, { visitors }: PresenceList): TablePlayer {
  if (open) return { name, kind: 'person', presence: null };
  if (owner === null) return { name, kind: 'bot', presence: null };
  const status = visitors.find(({ id }) => id === owner)?.status ?? 'gone';
  return { name, kind: bot ? 'stand-in' : 'person', presence: status === 'watching' ? 'away' : status };
}

/** Whether someone who joined now would get a seat, rather than a place on the bench. */
export function hasFreeSeat({ room, module }: Session): boolean {
  if (openSeatOf(room)) return true;
  return room.phase !== 'playing' && room.seats.length < seatRangeOf(module.rules, room.options)[1];
}
