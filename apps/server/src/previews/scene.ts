/** What a link's picture shows. It is built from a spectator's view alone, so it can't hold a secret. */

import { createHash } from 'node:crypto';
import type { Scene } from '@taproom/protocol';
import {
  coloursOf,
  findPodium,
  findRegular,
  type GameRecord,
  gameOf,
  glanceAt,
  holderAt,
  type Night,
  parseSavedGame,
  type Result,
  type Room,
  readRecord,
  rulesInPlay,
  seatRangeOf,
  stateAfter,
} from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { LRUCache } from 'lru-cache';

/** A point in a saved game. */
export interface ReplayMoment {
  /** The saved game's text. */
  readonly saved: string;
  /** How many events have happened; null for all. */
  readonly at: number | null;
}

/** As many as can be read in a chat. */
const NIGHT_ROWS = 8;

/** The scene for a page that is about no game. */
export const SITE_SCENE: Scene = { kind: 'site', game: null, state: null, names: [], freeSeats: 0 };

function freeSeats(room: Room): number {
  const open = room.seats.filter((seat) => seat.open).length;
  if (room.phase === 'playing') return open;
  const [, most] = seatRangeOf(gameOf(room, findGame), room.options);
  return open + Math.max(0, most - room.seats.length);
}

/** A room as it stands. A locked one shows only which game it is. */
export function roomScene(room: Room): Scene {
  if (room.guestList) return { ...SITE_SCENE, kind: 'locked', game: room.game };
  const { game, phase, match, seats, regulars } = room;
  const shown = phase === 'lobby' ? null : match;
  const names = (shown?.seats ?? seats).map(({ name }) => name);
  const colours = coloursOf(shown?.seats ?? seats, regulars);
  return {
    kind: phase,
    game,
    rules: shown?.rules,
    state: shown && glanceAt(rulesInPlay(room, findGame), shown.state, []),
    result: shown?.result ?? undefined,
    names,
    colours,
    roomName: room.name ?? undefined,
    freeSeats: freeSeats(room),
  };
}

/** The podium that a link names, or null. A locked room does not even say whether there is one. */
export function podiumScene(room: Room, id: string): Scene | null {
  if (room.guestList) return roomScene(room);
  const podium = /^[1-9]\d*$/.test(id) ? findPodium(room, Number(id)) : undefined;
  if (!podium) return null;
  const { format, games, entrants, places } = podium;
  return {
    ...SITE_SCENE,
    kind: 'podium',
    names: places.map(({ name }) => name),
    roomName: room.name ?? undefined,
    podium: { format, games, entrants, places: places.map(({ place }) => place) },
  };
}

/** How a night stood, best first. A locked room does not even say whether there was one. */
export function nightScene(room: Room, night: Night | null): Scene | null {
  if (room.guestList) return roomScene(room);
  if (!night) return null;
  const rows = night.rows.slice(0, NIGHT_ROWS);
  return {
    ...SITE_SCENE,
    kind: 'night',
    names: rows.map(({ name }) => name),
    colours: rows.map(({ regular }) => findRegular(room, regular)?.colour),
    roomName: room.name ?? undefined,
    night: {
      resultCount: night.resultCount,
      games: night.games,
      rows: rows.map(({ place, wins }) => ({ place, wins })),
    },
  };
}

/** Reading a game checks every event, which costs more than drawing it. */
const records = new LRUCache<string, Result<GameRecord>>({
  max: 2,
  memoMethod(saved) {
    const file = parseSavedGame(saved);
    return file.ok ? readRecord(file.value, findGame(file.value.game, file.value.rules)) : file;
  },
});

/** A saved game at some point. It replays the game, so it belongs on a worker thread. */
export function momentScene({ saved, at }: ReplayMoment): Scene {
  const record = records.memo(saved);
  if (!record.ok) return SITE_SCENE;
  const game = gameOf(record.value, findGame);
  const state = stateAfter(game, record.value, at ?? undefined);
  const names = record.value.players.map((player) => holderAt(player, at ?? Number.POSITIVE_INFINITY).name);
  const colours = record.value.players.map(({ colour }) => colour);
  return {
    kind: 'replay',
    game: game.id,
    rules: game.version,
    state: glanceAt(game, state, []),
    result: game.standing(state).winners ? game.result(state) : undefined,
    names,
    colours,
    freeSeats: 0,
  };
}

/** A short name that changes whenever the scene does. */
export function sceneDigest(scene: Scene): string {
  return createHash('sha256').update(JSON.stringify(scene)).digest('base64url').slice(0, 16);
}
