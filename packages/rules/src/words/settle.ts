/** What follows by itself from a move: lost turns, and the end of the game with its settlement. */

import { itemAt } from '../lists.ts';
import { evolve } from './evolve.ts';
import type { WordsEvent } from './schemas.ts';
import { clockTime, seatGoneOut, seatsInPlay, timeLeft, type WordsState } from './state.ts';
import { tileSetOf } from './tile-set.ts';
import { rackValue, sortTiles } from './tiles.ts';

/** So many rounds without a score end the game. */
export const SCORELESS_ROUNDS = 3;
/** What each started minute past the clock costs. */
export const OVERTIME_POINTS_PER_MINUTE = 10;

/** The `time` field of an event. Only a game with a clock records it. */
export function timeField(state: WordsState, now: number): { readonly time?: number } {
  return state.options.minutes === null ? {} : { time: clockTime(state, now) };
}

/** What the finisher gains for each point on others' racks: 2 with two players, or else 1, which the others also lose. */
export function goingOutFactor(players: number): number {
  return players === 2 ? 2 : 1;
}

function rackAdjustments(state: WordsState): WordsEvent[] {
  const set = tileSetOf(state);
  const finisher = seatGoneOut(state);
  const stuck = seatsInPlay(state).filter((seat) => seat !== finisher);
  const rackOf = (seat: number): string => itemAt(state.players, seat).rack;
  const losses = stuck.map(
    (seat): WordsEvent => ({
      type: 'adjust',
      seat,
      cause: 'rack',
      tiles: rackOf(seat),
      points: 0 - rackValue(set, rackOf(seat)),
    }),
  );
  if (finisher === null || stuck.length === 0) return losses;
  const tiles = sortTiles(stuck.map(rackOf).join(''));
  const factor = goingOutFactor(state.players.length);
  const gain: WordsEvent = {
    type: 'adjust',
    seat: finisher,
    cause: 'out',
    tiles,
    points: factor * rackValue(set, tiles),
  };
  return factor === 1 ? [gain, ...losses] : [gain];
}

/** Those who have resigned pay for their overtime too. */
function overtimePenalties(state: WordsState, now: number): WordsEvent[] {
  return state.players.flatMap((_, seat): WordsEvent[] => {
    const minutes = Math.ceil(-(timeLeft(state, seat, now) ?? 0) / 60_000);
    return minutes > 0
      ? [{ type: 'adjust', seat, cause: 'time', tiles: '', points: -minutes * OVERTIME_POINTS_PER_MINUTE }]
      : [];
  });
}

function reveal(state: WordsState, now: number): WordsEvent {
  return { type: 'end', racks: state.players.map(({ rack }) => rack), ...timeField(state, now) };
}

/** Ends the game, counting the racks and any overtime. */
export function settle(state: WordsState, now: number): WordsEvent[] {
  return [...rackAdjustments(state), ...overtimePenalties(state, now), reveal(state, now)];
}

/** Whether resignations have left too few to play on. */
export function isConceded(state: WordsState): boolean {
  return seatsInPlay(state).length < Math.min(2, state.players.length);
}

/** A move's events, followed by whatever they bring about. */
export function withConsequences(before: WordsState, events: readonly WordsEvent[], now: number): WordsEvent[] {
  const state = events.reduce(evolve, before);
  if (isConceded(state)) return [...events, ...overtimePenalties(state, now), reveal(state, now)];
  const canBeChallenged = state.options.challenges !== 'off' && state.openPlay !== null && state.players.length > 1;
  const isOver =
    seatGoneOut(state) === null ? state.scoreless >= SCORELESS_ROUNDS * seatsInPlay(state).length : !canBeChallenged;
  if (isOver) return [...events, ...settle(state, now)];
  const seat = state.turn;
  if (seat === null || !state.players[seat]?.losesTurn) return [...events];
  // Losing the turn would also lose the chance to challenge a last play.
  if (seatGoneOut(state) !== null) return [...events];
  return [
    ...events,
    ...withConsequences(state, [{ type: 'pass', seat, cause: 'challenge', ...timeField(state, now) }], now),
  ];
}
