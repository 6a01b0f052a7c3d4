/** What a room keeps of a finished game: wins, high scores and the latest results. An undo takes them back. */
import type { GameResult } from '../game-result.ts';
import { withoutGame } from './contest/contest.ts';
import { enrol } from './regulars.ts';
import {
  FINISHED_GAMES_KEPT,
  type FinishedGame,
  type Match,
  type PublicRoom,
  type Seat,
  type WinCount,
} from './state.ts';

/** The scoreboard keeps so many rows for those who are no longer at the table. */
const LEAVERS_KEPT = 30;

/** Whether a row of the scoreboard counts the wins of whoever is in a seat. */
export function countsFor(row: WinCount, seat: Seat): boolean {
  return row.regular ? row.regular === seat.regular : seat.owner === null && row.name === seat.name;
}

function withRowsFor(scoreboard: readonly WinCount[], seats: readonly Seat[]): WinCount[] {
  const forgotten = scoreboard.filter((row) => !seats.some((seat) => countsFor(row, seat))).slice(0, -LEAVERS_KEPT);
  const newcomers = seats.filter((seat) => !seat.open && !scoreboard.some((row) => countsFor(row, seat)));
  return [
    ...scoreboard.filter((row) => !forgotten.includes(row)),
    ...newcomers.map(({ regular, name }) => ({ regular: regular ?? null, name, wins: 0 })),
  ];
}

function addWins(scoreboard: readonly WinCount[], { seats, standing }: Match, wins: number): WinCount[] {
  const winners = seats.filter((_, seat) => standing.winners?.includes(seat));
  return scoreboard.map((row) =>
    winners.some((seat) => countsFor(row, seat)) ? { ...row, wins: row.wins + wins } : row,
  );
}

function withHighScore({ game, highScores }: PublicRoom, match: Match, result: GameResult): PublicRoom['highScores'] {
  const category = match.standing.highScoreCategory;
  // A bot's score is nothing for the room to beat.
  const scores = result.seats.map(({ score }, seat) => (match.seats[seat]?.bot === null ? score : 0));
  const score = Math.max(...scores);
  const held = highScores.find((other) => other.game === game && other.category === category);
  if (category === undefined || score <= (held?.score ?? 0)) return highScores;
  const names = match.seats.filter((_, seat) => scores[seat] === score).map(({ name }) => name);
  return [...highScores.filter((other) => other !== held), { game, category, score, names }];
}

/** The room once the game on its table has ended with this result. */
export function recordResult<Room extends PublicRoom>(before: Room, result: GameResult): Room {
  const room = enrol(before, before.match?.seats ?? []);
  const { game, match } = room;
  if (!match) return room;
  const players = match.seats.map(({ name, owner }) => ({ name, owner }));
  const finished: FinishedGame = { id: match.id, game, startedAt: match.startedAt, players, winners: result.winners };
  return {
    ...room,
    phase: 'finished',
    match: { ...match, result },
    savedGame: match.id,
    finishedGames: [...room.finishedGames, finished].slice(-FINISHED_GAMES_KEPT),
    scoreboard: addWins(withRowsFor(room.scoreboard, match.seats), match, 1),
    highScores: withHighScore(room, match, result),
  };
}

/** The room as if the finished game on its table had not ended. */
export function retractResult<Room extends PublicRoom>(room: Room, match: Match): Room {
  const finishedGames = room.finishedGames.filter(({ id }) => id !== match.id);
  return {
    ...room,
    phase: 'playing',
    savedGame: finishedGames.at(-1)?.id ?? null,
    finishedGames,
    rematchAsks: [],
    contest: room.contest && withoutGame(room.contest, match.id),
    scoreboard: addWins(room.scoreboard, match, -1),
  };
}
