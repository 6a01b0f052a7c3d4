/** Judges moves and turns them into events. Every dart is landed here. */
import { itemAt } from '../../lists.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { bedAt, roundSpot, type Spot } from '../board/geometry.ts';
import { parseAim } from '../board/target.ts';
import { type Dice, drawLots, nextInBullOff, picked, withBullOff } from '../match/bull-off.ts';
import { type DartsState, seatOnTurn, seatsInPlay, undoPoint } from '../match/state.ts';
import { land, STEADY_SIGMA } from '../throwing/skill.ts';
import { enter } from './real-board.ts';
import type { DartsEvent, DartsMove } from './schemas.ts';

type Decision = Result<DartsEvent[]>;
type Throw = Extract<DartsMove, { type: 'throw' }>;

const GAME_OVER = refuse('illegal-move', 'The game is over.');
const NOT_YOUR_THROW = refuse('not-your-turn', 'It is not your throw.');

/** Opens with nearest the bull, unless there is nothing for it to settle. */
export function open(state: DartsState, dice: Dice): Decision {
  return accept([nextInBullOff(state, dice)]);
}

/** Judges a move. */
export function decide(state: DartsState, seat: number, move: DartsMove, dice: Dice): Decision {
  if (move.type === 'throw') return throwDart(state, seat, move, dice);
  if (state.options.throws !== 'board') return refuse('illegal-move', 'That is only for scoring a real board.');
  if (move.type === 'undo') {
    const from = undoPoint(state);
    return from === null ? refuse('illegal-move', 'There is nothing to undo.') : accept([{ type: 'undo', seat, from }]);
  }
  if (state.phase === 'over') return GAME_OVER;
  if (move.type === 'nearest') {
    if (state.phase !== 'bull-off') return refuse('illegal-move', 'Nobody is throwing for the bull.');
    if (!seatsInPlay(state).includes(move.winner)) return refuse('illegal-move', 'That seat is not in the game.');
    return accept([picked(state, move.winner, 'call')]);
  }
  if (!state.visit) return refuse('illegal-move', 'Say who was nearest the bull first.');
  if (seat !== state.visit.seat) return NOT_YOUR_THROW;
  const entered = enter(state, state.visit, move);
  return entered.ok ? accept(withBullOff(state, entered.value, dice)) : entered;
}

/** Takes a seat out. The others play on, and the last one left wins. */
export function resign(state: DartsState, seat: number, dice: Dice): Decision {
  if (state.phase === 'over') return GAME_OVER;
  if (!seatsInPlay(state).includes(seat)) return refuse('illegal-move', 'You have already resigned.');
  return accept(withBullOff(state, { type: 'resign', seat }, dice));
}

/** Ends the visit, whose darts stand, or forfeits the throw for the bull. */
export function timeOut(state: DartsState, dice: Dice): DartsEvent[] {
  const seat = seatOnTurn(state);
  if (seat === null) return [];
  return awaitsCall(state) ? [drawLots(state, dice)] : withBullOff(state, { type: 'timeout', seat }, dice);
}

function awaitsCall({ phase, options }: DartsState): boolean {
  return phase === 'bull-off' && options.throws === 'board';
}

function throwDart(state: DartsState, seat: number, move: Throw, dice: Dice): Decision {
  const aimed = aimOf(move);
  if (!aimed.ok) return aimed;
  if (state.phase === 'over') return GAME_OVER;
  const { throws } = state.options;
  const isBot = dice.automated[seat] === true;
  if (throws === 'board' && !isBot) return refuse('illegal-move', 'This game is on a real board. Enter what you hit.');
  const isSteady = throws === 'steady' && !isBot;
  if (isSteady && !move.aim) return refuse('illegal-move', 'A steady-hand throw takes an aim, not a target.');
  if (seat !== seatOnTurn(state)) return NOT_YOUR_THROW;
  if (awaitsCall(state)) return accept([drawLots(state, dice)]);

  const { aim, isThrownAway } = aimed.value;
  const sigma = isSteady ? STEADY_SIGMA : itemAt(state.players, seat).sigma;
  const at = isThrownAway || throws === 'perfect' ? aim : land(aim, sigma, dice.random);
  const held = isSteady && move.held && { held: roundSpot([move.held.x, move.held.y]) };
  const dart = { aim, ...held, at, hit: bedAt(at) };
  return accept(withBullOff(state, { type: state.phase === 'leg' ? 'dart' : 'bull', seat, ...dart }, dice));
}

/** Where a move aims. A dart thrown away with `miss` never strays onto the board. */
function aimOf({ target, aim }: Throw): Result<{ aim: Spot; isThrownAway: boolean }> {
  if (aim && target === undefined) return accept({ aim: roundSpot([aim.x, aim.y]), isThrownAway: false });
  if (aim || target === undefined) {
    return refuse('invalid', 'A throw takes either a target, such as "T20", or an aim, such as { "x": 0, "y": 103 }.');
  }
  const typed = parseAim(target);
  return typed.ok ? accept({ aim: typed.value.aim, isThrownAway: typed.value.bed === 'MISS' }) : typed;
}
