/** A room in a few words, for the home page's lists. */
import type { MyRoom } from '@taproom/protocol';
import type { RoomSummary } from '@taproom/rules';
import { spanInWords } from '../ui/dates.ts';
import { isolate, listNames } from '../ui/names.ts';

/** How far a room has got. */
export function progress({ phase, turn, players, contest }: RoomSummary): string {
  if (phase !== 'playing' && contest && !contest.champions) return 'a contest is on';
  if (phase !== 'playing') return phase === 'lobby' ? 'in the lobby' : 'between games';
  const mover = turn === null ? undefined : players[turn];
  return mover ? `${isolate(mover.name)} to play` : 'playing';
}

/** The others at the table, or '' if there are none. */
export function opponents({ players, yourSeats }: MyRoom): string {
  return listNames(players.filter((_, seat) => !yourSeats.includes(seat)).map(({ name }) => name));
}

/** Everyone's score, yours first. */
export function scoreLine({ players, yourSeats }: MyRoom): string {
  const isYours = (seat: number): number => Number(yourSeats.includes(seat));
  return [...players.entries()]
    .sort(([a], [b]) => isYours(b) - isYours(a))
    .map(([seat, { name, score }]) => `${yourSeats.length === 1 && isYours(seat) ? 'You' : isolate(name)} ${score}`)
    .join(' · ');
}

/** The time to a deadline, rounded down so that nobody counts on time that they don't have. */
export function timeLeft(ms: number): string {
  const seconds = ms / 1000;
  const unit = [86_400, 3600, 60].find((length) => seconds >= 2 * length);
  if (unit) return `${spanInWords(Math.floor(seconds / unit) * unit)} left`;
  return seconds > 0 ? 'under 2 min left' : 'time is up';
}
