/** What a push says. It is made from a spectator's view, so it can't give a rack away. */
import type { Catalog, Tagged } from '../game.ts';
import { championsOf } from './contest/contest.ts';
import { isRoomEvent, type Nudged } from './events.ts';
import { rulesInPlay, turnDeadline } from './queries.ts';
import type { PersonId, Room, Subscription } from './state.ts';

/** One push to one browser. */
export interface Notice {
  readonly subscription: Subscription;
  readonly kind: Nudged['kind'];
  readonly title: string;
  readonly body: string;
}

const list = new Intl.ListFormat('en-GB');

function lastMove(room: Room, catalog: Catalog): string {
  const { match } = room;
  const game = rulesInPlay(room, catalog);
  const [move] = (match && game.latestMoves?.(game.view(match.state, []), 1)) ?? [];
  const name = move && match?.seats[move.seat]?.name;
  return move ? `${move.byStandIn ? `${name}'s stand-in` : name} ${move.text}.` : '';
}

function timeLeft(room: Room, now: number): string {
  const minutes = Math.ceil(((turnDeadline(room) ?? now) - now) / 60_000);
  return minutes >= 120 ? `${Math.round(minutes / 60)} hours` : `${Math.max(1, minutes)} min`;
}

function outcome({ match, contest }: Room, person: PersonId): string {
  const champions = match?.fixture && contest && championsOf(contest);
  if (champions) return `The contest goes to ${list.format(champions)}.`;
  const winners = match?.seats.filter((_, seat) => match.standing.winners?.includes(seat)) ?? [];
  const [winner] = winners;
  if (!winner) return 'The game is over.';
  const verb = match?.result?.hasTeams ? 'win' : 'share the win';
  if (winners.length > 1) return `${list.format(winners.map(({ name }) => name))} ${verb}.`;
  const isAlone = match?.seats.filter(({ owner }) => owner === person).length === 1;
  return winner.owner === person && isAlone ? 'You win!' : `${winner.name} wins.`;
}

function bodyOf(room: Room, kind: Nudged['kind'], person: PersonId, { caller, now, catalog }: Occasion): string {
  switch (kind) {
    case 'turn':
      return `${lastMove(room, catalog)} Your turn.`.trim();
    case 'reminder':
      return `${lastMove(room, catalog)} You have ${timeLeft(room, now)} left to move.`.trim();
    case 'end':
      return `${lastMove(room, catalog)} ${outcome(room, person)}`.trim();
    case 'next':
      return "You're on next in the contest.";
    case 'call':
      return `Game on! ${caller} is calling you to the table.`;
  }
}

interface Occasion {
  readonly caller: string | undefined;
  /** In play time. */
  readonly now: number;
  readonly catalog: Catalog;
}

function titleOf(room: Room, person: PersonId, catalog: Catalog): string {
  const others = room.seats.filter(({ owner, open }) => owner !== person && !open).map(({ name }) => name);
  const { title } = rulesInPlay(room, catalog);
  return room.name ?? (others.length > 0 ? `${title} with ${list.format(others)}` : title);
}

/** The pushes that an entry's nudges ask for. `room` is the state after it, and `now` its play time. */
export function noticesOf(room: Room, events: readonly Tagged[], now: number, catalog: Catalog): Notice[] {
  const own = events.filter(isRoomEvent);
  const occasion = { caller: own.find((event) => event.type === 'room.called')?.person.name, now, catalog };
  return own
    .filter((event) => event.type === 'room.nudged')
    .flatMap(({ kind, people }) =>
      room.subscriptions
        .filter(({ person }) => people.includes(person))
        .map((subscription) => {
          const { person } = subscription;
          return {
            subscription,
            kind,
            title: titleOf(room, person, catalog),
            body: bodyOf(room, kind, person, occasion),
          };
        }),
    );
}
