/** The only ways out of the server: a view of a room, and an entry's events. Each names what it lets through. */
import type { Catalog, Game, Tagged, Viewer } from '../game.ts';
import { EVENT_SECRECY, isRoomEvent } from './events.ts';
import { rulesInPlay } from './queries.ts';
import type { Match, PublicRoom, Regular, Room, Seat } from './state.ts';

/** A room as one viewer may see it. */
export interface RoomView extends PublicRoom {
  /** Always empty. Protocol 1 sends it, and its type keeps a `Room` from passing for a view. */
  readonly handovers: readonly never[];
}

function viewSeat({ id, name, owner, bot, options, regular, temporary, open, waiting }: Seat): Seat {
  return { id, name, owner, bot, options, regular, temporary, open, waiting };
}

function viewRegular({ id, name, owner, colour }: Regular): Regular {
  return { id, name, owner, colour };
}

function viewMatch(match: Match, viewer: Viewer, game: Game): Match {
  return {
    id: match.id,
    rules: match.rules,
    startSeq: match.startSeq,
    startedAt: match.startedAt,
    playSeq: match.playSeq,
    turnSeq: match.turnSeq,
    seats: match.seats.map(viewSeat),
    state: game.view(match.state, viewer),
    standing: match.standing,
    result: match.result,
    allowsChalker: match.allowsChalker,
    fixture: match.fixture,
    turnStartedAt: match.turnStartedAt,
    missed: match.missed,
    clock: match.clock,
  };
}

/** The room as a viewer may see it. */
export function viewRoom(room: Room, viewer: Viewer, catalog: Catalog): RoomView {
  return {
    code: room.code,
    name: room.name,
    seq: room.seq,
    phase: room.phase,
    game: room.game,
    options: room.options,
    turnSeconds: room.turnSeconds,
    pace: room.pace,
    calledAt: room.calledAt,
    creator: room.creator,
    host: room.host,
    seats: room.seats.map(viewSeat),
    bench: room.bench.map(viewSeat),
    nextSeatId: room.nextSeatId,
    chalker: room.chalker,
    rematchAsks: room.rematchAsks,
    contest: room.contest,
    season: room.season,
    match: room.match && viewMatch(room.match, viewer, rulesInPlay(room, catalog)),
    savedGame: room.savedGame,
    finishedGames: room.finishedGames,
    regulars: room.regulars.map(viewRegular),
    nextRegularId: room.nextRegularId,
    scoreboard: room.scoreboard,
    highScores: room.highScores,
    guestList: room.guestList,
    knocks: room.knocks,
    listed: room.listed,
    muted: room.muted,
    removed: room.removed,
    claims: room.claims,
    chat: room.chat,
    handovers: [],
  };
}

/** An entry's events as a viewer may see them. `room` is the state after the entry. */
export function redactEvents(room: Room, events: readonly Tagged[], viewer: Viewer, catalog: Catalog): Tagged[] {
  const visible: Tagged[] = [];
  let game: Game | undefined;
  for (const event of events) {
    if (!isRoomEvent(event)) {
      game ??= rulesInPlay(room, catalog);
      const redacted = game.redact(event, viewer);
      if (redacted) visible.push(redacted);
    } else if (EVENT_SECRECY[event.type] === 'public') visible.push(event);
  }
  return visible;
}
