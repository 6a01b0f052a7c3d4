/** What a game gives the room's shell and the replay. Each game's module is loaded on demand. */
import type { Game, GameRecord, HighScore, Tagged } from '@taproom/rules';
import type { ComponentType, ReactNode } from 'react';

/** A seat as the table shows it. */
export interface TablePlayer {
  readonly name: string;
  /** `stand-in` is a bot that plays for an absent person. */
  readonly kind: 'person' | 'bot' | 'stand-in';
  /** Null for bots and in replays. */
  readonly presence: 'here' | 'away' | 'gone' | null;
}

/** The answer to a move. It arrives once the move is stored, after `state` has taken it in. */
export type MoveReply =
  { readonly ok: true } | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } };

/** The table's line to a live room. */
export interface LivePlay<Move, Event> {
  /** The seats that this device plays; none for a spectator. */
  readonly seats: readonly number[];
  /** False while reconnecting, when input should be off. */
  readonly connected: boolean;
  /** The play time at which the turn timer passes the turn, if one is running. */
  readonly deadline: number | null;
  /** The room's best scores at this game. */
  readonly highScores: readonly HighScore[];
  /** Whether this page is the room's big screen, or another is, or there is none. */
  readonly bigScreen: 'here' | 'elsewhere' | null;
  /** Sends a move. The table shows a refusal's message beside its own controls. */
  send(move: Move, seat: number): Promise<MoveReply>;
  /** The server's time in ms, on the clock that the game's rules use. */
  now(): number;
  /** The time to the server and back, in ms. */
  roundTrip(): number;
  /** Asks for a fresh view. */
  resync(): void;
  /** Calls back with each entry's game events as they arrive, and returns a function that stops it. */
  onEvents(listener: (events: readonly Event[]) => void): () => void;
}

/** What a game's table is drawn from, live or in a replay. */
export interface TableProps<State, Move, Event> {
  readonly state: State;
  readonly players: readonly TablePlayer[];
  /** Null in a replay. */
  readonly live: LivePlay<Move, Event> | null;
  /** A replay's speed, which is 0 while it is paused. */
  readonly pace?: number;
  /** The shell's own controls (rematch after a game, a replay's transport), shown where the move controls go. */
  readonly footer: ReactNode;
}

/** What a form for a game's options, or for one seat's, is drawn from. */
export interface OptionsProps<Options> {
  readonly options: Options;
  onChange(patch: Partial<Options>): void;
}

/** Whose options a seat's are, and in what game. */
export interface SeatContext<Options> {
  readonly name: string;
  readonly isBot: boolean;
  readonly gameOptions: Options;
}

/** The parts of a line such as "501, double out, first to 2". Those that are false or empty are left out. */
export type Phrases = readonly (string | false | null | undefined)[];

/** A seat as the lobby has it. */
export interface LobbySeat<SeatOptions> {
  readonly id: number;
  readonly name: string;
  /** The level of a bot's own seat. */
  readonly bot: string | null;
  readonly options: SeatOptions;
}

/** What a host's control for every seat's handicap is drawn from. */
export interface HandicapsProps<Options, SeatOptions> {
  readonly options: Options;
  readonly seats: readonly LobbySeat<SeatOptions>[];
  /** Resolves with whether the room took the change. Null while reconnecting. */
  readonly onChange: ((seatId: number, patch: Partial<SeatOptions>) => Promise<boolean>) | null;
  /** By seat, its player's recent figure at this game in the room's book, such as a three-dart average. */
  fetchFigures(): Promise<(number | null)[]>;
}

/** What a form for the teams is drawn from. */
export interface SeatsProps<SeatOptions> {
  readonly seats: readonly (Omit<LobbySeat<SeatOptions>, 'bot'> & {
    /** Null for someone who may only look. */
    readonly onChange: ((patch: Partial<SeatOptions>) => void) | null;
  })[];
  readonly isHost: boolean;
}

/** What a game's analysis of a saved game is drawn from. */
export interface ReviewProps {
  readonly record: GameRecord;
  readonly players: readonly TablePlayer[];
  /** How many of the record's events the replay's table is showing. */
  readonly position: number;
  /** Pauses the replay at the first step that shows at least so many events. */
  seek(position: number): void;
}

/** What a game's own last word is drawn from, with its result in a room or above its replay. */
export interface AfterwordProps<State> {
  /** At the end. */
  readonly state: State;
  readonly players: readonly { readonly name: string }[];
  /** The id that this server keeps it under; null for a file. */
  readonly savedGame: string | null;
  /** The seats that this device has played; null in a replay. */
  readonly ownSeats: readonly number[] | null;
}

/** A game in the browser: its rules and its components. */
export interface GameModule<
  State = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Options = unknown,
  SeatOptions = unknown,
> {
  readonly rules: Game<State, Move, Event, Options, SeatOptions>;
  /** The board, scores and controls. It fills the box it is given, and the board and main action never scroll. */
  Table(props: TableProps<State, Move, Event>): ReactNode;
  /** The moves so far, for the shell's side panel. */
  History(props: Pick<TableProps<State, Move, Event>, 'state' | 'players'>): ReactNode;
  /** A look back over a saved game, in a tab beside the replay. It may be a lazy component. */
  readonly Review?: ComponentType<ReviewProps>;
  /** What a result can't say, such as how a run did against the one that it raced. */
  Afterword?(props: AfterwordProps<State>): ReactNode;
  /** Whether these options are for whoever drops in, so that playing again seats only those who are here. */
  isDropIn?(options: Options): boolean;
  /** The picture of a game that is about to start. It fills the box that it is given. */
  Art(props: { readonly options: Options }): ReactNode;
  /** A change of options that is worth a button of its own in the host's lobby. */
  Suggestion?(props: OptionsProps<Options>): ReactNode;
  /** What a guest needs to know of the options. */
  describe(options: Options): Phrases;
  /** The same for a seat's, under its player's name. */
  describeSeat?(options: SeatOptions, context: SeatContext<Options>): Phrases;
  OptionsForm(props: OptionsProps<Options>): ReactNode;
  /** A bot's level has a control of its own. */
  SeatOptionsForm?(props: OptionsProps<SeatOptions> & SeatContext<Options>): ReactNode;
  /** For the host, under the game's options. */
  HandicapsForm?(props: HandicapsProps<Options, SeatOptions>): ReactNode;
  /** The way to who plays with whom, among the buttons under the lobby's seats. */
  TeamsForm?(props: SeatsProps<SeatOptions>): ReactNode;
  /** How long its end takes to read, in ms, if that is longer than a glance at the winning move. */
  readonly lastLookMs?: number;
  /** How long a replay dwells on the state after this event, in ms at normal speed. */
  dwell(event: Event, after: State): number;
}
