/** How the game's events move the room: its phase, turn timer and scoreboard all follow from the game's standing. */
import * as v from 'valibot';
import type { Game, Tagged } from '../game.ts';
import { setUp } from '../record.ts';
import type { Started } from './events.ts';
import { FINISHED_GAMES_KEPT, type Match, type Room } from './state.ts';

/** The scoreboard keeps so many names that are no longer at the table. */
const LEAVERS_KEPT = 30;

/** The fewest and most seats that a game takes with these options. */
export function seatRangeOf(game: Game, options: unknown): readonly [min: number, max: number] {
  return game.seatRange?.(v.parse(game.optionsSchema, options)) ?? [1, game.maxSeats];
}

/** Why a game can't be played by so many with these options, or null. */
export function lineUpFault(game: Game, options: unknown, players: number): string | null {
  const [min, max] = seatRangeOf(game, options);
  return players >= min && players <= max ? null : `This game takes ${min} to ${max} players, bots included.`;
}

/** The room with a new game on the table. */
export function startMatch(room: Room, started: Started, at: number, game: Game): Room {
  const state = setUp(game, started.options, started.players);
  const match: Match = {
    id: started.id,
    startSeq: room.seq,
    startedAt: started.time,
    playSeq: room.seq,
    seats: room.seats,
    state,
    standing: game.standing(state),
    turnStartedAt: at,
  };
  return { ...room, phase: 'playing', match, tableSeq: room.seq };
}

/** The room after one of the game's events. */
export function evolveMatch(room: Room, event: Tagged, at: number, game: Game): Room {
  const before = room.match;
  if (!before) return room;
  const state = game.evolve(before.state, event);
  const standing = game.standing(state);
  const sameTurn = standing.turn === before.standing.turn && standing.turnNumber === before.standing.turnNumber;
  const match = {
    ...before,
    state,
    standing,
    playSeq: room.seq,
    turnStartedAt: sameTurn ? before.turnStartedAt : at,
  };
  if (!standing.winners && !before.standing.winners) return { ...room, match };
  // An undo can reopen a finished game, which takes its win back.
  const scoreboard = tally(tally(room.scoreboard, before, -1), match, 1);
  const finishedGames = withResult(room, match);
  const next = { ...room, match, scoreboard, finishedGames, savedGame: finishedGames.at(-1)?.id ?? null };
  return standing.winners
    ? { ...next, phase: 'finished', highScores: withHighScore(room, match) }
    : { ...next, phase: 'playing' };
}

function withResult({ game, finishedGames }: Room, { id, startedAt, seats, standing }: Match): Room['finishedGames'] {
  const others = finishedGames.filter((other) => other.id !== id);
  if (!standing.winners) return others;
  const players = seats.map(({ name, owner }) => ({ name, owner }));
  return [...others, { id, game, startedAt, players, winners: standing.winners }].slice(-FINISHED_GAMES_KEPT);
}

function tally(
  scoreboard: Room['scoreboard'],
  { seats, standing: { winners } }: Match,
  step: number,
): Room['scoreboard'] {
  if (!winners) return scoreboard;
  const newcomers = seats.filter((seat) => !scoreboard.some((row) => row.name === seat.name));
  const leavers = scoreboard.filter((row) => !seats.some(({ name }) => name === row.name));
  const forgotten = leavers.slice(0, -LEAVERS_KEPT);
  return [
    ...scoreboard.filter((row) => !forgotten.includes(row)),
    ...newcomers.map(({ name }) => ({ name, wins: 0 })),
  ].map((row) => (winners.some((seat) => seats[seat]?.name === row.name) ? { ...row, wins: row.wins + step } : row));
}

function withHighScore({ game, highScores }: Room, { seats, standing }: Match): Room['highScores'] {
  const category = standing.highScoreCategory;
  // A bot's score is nothing for the room to beat.
  const scores = standing.scores.map((score, seat) => (seats[seat]?.bot === null ? score : 0));
  const score = Math.max(...scores);
  const held = highScores.find((other) => other.game === game && other.category === category);
  if (category === undefined || score <= (held?.score ?? 0)) return highScores;
  const names = seats.filter((_, seat) => scores[seat] === score).map(({ name }) => name);
  return [...highScores.filter((other) => other !== held), { game, category, score, names }];
}
