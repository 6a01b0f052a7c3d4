/** Rooms that would take days to play, written through the server's own log. */
import { randomUUID } from 'node:crypto';
import { digest, personId } from '../../apps/server/src/secrets.ts';
import type { ArchivedGame, ArchivedRoom } from '../../apps/server/src/store/archive.ts';
import { type Command, itemAt, newRoom, newRoomCode, type Room, seededRandom } from '../../packages/rules/src/index.ts';
import { maze } from '../../packages/rules/src/maze/index.ts';
import { options, players, playTenMinutes } from '../load/long-maze.ts';
import { type ScriptedRoom, scriptRoom } from '../load/scripted-room.ts';

/** A room ready to be put in a store, with its host's token and its saved games. */
export interface StoredRoom extends ArchivedRoom {
  readonly token: string;
  readonly games: readonly ArchivedGame[];
}

type Play = (script: ScriptedRoom, send: (command: Command) => Promise<Room>) => Promise<void>;

const LONGEST_MATCH = { order: 'seats', start: 1001, legs: 11, sets: 7 };
/** Four steers a second from each seat become this many times more, for a log as long as an hour's. */
const STEER_REPEATS = 8;

async function store(game: string, settings: object, play: Play): Promise<StoredRoom> {
  const [code, token] = [newRoomCode(Math.random), randomUUID()];
  const host = { id: personId(digest(token), code), name: 'Ann' };
  const script = await scriptRoom(newRoom(code, host.id, game, settings), seededRandom(1));
  await play(script, (command) => script.send(host, command));
  const at = Date.now();
  const entries = (await script.entries()).map((entry) => ({ ...entry, at }));
  const games = [...script.database.games].map(([id, { body }]) => ({ id, body, at }));
  return { code, token, entries, games };
}

async function startForTwo(send: Parameters<Play>[1]): Promise<void> {
  for (const name of ['Ann', 'Bo']) await send({ type: 'sit', name });
  await send({ type: 'start' });
}

/** A match of so many darts, all aimed at single 1. If it is to be saved, one player then resigns. */
export function longMatch(darts: number, end?: 'saved'): Promise<StoredRoom> {
  return store('darts', LONGEST_MATCH, async (_script, send) => {
    await startForTwo(send);
    for (let dart = 0; dart < darts; dart++) await send({ type: 'move', move: { type: 'throw', target: 'S1' } });
    if (end) await send({ type: 'resign' });
  });
}

/** A match at a real board, with undos spread evenly through it. */
export function boardMatch(darts: number, undos: number): Promise<StoredRoom> {
  return store('darts', { ...LONGEST_MATCH, throws: 'board' }, async (_script, send) => {
    await startForTwo(send);
    for (let dart = 1; dart <= darts; dart++) {
      await send({ type: 'move', move: { type: 'dart', hit: 'S1' } });
      if (dart % Math.floor(darts / undos) === 0) await send({ type: 'move', move: { type: 'undo' } });
    }
  });
}

/** A maze of four whose log is nearly full. */
export function longMaze(): Promise<StoredRoom> {
  return store('maze', options, async ({ record }, send) => {
    for (const { bot } of players) await send({ type: 'add-bot', level: bot ?? undefined });
    const started = { type: 'room.started', id: 'long', game: 'maze', rules: maze.version, options, players, time: 0 };
    await record([started]);
    for (const event of playTenMinutes()) {
      for (let copy = 0; copy < (event.type === 'steer' ? STEER_REPEATS : 1); copy++) await record([event]);
    }
  });
}

/** A lobby with two seats taken, in which so many people have each sent 100 commands. */
export function pastSenders(people: number): Promise<StoredRoom> {
  return store('darts', { order: 'seats' }, async (script, send) => {
    const crowd = Array.from({ length: people }, (_, index) => ({ id: personId(`${index}`, ''), name: 'Guest' }));
    for (let sent = 0; sent < people * 100; sent++)
      await script.send(itemAt(crowd, Math.floor(sent / 100)), { type: 'react', reaction: 'clap' });
    for (const name of ['Ann', 'Bo']) await send({ type: 'sit', name });
  });
}
