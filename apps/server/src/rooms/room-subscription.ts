/** Keeps a room that has viewers in touch with the other nodes: their entries, their visitors, and ours for them. */
import { explain } from '../failures.ts';
import type { StoredEntry } from '../store/store.ts';
import { Timer } from '../timers.ts';
import type { RoomPresence } from './room-presence.ts';
import type { Services } from './services.ts';

/**
 * How often a room renews its presence record and looks for entries whose hints were lost. With no other node, it can
 * only find that the room has expired, or that a write which timed out has landed and nobody has asked since.
 */
const UPKEEP_MS = { shared: 4000, alone: 60_000 };
const PRESENCE_TTL_MS = 10_000;
/** Arrivals and departures within this time are announced together. A crowd waits longer, since each of them is told. */
const ANNOUNCE_DELAY_MS = { least: 40, eachSocket: 2 };

/** Another node's entry; a reason to check the log for missed ones; or that `presence` has just been brought up to date. */
export type RoomNews =
  | { readonly type: 'entry'; readonly entry: StoredEntry; readonly previousNonce: number }
  | { readonly type: 'check-log' | 'presence' };

/** It starts with a room's first join. A room that was only looked at has none, so a GET changes nothing. */
export class RoomSubscription {
  readonly #services: Services;
  readonly #code: string;
  readonly #presence: RoomPresence;
  readonly #onNews: (news: RoomNews) => Promise<unknown>;
  readonly #upkeepMs: number;
  readonly #nextUpkeep: Timer;
  readonly #nextAnnouncement: Timer;
  #unfollow: (() => void) | null = null;

  constructor(services: Services, code: string, presence: RoomPresence, onNews: (news: RoomNews) => Promise<unknown>) {
    this.#services = services;
    this.#code = code;
    this.#presence = presence;
    this.#onNews = onNews;
    this.#upkeepMs = services.store.isExclusive ? UPKEEP_MS.alone : UPKEEP_MS.shared;
    this.#nextUpkeep = new Timer(services.timers, () => this.#upkeep());
    this.#nextAnnouncement = new Timer(services.timers, () => this.#inBackground(this.#announce()));
  }

  get isOn(): boolean {
    return this.#unfollow !== null;
  }

  /** Subscribes, and learns who is on other nodes. Entries stored before this resolves must be read from the log. */
  async start(): Promise<void> {
    const { store } = this.#services;
    const unfollow = await store.follow(this.#code, {
      onEntry: (entry, previousNonce) => this.#inBackground(this.#onNews({ type: 'entry', entry, previousNonce })),
      onPresence: () => this.announceSoon(),
      onGap: () => this.#upkeep(),
    });
    try {
      await this.lookElsewhere();
    } catch (error) {
      unfollow();
      throw error;
    }
    this.#unfollow = unfollow;
    this.#nextUpkeep.set(this.#upkeepMs);
  }

  /** Learns who is on other nodes, for a room that is not subscribed. One that is knows already. */
  async lookElsewhere(): Promise<void> {
    if (!this.isOn) this.#presence.setRemote(await this.#services.store.announce(this.#code, null, PRESENCE_TTL_MS));
  }

  stop(): void {
    this.#unfollow?.();
    this.#unfollow = null;
    this.#nextUpkeep.clear();
    this.#nextAnnouncement.clear();
  }

  /** Swaps visitors with the other nodes in a moment. */
  announceSoon(): void {
    if (!this.isOn || this.#nextAnnouncement.isSet) return;
    this.#nextAnnouncement.set(ANNOUNCE_DELAY_MS.least + this.#presence.localCount * ANNOUNCE_DELAY_MS.eachSocket);
  }

  #upkeep(): void {
    if (this.isOn) this.#nextUpkeep.set(this.#upkeepMs);
    this.#inBackground(this.#onNews({ type: 'check-log' }));
    this.announceSoon();
  }

  async #announce(): Promise<void> {
    const elsewhere = await this.#services.store.announce(this.#code, this.#presence.record(), PRESENCE_TTL_MS);
    this.#presence.setRemote(elsewhere);
    await this.#onNews({ type: 'presence' });
  }

  /** Upkeep that fails is simply done again next time. */
  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => explain(error, this.#services.log));
  }
}
