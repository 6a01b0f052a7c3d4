/**
 * When to tell someone who has no page in view. A nudge is an event, and the node whose append stores it sends the push,
 * so two nodes never both do.
 */
import { accept, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { activeContest } from './contest/contest.ts';
import { upcomingFixtures } from './contest/progress.ts';
import { isHere, type Presence, type RoomContext, type RoomDecision } from './context.ts';
import type { Nudged, RoomEvent } from './events.ts';
import { displayName } from './names.ts';
import { belongsHere, chalkerOf, findMember, personOnTurn, turnDeadline } from './queries.ts';
import type { Person, PersonId, Room } from './state.ts';

/** The least time between two calls to the table. */
export const CALL_EVERY_MS = 3_600_000;

/** Someone who saw their turn begin is told of it only once they have been gone this long. */
const GONE_MS = 10_000;

/** The reminder comes with this share of the turn left, but no earlier than so long before the deadline. */
const REMINDER = { share: 0.25, atMostMs: 12 * 3_600_000 };

function isSubscribed({ subscriptions }: Room, person: PersonId): boolean {
  return subscriptions.some((subscription) => subscription.person === person);
}

/** The event that nudges those of some people who can be reached and are not looking; none if nobody is. */
function nudge(
  room: Room,
  kind: Nudged['kind'],
  people: readonly (PersonId | null | undefined)[],
  presence: Presence,
): Nudged[] {
  const away = [...new Set(people)].filter(
    (id): id is PersonId => !!id && isSubscribed(room, id) && !isHere(presence, id),
  );
  return away.length > 0 ? [{ type: 'room.nudged', kind, people: away }] : [];
}

/** The notice that the player on turn is still owed, and the play time from which it is due. */
export function owedNudge(
  room: Room,
): { readonly person: PersonId; readonly at: number; readonly reminderAt: number } | null {
  const { match, matchNotes } = room;
  const person = room.subscriptions.length > 0 && !chalkerOf(room) ? personOnTurn(room) : null;
  if (!match || person === null || !isSubscribed(room, person)) return null;
  const deadline = room.pace === 'days' ? turnDeadline(room) : null;
  const reminderAt =
    deadline === null
      ? Number.POSITIVE_INFINITY
      : deadline - Math.min((deadline - match.turnStartedAt) * REMINDER.share, REMINDER.atMostMs);
  const sent = matchNotes.announced?.turnNumber === match.standing.turnNumber ? matchNotes.announced.kind : null;
  if (sent === null) return { person, at: match.turnStartedAt, reminderAt };
  return sent === 'turn' && deadline !== null ? { person, at: reminderAt, reminderAt } : null;
}

/** When the player on turn is to be told so, or reminded; null while they are looking. */
export function nudgeAlarm(
  room: Room,
  presence: Presence,
): { readonly at: number; events(context: RoomContext): Nudged[] } | null {
  const owed = owedNudge(room);
  if (!owed || isHere(presence, owed.person)) return null;
  const leftAt = presence.lastSeen(owed.person);
  const sawTurnBegin = leftAt !== null && leftAt >= (room.match?.turnStartedAt ?? 0);
  return {
    at: sawTurnBegin ? Math.max(owed.at, Math.min(leftAt + GONE_MS, owed.reminderAt)) : owed.at,
    events: ({ now }) => nudge(room, now >= owed.reminderAt ? 'reminder' : 'turn', [owed.person], presence),
  };
}

/** The entrants of the contest's next fixture, not counting the one in play. */
function nextUp(room: Room): readonly number[] {
  const contest = activeContest(room);
  const playing = room.phase === 'playing' ? room.match?.fixture?.entrants : undefined;
  const next = contest && upcomingFixtures(contest).find(({ entrants }) => entrants.join() !== playing?.join());
  return next?.entrants ?? [];
}

/** The nudges that an entry brings: for the end of a game, and for those who have become next in a contest. */
export function nudgesAfter(before: Room, room: Room, hasJustEnded: boolean, presence: Presence): RoomEvent[] {
  if (room.subscriptions.length === 0) return [];
  const wereNext = before.phase === 'playing' && room.phase !== 'playing' ? [] : nextUp(before);
  const next = nextUp(room).flatMap((id) => (wereNext.includes(id) ? [] : [findMember(room, id)?.owner]));
  const players = hasJustEnded ? (room.match?.seats ?? []).map(({ owner }) => owner) : [];
  // A later notice replaces an earlier one, so nobody is sent both.
  const finishers = players.filter((owner) => !next.includes(owner));
  return [...nudge(room, 'end', finishers, presence), ...nudge(room, 'next', next, presence)];
}

/** Calls the other regulars to the table. */
export function callRegulars(
  room: Room,
  person: Person,
  _command: CommandOf<'call-regulars'>,
  { time, presence }: RoomContext,
): RoomDecision {
  if (!belongsHere(room, person.id)) return refuse('forbidden', 'Only those who play here can call the others.');
  const minutesLeft = Math.ceil((room.calledAt + CALL_EVERY_MS - time) / 60_000);
  if (room.calledAt > 0 && minutesLeft > 0) {
    return refuse(
      'illegal-move',
      `The regulars have just been called. They can be called again in ${minutesLeft} min.`,
    );
  }
  const others = room.subscriptions
    .map((each) => each.person)
    .filter((id) => id !== person.id && belongsHere(room, id));
  const caller = { id: person.id, name: displayName(room, person) };
  return accept([{ type: 'room.called', person: caller, time }, ...nudge(room, 'call', others, presence)]);
}
