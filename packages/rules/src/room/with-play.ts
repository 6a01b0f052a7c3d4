/**
 * The copy of a room that every move makes. Node 20 copies an object this wide some thirty times as fast field by field
 * as by spreading it, so the server lists the fields, and the compiler holds the list complete.
 */
import type { Match, PublicRoom, Room } from './state.ts';

/** Gives a room at a `seq`, with this game on its table. */
export type WithPlay<R extends PublicRoom> = (room: R, seq: number, match: Match | null) => R;

/** For a view, or any other shape of room. */
export function viewWithPlay<View extends PublicRoom>(view: View, seq: number, match: Match | null): View {
  return { ...view, seq, match };
}

/** For the server's room. */
export function roomWithPlay(room: Room, seq: number, match: Match | null): Required<Room> {
  return {
    code: room.code,
    name: room.name,
    seq,
    phase: room.phase,
    game: room.game,
    options: room.options,
    turnSeconds: room.turnSeconds,
    pace: room.pace,
    calledAt: room.calledAt,
    creator: room.creator,
    host: room.host,
    seats: room.seats,
    bench: room.bench,
    nextSeatId: room.nextSeatId,
    chalker: room.chalker,
    rematchAsks: room.rematchAsks,
    contest: room.contest,
    season: room.season,
    match,
    tableSeq: room.tableSeq,
    savedGame: room.savedGame,
    finishedGames: room.finishedGames,
    regulars: room.regulars,
    nextRegularId: room.nextRegularId,
    scoreboard: room.scoreboard,
    highScores: room.highScores,
    guestList: room.guestList,
    knocks: room.knocks,
    listed: room.listed,
    muted: room.muted,
    removed: room.removed,
    claims: room.claims,
    handovers: room.handovers,
    habits: room.habits,
    memories: room.memories,
    book: room.book,
    matchNotes: room.matchNotes,
    subscriptions: room.subscriptions,
    chat: room.chat,
  };
}
