/** How the game's events move the room: its phase, turn timer and scoreboard all follow from the game's standing. */
import * as v from 'valibot';
import type { Game, Tagged } from '../game.ts';
import { setUp } from '../record.ts';
import type { Started } from './events.ts';
import { recordResult, retractResult } from './results.ts';
import type { Match, Pace, PublicRoom } from './state.ts';
import type { WithPlay } from './with-play.ts';

/** The fewest and most seats that a game takes with these options. */
export function seatRangeOf(game: Game, options: unknown): readonly [min: number, max: number] {
  return game.seatRange?.(v.parse(game.optionsSchema, options)) ?? [1, game.maxSeats];
}

/** Why a game can't be played by so many with these options, or null. */
export function lineUpFault(game: Game, options: unknown, players: number): string | null {
  const [min, max] = seatRangeOf(game, options);
  return players >= min && players <= max ? null : `This game takes ${min} to ${max} players, bots included.`;
}

/** Why these seats can't play a game with these options, or null. */
export function tableFault(
  game: Game,
  options: unknown,
  seats: readonly { readonly options: unknown }[],
): string | null {
  const settings = seats.map((seat) => v.parse(game.seatOptionsSchema, seat.options));
  return game.seatingFault?.(settings) ?? lineUpFault(game, options, seats.length);
}

/** The room with a new game on the table. */
export function startMatch<Room extends PublicRoom>(room: Room, started: Started, at: number, game: Game): Room {
  const state = setUp(game, started.options, started.players);
  const match: Match = {
    id: started.id,
    rules: started.rules,
    startSeq: room.seq,
    startedAt: started.time,
    playSeq: room.seq,
    turnSeq: room.seq,
    seats: room.seats,
    state,
    standing: game.standing(state),
    result: null,
    allowsChalker: game.allowsChalker?.(v.parse(game.optionsSchema, started.options)) ?? false,
    fixture: started.fixture ?? null,
    turnStartedAt: at,
    missed: started.players.map(() => 0),
    clock: { stoppedAt: room.pace === 'days' ? at : null, lost: 0 },
  };
  return { ...room, phase: 'playing', match, rematchAsks: [] };
}

/** It names every field, which is far quicker than a spread. */
function matchAfter(match: Match, event: Tagged, seq: number, at: number, game: Game): Required<Match> {
  const state = game.evolve(match.state, event);
  const standing = game.standing(state);
  const sameTurn = standing.turn === match.standing.turn && standing.turnNumber === match.standing.turnNumber;
  return {
    id: match.id,
    rules: match.rules,
    startSeq: match.startSeq,
    startedAt: match.startedAt,
    playSeq: seq,
    turnSeq: sameTurn ? match.turnSeq : seq,
    seats: match.seats,
    state,
    standing,
    result: null,
    allowsChalker: match.allowsChalker,
    fixture: match.fixture,
    turnStartedAt: sameTurn ? match.turnStartedAt : at,
    missed: match.missed,
    clock: match.clock,
  };
}

/** The room after one of the game's events. */
export function evolveMatch<Room extends PublicRoom>(
  room: Room,
  event: Tagged,
  at: number,
  game: Game,
  withPlay: WithPlay<Room>,
): Room {
  const before = room.match;
  if (!before) return room;
  const match = matchAfter(before, event, room.seq, at, game);
  // An event after the end, such as an undo, can change the result or reopen the game.
  const open = withPlay(before.standing.winners ? retractResult(room, before) : room, room.seq, match);
  return match.standing.winners ? recordResult(open, game.result(match.state)) : open;
}

/** A game whose pace changes at a play time. Its turn begins afresh, and its own clocks stop or go on. */
export function withPace(match: Match, pace: Pace, at: number): Match {
  const lost = match.clock.lost + at - (match.clock.stoppedAt ?? at);
  const clock = { stoppedAt: pace === 'days' ? at : null, lost };
  return { ...match, clock, turnStartedAt: at, missed: match.missed.map(() => 0) };
}
