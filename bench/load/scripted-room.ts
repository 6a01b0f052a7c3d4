/** A room played through the server's own log in memory, with no server, so that a store can be filled in seconds. */
import { type AppendRequest, planAppend } from '../../apps/server/src/rooms/plan-append.ts';
import { createLog, RoomLog } from '../../apps/server/src/rooms/room-log.ts';
import { digest, newGameId } from '../../apps/server/src/secrets.ts';
import type { StoredEntry } from '../../apps/server/src/store/store.ts';
import { MemoryDatabase, MemoryStore } from '../../apps/server/src/store/testing/memory-store.ts';
import { randomSecret } from '../../packages/protocol/src/index.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import {
  accept,
  type Command,
  decide,
  type Person,
  type Random,
  type Room,
  type RoomContext,
  type Tagged,
} from '../../packages/rules/src/index.ts';
import { defaultLexicon } from '../../tests/support/lexicon.ts';

/** A room that takes commands directly. */
export interface ScriptedRoom {
  readonly database: MemoryDatabase;
  readonly log: RoomLog;
  /** Gives the room after the command, and throws if it is refused. */
  send(person: Person, command: Command): Promise<Room>;
  /** Appends an entry of events that no command is behind. */
  record(events: readonly Tagged[]): Promise<Room>;
  entries(): Promise<StoredEntry[]>;
}

/** Starts the log of a new room, in which everything happens at the play time `now`. */
export async function scriptRoom(room: Room, random: Random, now = 0): Promise<ScriptedRoom> {
  const { code } = room;
  const database = new MemoryDatabase(Date.now);
  const store = new MemoryStore(database);
  const context: RoomContext = {
    now,
    time: Date.now(),
    random,
    presence: {
      visitors: new Map(),
      absentSince: () => null,
      hereSince: () => 0,
      lastSeen: () => null,
      recentVisitors: () => [],
    },
    catalog: findGame,
    resources: (game) => (game === 'words' ? defaultLexicon() : undefined),
    digest,
    acceptsEndpoint: () => true,
    newGameId: () => newGameId(code),
  };
  await createLog(store, room, now);
  const log = new RoomLog(store, findGame, code);
  await log.catchUp();

  async function append(request: AppendRequest): Promise<Room> {
    const plan = log.head && planAppend(log.head, request, context);
    if (plan?.type !== 'append') throw new Error(`An entry was refused: ${JSON.stringify(plan)}`);
    await log.append(plan);
    return plan.after;
  }

  return {
    database,
    log,
    send: (person, command) =>
      append({
        sender: { by: person.id, id: randomSecret(10) },
        decide: (head) => decide(head, person, command, context),
      }),
    record: (events) => append({ decide: () => accept(events) }),
    entries: () => store.read(code, 1),
  };
}
