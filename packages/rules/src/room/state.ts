/** A room's state, and the questions that the server and the browser both ask of it. */
import type { Catalog, Game, Standing, Viewer } from '../game.ts';
import { gameOf } from '../versions.ts';

/** A person's public id in one room, derived from their token by a one-way hash. */
export type PersonId = string;

/** Someone in the room, seated or not. */
export interface Person {
  readonly id: PersonId;
  readonly name: string;
}

/** A regular's id, which is theirs for the life of the room. */
export type RegularId = string;

/** A human being who has finished a game here. They outlast their name, seat and device, and one device can have several. */
export interface Regular {
  readonly id: RegularId;
  readonly name: string;
  /** The device that they play on. Null if only their name is known. */
  readonly owner: PersonId | null;
}

/** A row of the scoreboard. A bot has no `regular`, and is known by its name. */
export interface WinCount {
  readonly regular: RegularId | null;
  readonly name: string;
  readonly wins: number;
}

/** A place at the table. With both an owner and a bot, the bot is standing in until the owner returns. */
export interface Seat {
  /** Stays the same when seats are reordered. */
  readonly id: number;
  readonly name: string;
  readonly owner: PersonId | null;
  /** The id of the bot's level. */
  readonly bot: string | null;
  /** The game's settings for this seat. */
  readonly options: unknown;
  /** Who is sitting here, once they have finished a game in this room. */
  readonly regular?: RegularId | null;
  /** A bot that is finishing a removed player's game. The seat is freed at the end. */
  readonly temporary?: boolean;
}

/** The game on the table. */
export interface Match {
  /** The id that it is saved under. */
  readonly id: string;
  /** The version of the rules that it is played under. */
  readonly rules: number;
  /** The `seq` of the entry that started it. */
  readonly startSeq: number;
  /** In ms since the epoch. */
  readonly startedAt: number;
  /** The `seq` of the last entry that moved play on. */
  readonly playSeq: number;
  /** The seats that play it. After the end, the room's own can change while these stay. */
  readonly seats: readonly Seat[];
  readonly state: unknown;
  readonly standing: Standing;
  /** In play time. */
  readonly turnStartedAt: number;
}

/** A request for a bot's seat, or for an absent person's ("That's me"). */
export interface Claim {
  readonly person: Person;
  readonly seatId: number;
}

/** A private link that moves someone's seats to another device. */
export interface Handover {
  readonly from: PersonId;
  /** A hash of the link's key. */
  readonly digest: string;
  /** In ms since the epoch. */
  readonly expiresAt: number;
}

/** One message in the chat. */
export interface ChatLine {
  readonly seq: number;
  readonly person: Person;
  readonly text: string;
  /** In ms since the epoch. */
  readonly time: number;
}

/** The best score that a room has seen in one kind of game. */
export interface HighScore {
  readonly game: string;
  readonly category: string;
  readonly score: number;
  readonly names: readonly string[];
}

/** A game that a room finished lately. A player who missed its end learns of it from this. */
export interface FinishedGame {
  readonly id: string;
  readonly game: string;
  /** In ms since the epoch. */
  readonly startedAt: number;
  readonly players: readonly Pick<Seat, 'name' | 'owner'>[];
  readonly winners: readonly number[];
}

/** How many finished games a room remembers. */
export const FINISHED_GAMES_KEPT = 10;

/** Where a room is between games. */
export type Phase = 'lobby' | 'playing' | 'finished';

/** The part of a room that everyone in it may know. Browsers fold it from the same events as the server. */
export interface PublicRoom {
  readonly code: string;
  readonly seq: number;
  readonly phase: Phase;
  readonly game: string;
  readonly options: unknown;
  /** The turn timer, or null for none. */
  readonly turnSeconds: number | null;
  readonly creator: PersonId;
  readonly host: PersonId;
  readonly seats: readonly Seat[];
  readonly nextSeatId: number;
  readonly match: Match | null;
  /** The id of the last finished game. */
  readonly savedGame: string | null;
  /** Oldest first. */
  readonly finishedGames: readonly FinishedGame[];
  readonly regulars: readonly Regular[];
  readonly nextRegularId: number;
  readonly scoreboard: readonly WinCount[];
  readonly highScores: readonly HighScore[];
  /** Who may still come in while the room is locked; null while it is open. */
  readonly guestList: readonly PersonId[] | null;
  /** Who has asked to come into the locked room. */
  readonly knocks: readonly Person[];
  /** Whether the host wants it on the home page. */
  readonly listed: boolean;
  readonly muted: readonly PersonId[];
  readonly removed: readonly Person[];
  readonly claims: readonly Claim[];
  readonly chat: readonly ChatLine[];
}

/**
 * The server's state of a room: everything but who is connected. A field added here goes nowhere by itself.
 * view.ts says what is sent, and checkpoint.ts what is stored.
 */
export interface Room extends PublicRoom {
  /** The `seq` of the last entry that put a game on the table or cleared one off it. */
  readonly tableSeq: number;
  readonly handovers: readonly Handover[];
}

/** A room before its first entry. */
export function newRoom(code: string, creator: PersonId, game: string, options: unknown): Room {
  return {
    code,
    seq: 0,
    phase: 'lobby',
    game,
    options,
    turnSeconds: null,
    creator,
    host: creator,
    seats: [],
    nextSeatId: 1,
    match: null,
    tableSeq: 0,
    savedGame: null,
    finishedGames: [],
    regulars: [],
    nextRegularId: 1,
    scoreboard: [],
    highScores: [],
    guestList: null,
    knocks: [],
    listed: false,
    muted: [],
    removed: [],
    claims: [],
    handovers: [],
    chat: [],
  };
}

/** The rules of the game on the table, which may be older than those that the next game will get. */
export function rulesInPlay({ game, match }: PublicRoom, catalog: Catalog): Game {
  return gameOf({ game, rules: match?.rules }, catalog);
}

/** The room's seat with this id. */
export function findSeat(room: PublicRoom, seatId: number): Seat | undefined {
  return room.seats.find((seat) => seat.id === seatId);
}

/** Whether a person owns a seat. */
export function isSeated(room: PublicRoom, person: PersonId): boolean {
  return room.seats.some((seat) => seat.owner === person);
}

/** The seats of the game on the table that a person holds. Null stands for any spectator. */
export function viewerOf(room: PublicRoom, person: PersonId | null): Viewer {
  const held: number[] = [];
  if (person === null || !room.match) return held;
  // It runs several times a move, where `flatMap` showed in the profile.
  for (const [index, { owner }] of room.match.seats.entries()) if (owner === person) held.push(index);
  return held;
}

/** The play time at which the turn timer runs out, if it is running. */
export function turnDeadline({ turnSeconds, match }: PublicRoom): number | null {
  if (turnSeconds === null || !match || match.standing.turn === null) return null;
  return match.turnStartedAt + turnSeconds * 1000;
}

/** Whether a person had a seat in a finished game. */
export function playedIn({ players }: FinishedGame, person: PersonId): boolean {
  return players.some(({ owner }) => owner === person);
}

/** The room with a change made to each seat, at the table and in the game on it. */
export function changeSeats<Room extends PublicRoom>(room: Room, change: (seat: Seat) => Seat): Room {
  return {
    ...room,
    seats: room.seats.map(change),
    match: room.match && { ...room.match, seats: room.match.seats.map(change) },
  };
}
