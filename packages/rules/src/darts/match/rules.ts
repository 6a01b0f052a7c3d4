/** The parts of a game's rules that every darts game shares, put together around its scoring. */
import type { Game } from '../../game.ts';
import { indexesWhere } from '../../lists.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { type DartsContext, nextInBullOff } from './bull-off.ts';
import {
  GAME_OVER,
  judgeBullCall,
  judgeResignation,
  judgeThrow,
  judgeUndo,
  NOT_YOUR_THROW,
  timeoutEvent,
} from './decide.ts';
import type { DartEvent, MatchEvent, UndoEvent } from './events.ts';
import { latestMoves } from './latest-moves.ts';
import { lengthFault } from './length.ts';
import { type DartsMove, type MatchSeatOptions, moveSchema } from './schemas.ts';
import { teamsFault } from './sides.ts';
import { type MatchState, seatOnTurn } from './state.ts';
import { extendTimeline, withTimeline } from './timeline.ts';
import { takeBack, withLogged, withWholeLog } from './undo.ts';

/** Enough of the latest visits for a bot to judge its opponents by. */
const PAGES_AT_A_GLANCE = 8;

/** What can happen in a game with this state. */
export type EventOf<State extends MatchState> = State['log'][number] | MatchEvent | DartEvent | UndoEvent;

/** A visit in a game with this state. */
export type VisitOf<State extends MatchState> = NonNullable<State['visit']>;

/** The rules of the darts game that has this state. */
export type DartsGame<State extends MatchState> = Game<
  State,
  DartsMove,
  EventOf<State>,
  State['options'],
  MatchSeatOptions
>;

/** What a scorer enters in a visit at a real board. */
export type Entry = Extract<DartsMove, { type: 'dart' | 'visit' | 'bust' }>;

/** What one game adds to a match. */
export interface Scorer<State extends MatchState> {
  /** The state after any event but an undo. */
  advance(state: State, event: State['log'][number]): State;
  /** The state before any event, from which an undo plays the others again. */
  rewind(state: State): State;
  /** The event for what a scorer enters in the visit under way. */
  judgeEntry(state: State, visit: VisitOf<State>, entry: Entry): Result<State['log'][number]>;
  /** Whether a feat may come to point at a visit, so that the timeline has to note when it ended. */
  isNotable(visit: VisitOf<State>): boolean;
  /** What a visit's darts did, to follow its player's name. */
  describeVisit(visit: VisitOf<State>): string;
  /** About how many darts a weak player needs for a leg. */
  dartsPerLeg(state: State): number;
  /** The figure that a summary shows for a player. */
  scoreOf(player: State['players'][number]): number;
}

type Shared<State extends MatchState> = Required<
  Pick<
    DartsGame<State>,
    | 'allowsChalker'
    | 'moveSchema'
    | 'inSeatOrder'
    | 'seatingFault'
    | 'open'
    | 'decide'
    | 'resign'
    | 'timeOut'
    | 'evolve'
    | 'latestMoves'
    | 'standing'
    | 'view'
    | 'glance'
    | 'lengthFault'
    | 'redact'
  >
>;

function judgeMove<State extends MatchState>(
  scorer: Scorer<State>,
  state: State,
  seat: number,
  move: DartsMove,
  context: DartsContext,
): Result<EventOf<State>> {
  if (move.type === 'throw') return judgeThrow(state, seat, move, context);
  if (state.options.throws !== 'board') return refuse('illegal-move', 'That is only for scoring a real board.');
  if (move.type === 'undo') return judgeUndo(state, seat);
  if (move.type === 'nearest') return judgeBullCall(state, move.winner);
  if (state.phase === 'over') return GAME_OVER;
  if (!state.visit) return refuse('illegal-move', 'Say who was nearest the bull first.');
  return seat === state.visit.seat ? scorer.judgeEntry(state, state.visit, move) : NOT_YOUR_THROW;
}

/** A game's moves, turns and undo. Nothing in darts is secret, so everyone has the same view. */
export function matchRules<State extends MatchState>(scorer: Scorer<State>): Shared<State> {
  const evolve = (state: State, event: EventOf<State>): State => {
    const next =
      event.type === 'undo'
        ? takeBack(state, event, scorer.rewind(state), scorer.advance)
        : withLogged(scorer.advance(state, event), event);
    return state.timeline ? withTimeline(next, extendTimeline(state.timeline, state, next, scorer.isNotable)) : next;
  };

  /** An event and, if it leaves a bull-off with nobody to throw, what comes next. */
  const withBullOff = (state: State, event: EventOf<State>, context: DartsContext): EventOf<State>[] => {
    if (event.type === 'undo' || (state.phase === 'leg' && !state.options.rounds)) return [event];
    const next = evolve(state, event);
    return next.phase === 'bull-off' && seatOnTurn(next) === null ? [event, nextInBullOff(next, context)] : [event];
  };

  return {
    allowsChalker: ({ throws }) => throws === 'board',
    moveSchema,
    inSeatOrder: (options) => ({ ...options, order: 'seats' }),
    seatingFault: teamsFault,
    lengthFault: (state) => lengthFault(state, scorer.dartsPerLeg(state)),
    open: (state, context) => accept([nextInBullOff(state, context)]),
    decide(state, seat, move, context) {
      const judged = judgeMove(scorer, state, seat, move, context);
      return judged.ok ? accept(withBullOff(state, judged.value, context)) : judged;
    },
    resign(state, seat, context) {
      const judged = judgeResignation(state, seat);
      return judged.ok ? accept(withBullOff(state, judged.value, context)) : judged;
    },
    timeOut(state, context) {
      const event = timeoutEvent(state, context);
      return event ? withBullOff(state, event, context) : [];
    },
    evolve,
    latestMoves: (state, limit) => latestMoves(state, limit, scorer.describeVisit),
    standing: (state) => ({
      turn: seatOnTurn(state),
      turnNumber: state.turnNumber,
      scores: state.players.map(scorer.scoreOf),
      winners: state.winners,
      resigned: indexesWhere(state.players, (player) => player.resigned),
    }),
    view: withWholeLog,
    glance: ({ filed, timeline, ...state }) =>
      ({ ...state, log: [], history: state.history.slice(-PAGES_AT_A_GLANCE) }) as unknown as State,
    redact: (event) => event,
  };
}
