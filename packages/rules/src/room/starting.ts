/** Going on to the next game. */

import { setUp } from '../record.ts';
import { accept, type Result, refuse } from '../result.ts';
import { gameOf } from '../versions.ts';
import { coloursOf } from './colours.ts';
import type { CommandOf } from './commands.ts';
import { activeContest, type Fixture } from './contest/contest.ts';
import { seatNextFixture } from './contest/running.ts';
import {
  type Decision,
  gameContext,
  HOST_WAIT_MS,
  missingResource,
  type RoomContext,
  type RoomDecision,
} from './context.ts';
import type { RoomEvent, Started } from './events.ts';
import { lineUpEvents } from './line-up.ts';
import { seatRangeOf, tableFault } from './match.ts';
import { displayName } from './names.ts';
import { NO_GAME } from './play.ts';
import { isInParty, openSeatOf } from './queries.ts';
import { rotated } from './rotation.ts';
import { applyEntry } from './server-fold.ts';
import type { Person, Room } from './state.ts';

const REMATCH_ASKS_KEPT = 16;

/** After a finished game the bench rotates in, unless a contest decides who plays. */
function rotation(room: Room, { catalog, presence }: RoomContext): RoomEvent[] {
  if (room.phase !== 'finished' || room.bench.length === 0 || activeContest(room)) return [];
  const game = gameOf(room, catalog);
  const [, capacity] = seatRangeOf(game, room.options);
  return lineUpEvents(room, rotated(room, capacity, presence.visitors), { game });
}

function mayStart(room: Room, person: Person, { presence, now }: RoomContext): boolean {
  if (person.id === room.host) return true;
  if (!isInParty(room, person.id)) return false;
  const hostLeftAt = presence.absentSince(room.host);
  return (
    (room.pace === 'days' && room.phase === 'finished') || (hostLeftAt !== null && now - hostLeftAt >= HOST_WAIT_MS)
  );
}

function deal(room: Room, fixture: Fixture | undefined, context: RoomContext): Decision {
  const game = gameOf(room, context.catalog);
  const missing = missingResource(game, room.options, context);
  if (missing) return missing;
  const colours = coloursOf(room.seats, room.regulars);
  const players = room.seats.map(({ name, owner, bot, options }, seat) => ({
    name,
    // A stand-in's seat is still a person's, with their own settings.
    bot: owner === null ? bot : null,
    options: (fixture && game.withoutTeam?.(options)) ?? options,
    colour: colours[seat] === seat ? undefined : colours[seat],
  }));
  const fault = tableFault(game, room.options, players);
  if (fault) return refuse('illegal-move', fault);
  // Nobody draws for the start against an empty chair: the host moves, and then sends the link.
  const options = (openSeatOf(room) && game.inSeatOrder?.(room.options)) ?? room.options;
  const state = setUp(game, options, players);
  const tooLong = game.lengthFault?.(state);
  if (tooLong) return refuse('illegal-move', tooLong);
  const opening = game.open(state, gameContext({ ...room, match: null }, context));
  if (!opening.ok) return opening;
  const started: Started = {
    type: 'room.started',
    id: context.newGameId(),
    game: game.id,
    rules: game.version,
    options,
    players,
    time: context.time,
    fixture,
  };
  return accept([started, ...opening.value]);
}

/** The events that seat a game's players, followed by those that start it. */
export function dealAfter(
  room: Room,
  events: RoomEvent[],
  fixture: Fixture | undefined,
  context: RoomContext,
): Decision {
  const dealt = deal(applyEntry(room, { seq: room.seq, events }, context.catalog), fixture, context);
  return dealt.ok ? accept([...events, ...dealt.value]) : dealt;
}

/** Starts a game, a rematch or a contest's next fixture. Any player can if the host is away, or for a rematch over days. */
export function start(room: Room, person: Person, _command: CommandOf<'start'>, context: RoomContext): Decision {
  if (!mayStart(room, person, context)) return refuse('forbidden', 'Only the host can start a game.');
  const contest = activeContest(room);
  const seating: Result<{ events: RoomEvent[]; fixture?: Fixture }> = contest
    ? seatNextFixture(room, contest, context)
    : accept({ events: rotation(room, context) });
  return seating.ok ? dealAfter(room, seating.value.events, seating.value.fixture, context) : seating;
}

/** Clears the table and returns to the lobby. An unfinished game counts for nobody. */
export function abandon(room: Room, _host: Person, _command: CommandOf<'abandon'>, context: RoomContext): RoomDecision {
  return room.match ? accept([{ type: 'room.cleared' }, ...rotation(room, context)]) : NO_GAME;
}

/** Lets the others know that someone wants to play again. */
export function askRematch(room: Room, person: Person): RoomDecision {
  if (room.phase !== 'finished') return refuse('illegal-move', 'No game has just ended.');
  const isNews = room.rematchAsks.length < REMATCH_ASKS_KEPT && !room.rematchAsks.some(({ id }) => id === person.id);
  return accept(
    isNews ? [{ type: 'room.rematch-asked', person: { id: person.id, name: displayName(room, person) } }] : [],
  );
}
