import * as v from 'valibot';
import { expect } from 'vitest';
import { findGame } from '../catalog.ts';
import { check } from '../check.ts';
import type { Catalog, Tagged } from '../game.ts';
import { seededRandom } from '../random.ts';
import { checkpointOf, restoreRoom } from '../room/checkpoint.ts';
import { commandSchema } from '../room/commands.ts';
import type { RoomContext, Visitor } from '../room/context.ts';
import { decide } from '../room/decide.ts';
import type { Entry } from '../room/events.ts';
import { completeEntry } from '../room/follow-ups.ts';
import { applyEntry } from '../room/server-fold.ts';
import { newRoom, type Room } from '../room/state.ts';
import { nextAlarm } from '../room/wake.ts';
import { gameOf } from '../versions.ts';

/** A room with a clock and a door that a test works by hand. People's ids are their names; Ann made it. */
export class Pub {
  /** The room before any entry. */
  readonly opened: Room;
  room: Room;
  now = 0;
  catalog: Catalog;
  readonly entries: Entry[] = [];
  readonly #visitors = new Map<string, Visitor>();
  readonly #leftAt = new Map<string, number>();
  readonly #cameAt = new Map<string, number>();
  readonly #random;
  readonly #resources;

  constructor({
    game = 'darts',
    options = {} as object,
    seed = 1,
    resources = undefined as unknown,
    catalog = findGame,
  } = {}) {
    this.catalog = catalog;
    this.room = newRoom('KQ7M3X9HD', 'Ann', game, v.parse(gameOf({ game }, findGame).optionsSchema, options));
    this.opened = this.room;
    this.#random = seededRandom(seed);
    this.#resources = resources;
  }

  get context(): RoomContext {
    return {
      now: this.now,
      time: this.now,
      random: this.#random,
      catalog: this.catalog,
      presence: {
        visitors: this.#visitors,
        absentSince: (id) => (this.#visitors.has(id) ? null : (this.#leftAt.get(id) ?? 0)),
        hereSince: (id) => (this.#visitors.has(id) ? (this.#cameAt.get(id) ?? 0) : null),
        lastSeen: (id) => this.#leftAt.get(id) ?? null,
        recentVisitors: () => this.#cameAt.keys(),
      },
      resources: () => this.#resources,
      digest: (secret) => [...secret].reverse().join(''),
      acceptsEndpoint: (endpoint) => endpoint.startsWith('https://push.test/'),
      newGameId: () => `game${this.room.seq}`,
    };
  }

  arrive(...names: string[]) {
    for (const name of names) {
      this.#visitors.set(name, { id: name, name, status: 'here' });
      this.#cameAt.set(name, this.now);
    }
    return this.wait(0);
  }

  leave(name: string) {
    this.#visitors.delete(name);
    this.#leftAt.set(name, this.now);
    return this;
  }

  seat(...names: string[]) {
    for (const name of names) this.arrive(name).do(name, { type: 'sit' });
    return this;
  }

  /** Sends a command, and gives 'ok' or the code it was refused with. */
  try(name: string, input: object) {
    const command = check(commandSchema, input, 'command');
    const decision = command.ok ? decide(this.room, { id: name, name }, command.value, this.context) : command;
    if (!decision.ok) return decision.error.code;
    this.append(decision.value);
    return 'ok';
  }

  /** The sentence with which a command would be refused. */
  refusalOf(name: string, input: object) {
    return decide(this.room, { id: name, name }, check(commandSchema, input, 'command').value, this.context).error
      ?.message;
  }

  do(name: string, input: object) {
    expect(this.try(name, input), JSON.stringify(input)).toBe('ok');
    return this;
  }

  /** Ends the game under way: everyone resigns but the winner. */
  finish(winner: string) {
    for (const [seat, { name, owner }] of this.room.seats.entries()) {
      if (name !== winner && owner && this.room.phase === 'playing') this.do(owner, { type: 'resign', seat });
    }
    return this;
  }

  /** Starts a game, and ends it. */
  play(winner: string) {
    return this.do(this.room.host, { type: 'start' }).finish(winner);
  }

  /** Goes on from what a checkpoint keeps. */
  restart() {
    this.room = restoreRoom(JSON.parse(JSON.stringify(checkpointOf(this.room))));
    return this;
  }

  /** Lets time pass, ringing each alarm on the way. */
  wait(ms: number) {
    const until = this.now + ms;
    for (
      let alarm = nextAlarm(this.room, this.context);
      alarm && alarm.at <= until;
      alarm = nextAlarm(this.room, this.context)
    ) {
      this.now = Math.max(this.now, alarm.at);
      const events = alarm.events(this.context);
      expect(events, 'an alarm that is due').not.toEqual([]);
      this.append(events);
    }
    this.now = until;
    return this;
  }

  append(events: readonly Tagged[]) {
    const completed = completeEntry(this.room, events, this.context);
    // Through JSON, as the store and the wire take it.
    const entry = JSON.parse(JSON.stringify(completed.entry));
    this.entries.push(entry);
    this.room = applyEntry(this.room, entry, this.catalog);
  }
}
