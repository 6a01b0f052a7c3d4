/**
 * The one interface that every game implements. A game's state is a pure fold of its events, and events record what
 * happened rather than what was asked for, so a stored game outlives any change to a throw model or a word list.
 * States, moves and events are plain JSON. Seats are indexes in seat order; names belong to the room.
 */
import type { Schema } from './check.ts';
import type { FeatKind, GameResult } from './game-result.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

/** Any game's move or event. Event types that begin with `room.` are the room's own. */
export interface Tagged {
  readonly type: string;
}

/** A strength that a bot can play at. */
export interface BotLevel {
  readonly id: string;
  readonly label: string;
}

/** What a game is told about a seat when it starts. */
export interface Entrant<SeatOptions = unknown> {
  /** The id of the bot's level, or null for a person. */
  readonly bot: string | null;
  readonly options: SeatOptions;
}

/** The seats whose secrets someone may see. A spectator holds none. */
export type Viewer = readonly number[];

/** Everything impure that a decision may depend on. */
export interface Context<Resources = unknown> {
  /** In ms. Play time, which stands still while the service is down; in a real-time game, the time of day. */
  readonly now: number;
  readonly random: Random;
  /** For each seat, whether a person is connected to it with the page in view. */
  readonly attended: readonly boolean[];
  /** For each seat, whether a bot is playing it, as its own or as a stand-in. */
  readonly automated: readonly boolean[];
  /** What the server loaded for this game, such as a lexicon. */
  readonly resources: Resources;
  /** What the game's `remember` has kept in this room, if anything. */
  readonly memory?: unknown;
}

/** Data that a game can't be played without. */
export interface ResourceNeed {
  /** What the server loads it by. Games that give the same key share it. */
  readonly key: string;
  /** What players are told if the server doesn't have it. */
  readonly missing: string;
}

/** What the room needs to know of a game in progress. */
export interface Standing {
  /** The seat that moves next; null when the game is over or has no turns. */
  readonly turn: number | null;
  /** In a simultaneous game, the seats that have yet to move in this round. */
  readonly waiting?: readonly number[];
  /** Changes with every new turn, even the same seat's, and so restarts the turn timer. */
  readonly turnNumber: number;
  readonly scores: readonly number[];
  /** Null until the game is over. Several seats share a draw, or are one team. Nobody wins if all resign, or if all play as one team. */
  readonly winners: readonly number[] | null;
  /** The seats that have given up. */
  readonly resigned: readonly number[];
  /** Set if the room should keep the best final score among games of this kind. */
  readonly highScoreCategory?: string;
}

/** A finished turn in a few words, for someone who was not there. */
export interface MoveNote {
  /** Rises through the game, so that a reader can tell which they have seen. */
  readonly number: number;
  readonly seat: number;
  /** What follows the player's name, such as "played QUIZ for 44". */
  readonly text: string;
  /** Whether a stand-in made it. */
  readonly byStandIn: boolean;
}

/** How the server plays a seat in a turn-based game. When it stands in for a person, a move's first event gets `standIn: true`. */
export interface Bot<State, Move, Resources> {
  /** How long to wait before moving, in ms, so that people can follow. */
  pause(view: State): number;
  /**
   * Chooses a legal move for the seat on turn, from what that seat may see. A bot that searches gives its best so far once
   * `isTimeUp`. Without that, it does a fixed amount of work, so that a seeded game can be repeated.
   */
  choose(
    view: State,
    seat: number,
    level: string,
    random: Random,
    resources: Resources,
    isTimeUp?: () => boolean,
  ): Move;
}

/** Someone who held a seat and handed it on before the end. */
export interface EarlierPlayer {
  readonly name: string;
  readonly bot: string | null;
  /** How many of the game's events had happened when the seat changed hands. */
  readonly until: number;
}

/** A seat as a game's record keeps it, under the name of whoever held it last. */
export interface RecordedPlayer extends Entrant {
  readonly name: string;
  /** An index in the palette. Absent where it is the seat's own index. */
  readonly colour?: number;
  /** In order. Absent if the seat never changed hands. */
  readonly earlier?: readonly EarlierPlayer[];
}

/** What an annotator wrote in another program's file. `position` is how many of the game's events come before it. */
export interface RecordNote {
  readonly kind: 'note' | 'title' | 'description';
  readonly position: number;
  readonly text: string;
}

/** A game from its start, finished or not. */
export interface GameRecord {
  readonly game: string;
  /** The version of its rules. A file from another program has none, and is read by the latest. */
  readonly rules?: number;
  readonly options: unknown;
  readonly players: readonly RecordedPlayer[];
  readonly events: readonly Tagged[];
  /** In order. Absent if there are none. */
  readonly notes?: readonly RecordNote[];
}

/** A record read from a file, and the lines at which the file differs from what the rules work out. */
export interface Imported {
  readonly record: GameRecord;
  readonly warnings: readonly { readonly line: number; readonly message: string }[];
}

/** A file format that other programs use for a game. */
export interface Notation {
  readonly name: string;
  readonly extension: string;
  recognises(text: string): boolean;
  read(text: string): Result<Imported>;
  write(record: GameRecord): string;
}

/** A game's rules. */
export interface Game<
  State = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Options = unknown,
  SeatOptions = unknown,
  Resources = unknown,
> {
  readonly id: string;
  readonly title: string;
  /**
   * Recorded with every game, which then keeps these rules for good. It rises when `evolve` would read stored events
   * differently. A later version's schemas must still accept a room's options and seats from an earlier one.
   */
  readonly version: number;
  readonly maxSeats: number;
  /** The fewest and most seats under some options, if that is not 1 and `maxSeats`. `setup` is never given others. */
  seatRange?(options: Options): readonly [min: number, max: number];
  /** Why seats with these settings can't play, such as being all in one team, or null. */
  seatingFault?(seats: readonly SeatOptions[]): string | null;
  /** A seat's settings for a contest, where everyone plays for themselves. Absent in a game without teams. */
  withoutTeam?(options: SeatOptions): SeatOptions;
  /** Whether a game with these options ends with a winner, as a contest needs. Absent if it always does. */
  hasWinner?(options: Options): boolean;
  /** Whether, with these options, one device may move for everyone. Only a game without secrets can allow it. */
  allowsChalker?(options: Options): boolean;
  /** What a game with these options gets as its `resources`. Absent if it needs none. */
  resource?(options: Options): ResourceNeed;
  /** A game without turns, moved by the clock. Its moves never go stale, and it sees outages as gaps in time. */
  readonly realTime?: true;
  /** A game whose seats all move at once, against its own clock. A move goes stale only when its round closes. */
  readonly simultaneous?: true;
  /** A game in which someone's solo run can be raced. */
  readonly hasShadow?: true;
  /** Weakest first. */
  readonly botLevels: readonly BotLevel[];
  /** The level of a stand-in, and of a bot added without one. */
  readonly defaultBotLevel: string;
  /** Absent in a game whose bots run inside its own simulation. */
  readonly bot?: Bot<State, Move, Resources>;
  readonly notation?: Notation;
  /** What each of its results' feats is, by id. */
  readonly feats: Readonly<Record<string, FeatKind>>;
  /** How a saved game holds its events, if a plain list would be too long. */
  readonly packing?: {
    pack(events: readonly Event[]): unknown;
    unpack(packed: unknown): Result<unknown[]>;
  };

  /** Gives the defaults for `{}`. */
  readonly optionsSchema: Schema<Options>;
  /** A seat's own settings, such as a handicap. Gives the defaults for `{}`. */
  readonly seatOptionsSchema: Schema<SeatOptions>;
  readonly moveSchema: Schema<Move>;
  readonly eventSchema: Schema<Event>;

  /** These options, with the first seat to start. Absent in a game without turns. */
  inSeatOrder?(options: Options): Options;
  /** The state before any event. */
  setup(options: Options, entrants: readonly Entrant<SeatOptions>[]): State;
  /** Why a game that has been set up could run too long for a room to keep, or null. */
  lengthFault?(state: State): string | null;
  /** The events that open the game, such as a deal, or why it cannot start with these players. */
  open(state: State, context: Context<Resources>): Result<Event[]>;
  /** Judges a move, whoever's turn it is and even after the end. Dice are rolled here, never in `evolve`. */
  decide(state: State, seat: number, move: Move, context: Context<Resources>): Result<Event[]>;
  /** Takes a seat out of the game, on turn or not. */
  resign(state: State, seat: number, context: Context<Resources>): Result<Event[]>;
  /** Brings one more seat into a game under way. A record lists that seat from the start. Absent if nobody can join late. */
  join?(state: State): Event[];
  /** Passes the turn when the room's turn timer runs out. Absent in a game without turns. */
  timeOut?(state: State, context: Context<Resources>): Event[];
  /** The next state. Never rolls, never refuses, never changes `state`, and works on views too. */
  evolve(state: State, event: Event): State;
  /** Whether an event from a file could follow this state. It guards `evolve` against damaged files. */
  admits(state: State, event: Event): boolean;
  standing(state: State): Standing;
  /** How each seat did. It is asked only of a finished game. */
  result(state: State): GameResult;

  /** What the room keeps for its later games, once an event has led from `before` to `after`. It must be small JSON. */
  remember?(memory: unknown, event: Event, before: State, after: State): unknown;

  /** The last few turns, oldest first, from what a spectator may see. Absent in a game without turns. */
  latestMoves?(view: State, limit: number): MoveNote[];

  /** The state as a viewer may see it. With `redact`, the only way out of the server. */
  view(state: State, viewer: Viewer): State;
  /**
   * The state less its distant past: enough to choose a move or draw the board, and small however long the game.
   * Absent in a game whose state does not grow.
   */
  glance?(state: State): State;
  /** The event as a viewer may see it, or null if it is hidden altogether. */
  redact(event: Event, viewer: Viewer): Event | null;

  /** The time at which `wake` next has something to do. Absent in a game that time does not move. */
  wakeAt?(state: State, attended: readonly boolean[]): number | null;
  /** The events that passing time has brought. */
  wake?(state: State, context: Context<Resources>): Event[];
  /** Whether a move plays the same if it is stored just ahead of `wake`'s next events, so that it can share their entry. */
  canWait?(move: Move): boolean;
}

/** Whether a game needs its players there at once, whatever the room's pace. */
export function isLiveOnly({ realTime, simultaneous }: Pick<Game, 'realTime' | 'simultaneous'>): boolean {
  return realTime ?? simultaneous ?? false;
}

/** Looks up one version of a game's rules, or without a version the latest. */
export type Catalog = (id: string, version?: number) => Game | undefined;

/** What a bot or a picture is given: a view whose size does not depend on the game's length. */
export function glanceAt(game: Game, state: unknown, viewer: Viewer): unknown {
  return game.view(game.glance?.(state) ?? state, viewer);
}
