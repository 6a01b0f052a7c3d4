/** A room's state. */
import type { Standing } from '../game.ts';
import type { GameResult } from '../game-result.ts';
import { type Book, EMPTY_BOOK } from './book/book.ts';
import type { Contest, Fixture } from './contest/contest.ts';
import type { Habits } from './habits.ts';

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
  /** An index in the palette. */
  readonly colour: number;
}

/** A row of the scoreboard. A bot has no `regular`, and is known by its name. */
export interface WinCount {
  readonly regular: RegularId | null;
  readonly name: string;
  readonly wins: number;
}

/** A place at the table, or on the bench. With both an owner and a bot, the bot is standing in until the owner returns. */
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
  /** Left open for whoever comes next. It has neither an owner nor a bot. */
  readonly open?: boolean;
  /** On the bench: whether they rotate in when a game ends, rather than sit out until they are picked. */
  readonly waiting?: boolean;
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
  /** The `seq` of the entry that began this turn or round. */
  readonly turnSeq: number;
  /** The seats that play it. After the end, the room's own can change while these stay. */
  readonly seats: readonly Seat[];
  readonly state: unknown;
  readonly standing: Standing;
  /** Null until the game is over. */
  readonly result: GameResult | null;
  /** Whether the room's chalker may move for everyone in it. */
  readonly allowsChalker: boolean;
  /** The contest's fixture that it is, if any. */
  readonly fixture: Fixture | null;
  /** In play time. */
  readonly turnStartedAt: number;
  /** For each seat, the turns in a row that the timer has taken, over days. */
  readonly missed: readonly number[];
  /** The game's own clocks stand still over days: since this play time, if they do now, and for so many ms before. */
  readonly clock: { readonly stoppedAt: number | null; readonly lost: number };
}

/** A request for a bot's seat, for an absent person's ("That's me"), or with no seat to be known as a regular. */
export interface Claim {
  readonly person: Person;
  readonly seatId: number | null;
  readonly regular?: RegularId;
}

/** A private link that moves someone's seats to another device. */
export interface Handover {
  readonly from: PersonId;
  /** A hash of the link's key. */
  readonly digest: string;
  /** In ms since the epoch. */
  readonly expiresAt: number;
}

/** A browser's address for Web Push. Whoever has it can send that browser notices, so it is secret. */
export interface Subscription {
  readonly person: PersonId;
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The origin of the page that subscribed, if it said. */
  readonly origin?: string;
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

/** Whether a room's players are there together, or take their turns when they like. */
export type Pace = 'live' | 'days';

/** Where a room is between games. */
export type Phase = 'lobby' | 'playing' | 'finished';

/** The part of a room that everyone in it may know. Browsers fold it from the same events as the server. */
export interface PublicRoom {
  readonly code: string;
  readonly name: string | null;
  readonly seq: number;
  readonly phase: Phase;
  readonly game: string;
  readonly options: unknown;
  /** The turn timer, or null for none. */
  readonly turnSeconds: number | null;
  readonly pace: Pace;
  /** When the regulars were last called to the table, in ms since the epoch; 0 if never. */
  readonly calledAt: number;
  readonly creator: PersonId;
  readonly host: PersonId;
  readonly seats: readonly Seat[];
  /** Who is in tonight's party without a seat, in the order that they come on. They share the seats' ids. */
  readonly bench: readonly Seat[];
  readonly nextSeatId: number;
  /** The device that scores for everyone at a real board. */
  readonly chalker: PersonId | null;
  /** Who has asked for a rematch of the finished game. */
  readonly rematchAsks: readonly Person[];
  readonly contest: Contest | null;
  /** The book's current season, from 1. */
  readonly season: number;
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

/** What the server notes about the game on the table. */
export interface MatchNotes {
  /** The ids of seats that a bot has played in, which set no records. */
  readonly assisted: readonly number[];
  /** The book as it was before the game's result went in, for an undo to go back to. */
  readonly bookBefore: Book | null;
  /** Set once something has been built on the result, such as a season's end. It can then no longer be undone. */
  readonly isFinal: boolean;
  /** The latest notice of a turn that was sent. */
  readonly announced: { readonly turnNumber: number; readonly kind: 'turn' | 'reminder' } | null;
}

/** The notes on a game that has just begun. */
export const NO_NOTES: MatchNotes = { assisted: [], bookBefore: null, isFinal: false, announced: null };

/**
 * The server's state of a room: everything but who is connected. A field added here goes nowhere by itself.
 * view.ts says what is sent, and checkpoint.ts what is stored.
 */
export interface Room extends PublicRoom {
  /** The `seq` of the last entry that put a game on the table or cleared one off it. */
  readonly tableSeq: number;
  readonly handovers: readonly Handover[];
  /** By game. */
  readonly habits: Readonly<Record<string, Habits>>;
  /** By game, what its rules have asked the room to remember. */
  readonly memories: Readonly<Record<string, unknown>>;
  readonly book: Book;
  readonly matchNotes: MatchNotes;
  /** Oldest first. */
  readonly subscriptions: readonly Subscription[];
}

/** A room before its first entry. */
export function newRoom(code: string, creator: PersonId, game: string, options: unknown): Room {
  return {
    code,
    name: null,
    seq: 0,
    phase: 'lobby',
    game,
    options,
    turnSeconds: null,
    pace: 'live',
    calledAt: 0,
    creator,
    host: creator,
    seats: [],
    bench: [],
    nextSeatId: 1,
    chalker: null,
    rematchAsks: [],
    contest: null,
    season: 1,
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
    habits: {},
    memories: {},
    book: EMPTY_BOOK,
    matchNotes: NO_NOTES,
    subscriptions: [],
    chat: [],
  };
}
