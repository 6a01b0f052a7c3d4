/** Keeps a room with viewers in touch with the other nodes: their entries, their visitors, and ours for them. */
import type { Roll } from '@taproom/protocol';
import type { Room } from '@taproom/rules';
import { explain } from '../failures.ts';
import type { StoredEntry } from '../store/store.ts';
import type { Audience } from './audience.ts';
import { RoomPresence } from './room-presence.ts';
import type { Services } from './services.ts';

/** How often a room renews its presence record and looks for entries whose hints were lost. */
const UPKEEP_MS = 4000;
const PRESENCE_TTL_MS = 10_000;
/** Arrivals and departures within this time are announced together. A crowd waits longer, since each of them is told. */
const ROLL_DELAY_MS = { least: 40, eachMember: 2 };

/** The room that is watched. */
export interface Watched {
  room(): Room | null;
  hear(entry: StoredEntry, previousNonce: number): Promise<unknown>;
  catchUp(): Promise<unknown>;
  onPresence(): void;
}

/** It starts with a room's first join. A room that was only looked at has none, so a GET changes nothing. */
export class RoomWatch {
  readonly presence: RoomPresence;
  readonly #services: Services;
  readonly #code: string;
  readonly #audience: Audience;
  readonly #watched: Watched;
  #stopFollowing: (() => void) | null = null;
  #upkeepTimer: NodeJS.Timeout | undefined;
  #rollTimer: NodeJS.Timeout | undefined;
  #lastRoll = '';

  constructor(services: Services, code: string, audience: Audience, watched: Watched) {
    this.presence = new RoomPresence(() => services.clock.read().now);
    this.#services = services;
    this.#code = code;
    this.#audience = audience;
    this.#watched = watched;
  }

  get isOn(): boolean {
    return this.#stopFollowing !== null;
  }

  /** Subscribes and learns who is elsewhere, which timers must know before they act. `readLog` then closes the gap. */
  async start(readLog: () => Promise<unknown>): Promise<void> {
    const { store } = this.#services;
    const stop = await store.follow(this.#code, {
      onEntry: (entry, previousNonce) => this.#inBackground(this.#watched.hear(entry, previousNonce)),
      onPresence: () => this.#announceSoon(),
      onGap: () => this.#upkeep(),
    });
    try {
      this.presence.setRemote(await store.announce(this.#code, null, PRESENCE_TTL_MS));
      await readLog();
    } catch (error) {
      stop();
      throw error;
    }
    this.#stopFollowing = stop;
    this.#upkeepTimer = setInterval(() => this.#upkeep(), UPKEEP_MS);
  }

  stop(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = null;
    clearInterval(this.#upkeepTimer);
    clearTimeout(this.#rollTimer);
  }

  /** Takes note that this node's viewers, or their seats, have changed. */
  recount(): void {
    this.presence.setLocal(this.#audience.members);
    this.#watched.onPresence();
    this.#announceSoon();
  }

  /** The roll for one socket. It may never be announced, so the next goes out even if it repeats the last. */
  rollForNewcomer(room: Room): Roll {
    this.#lastRoll = '';
    return this.presence.roll(room);
  }

  #upkeep(): void {
    this.#inBackground(this.#watched.catchUp());
    this.#announceSoon();
  }

  #announceSoon(): void {
    if (!this.isOn || this.#rollTimer) return;
    const delay = ROLL_DELAY_MS.least + this.#audience.members.size * ROLL_DELAY_MS.eachMember;
    this.#rollTimer = setTimeout(() => this.#inBackground(this.#announce()), delay);
  }

  async #announce(): Promise<void> {
    this.#rollTimer = undefined;
    this.presence.setRemote(await this.#services.store.announce(this.#code, this.presence.record(), PRESENCE_TTL_MS));
    const room = this.#watched.room();
    if (!room) return;
    const roll = this.presence.roll(room);
    const text = JSON.stringify(roll);
    if (text !== this.#lastRoll) this.#audience.showRoll(roll);
    this.#lastRoll = text;
    this.#watched.onPresence();
  }

  /** Upkeep that fails is simply done again next time. */
  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => explain(error, this.#services.log));
  }
}
