/** What one darts game gives the table that they all share. */
import type { Bed, DartsGame, MatchState, VisitOf } from '@taproom/rules/darts';
import type { ComponentType, ReactNode } from 'react';
import type { TablePlayer } from '../../game-module.ts';
import type { Question } from '../analyst/ask.ts';
import type { Advice } from '../analyst/worker.ts';
import type { Thrower } from '../throwing/use-thrower.ts';

/** A game as it stands, and who is playing it. */
export interface Shown<State extends MatchState = MatchState> {
  readonly state: State;
  readonly players: readonly TablePlayer[];
}

/** A visit worth shouting about. */
export interface Call {
  /** `ton` is any good visit, and `maximum` the best that there is. */
  readonly kind: 'bust' | 'maximum' | 'ton';
  readonly text: string;
  readonly caption?: string;
}

/** How a dart reads beside its bed's name. */
export interface DartNote {
  /** `void` is struck out. `blank` is in a bed that counts for nothing. */
  readonly worth: 'counts' | 'void' | 'blank';
  /** Such as "=60". */
  readonly figure?: string;
  /** Shown in place of where it was aimed. */
  readonly note?: string;
}

/** What a real board's keypad is drawn from. */
export interface ScorerProps<State extends MatchState> extends Shown<State> {
  readonly thrower: Thrower<State>;
  /** The board, for tapping where each dart landed. */
  readonly children: ReactNode;
}

/** What a chalkboard of visits is drawn from. */
export interface VisitBoardProps<State extends MatchState> extends Looked<State> {
  /** The banner for a great visit. */
  readonly children: ReactNode;
}

/** One game's scoreboard, keypad and words. */
export interface Look<State extends MatchState> {
  readonly rules: DartsGame<State>;
  Scores(props: Shown<State> & { readonly isPlaying: boolean }): ReactNode;
  /** These two are lazy components. */
  readonly Scorer: ComponentType<ScorerProps<State>>;
  readonly StatsPanel: ComponentType<Shown<State>>;
  /** What watchers see in place of an empty board, in a game that can be scored by totals. */
  readonly VisitBoard?: ComponentType<VisitBoardProps<State>>;
  /** SVG that shows on the board which beds matter now. */
  Lights?(props: { readonly state: State }): ReactNode;
  /** What to ask the worker for advice on a seat's next dart. Absent in a game without a coach. */
  askCoach?(state: State, seat: number, names: readonly string[]): Question<Advice | null>;
  /** Where the sight starts for a seat's next dart in a leg, and whether to outline that bed. */
  firstAim(state: State, seat: number): { readonly bed: Bed; readonly isOutlined: boolean };
  noteOn(game: Shown<State>, visit: VisitOf<State>, dart: number): DartNote;
  /** What a visit that was entered as a total did. */
  enteredLabel?(visit: VisitOf<State>): string;
  totalLabel(visit: VisitOf<State>): string;
  /** What that figure counts, in small print. */
  unitOf?(visit: VisitOf<State>): string;
  /** What the caller shouts for a visit that has ended, short of a win. */
  callFor(visit: VisitOf<State>): Call | null;
  /** What was special in a winning visit, such as "40 checkout". */
  finishLabel?(visit: VisitOf<State>): string;
  /** The latest dart and what came of it, for a screen reader. */
  announcement(state: State, players: readonly TablePlayer[]): string;
  /** What the caller says for the visit or leg that has just ended. */
  callAfterVisit(state: State, players: readonly TablePlayer[]): string;
  /** The last two columns of the list of visits. */
  readonly columns: readonly [string, string];
  cellsOf(visit: VisitOf<State>): readonly [ReactNode, ReactNode];
  /** A remark on a visit's darts in that list. */
  remarkOn?(game: Shown<State>, visit: VisitOf<State>): string;
}

/** A game as it stands, with its look. */
export interface Looked<State extends MatchState> extends Shown<State> {
  readonly look: Look<State>;
}
