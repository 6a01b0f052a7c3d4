/** "Live now". Each node announces its listed rooms as it does a room's presence, so the list empties by itself. */
import type { ListedRoom } from '@taproom/protocol';
import { explain } from '../failures.ts';
import { Timer } from '../timers.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';

/** No room can have this code. */
const CHANNEL = 'live-now';
const REFRESH_MS = 3000;
const TTL_MS = 10_000;
const ROOMS_SHOWN = 12;

function busiest(rooms: readonly ListedRoom[]): ListedRoom[] {
  const byCode = new Map(rooms.map((room) => [room.code, room]));
  const crowd = ({ players, spectators }: ListedRoom): number => players.length + spectators;
  return [...byCode.values()].sort((a, b) => crowd(b) - crowd(a)).slice(0, ROOMS_SHOWN);
}

/** The rooms, on all nodes, that have asked to be listed and have someone in them. */
export class LiveList {
  readonly #rooms: Rooms;
  readonly #nextRefresh: Timer;
  #elsewhere: ListedRoom[] = [];

  constructor({ store, timers, log }: Services, rooms: Rooms) {
    this.#rooms = rooms;
    this.#nextRefresh = new Timer(timers, async () => {
      this.#nextRefresh.set(REFRESH_MS);
      const own = busiest(rooms.listed());
      try {
        const records = await store.announce(CHANNEL, own.length > 0 ? JSON.stringify(own) : null, TTL_MS);
        this.#elsewhere = records.flatMap((record) => JSON.parse(record) as ListedRoom[]);
      } catch (error) {
        explain(error, log);
      }
    });
    this.#nextRefresh.set(REFRESH_MS);
  }

  /** The busiest first. */
  current(): ListedRoom[] {
    return busiest([...this.#elsewhere, ...this.#rooms.listed()]);
  }

  stop(): void {
    this.#nextRefresh.clear();
  }
}
