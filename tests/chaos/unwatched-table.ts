/** Games over days that are started and left, so that the servers alone must play them to the end. */
import { setTimeout as delay } from 'node:timers/promises';
import type { Archive } from '../../apps/server/src/store/archive.ts';
import type { Command } from '../../packages/rules/src/index.ts';
import type { Inbox, PushService } from '../support/push-service.ts';
import { connectClient, openRoom } from '../support/rooms.ts';
import { addRoom, type RoomLedger } from './ledger.ts';
import { readSteps } from './steps.ts';
import { waitFor } from './wait-for.ts';

/** The shortest timer there is. Three misses each make a game of about 30 s. */
const TURN_SECONDS = 5;
const OPEN_EVERY_MS = 2000;
/** Longer than a turn, a dead node's lease on a room and its players' presence together. */
const GIVE_UP_MS = 25_000;
const POLL_MS = 250;

/** Two absent players, who have asked to be told of their turns, and a bot, in room after room. */
export class UnwatchedTable {
  readonly #url: string;
  readonly #push: PushService;
  readonly #ledger: RoomLedger[];
  readonly #signal: AbortSignal;
  readonly #codes: string[] = [];

  constructor(url: string, push: PushService, ledger: RoomLedger[], signal: AbortSignal) {
    this.#url = url;
    this.#push = push;
    this.#ledger = ledger;
    this.#signal = signal;
  }

  /** Starts a game in a new room, and leaves it. */
  async openRoom(): Promise<void> {
    const url = this.#url;
    const { code, token } = await waitFor('a room to leave', this.#signal, () =>
      openRoom(url, { order: 'seats' }).catch(() => null),
    );
    const pushKey = await waitFor('the push key', this.#signal, () =>
      fetch(`${url}/api/site`)
        .then(async (response) => ((await response.json()) as { pushKey: string | null }).pushKey)
        .catch(() => null),
    );
    const page = addRoom(this.#ledger, code);
    const inboxes = new Map<string, Inbox>();
    const host = await connectClient(url, code, 'Ann', token);
    const players = [host, await connectClient(url, code, 'Bo')];
    async function insist(client: typeof host, command: Command): Promise<void> {
      const reply = await client.send(command);
      page.sent.push({ by: client.snapshot().you ?? '', command, reply });
      if (!reply.ok) throw new Error(`${code} refused ${command.type}: ${reply.error.message}`);
    }
    try {
      for (const player of players) {
        const inbox = this.#push.subscribe(pushKey);
        inboxes.set(player.snapshot().you ?? '', inbox);
        await insist(player, { type: 'sit' });
        await insist(player, { type: 'subscribe', subscription: inbox.subscription });
      }
      await insist(host, { type: 'add-bot' });
      await insist(host, { type: 'set-pace', pace: 'days' });
      await insist(host, { type: 'set-timer', turnSeconds: TURN_SECONDS });
      await insist(host, { type: 'start' });
    } finally {
      for (const player of players) player.close();
    }
    page.inboxes = inboxes;
    this.#codes.push(code);
  }

  /** Goes on opening rooms for as long as a condition holds. */
  async keepOpening(isWanted: () => boolean): Promise<void> {
    while (isWanted()) {
      await delay(OPEN_EVERY_MS);
      await this.openRoom();
    }
  }

  /** Resolves when each game has ended or stuck. It reads the store, since asking a node would load the room. */
  async playedOut(store: Archive): Promise<void> {
    await Promise.all(
      this.#codes.map(async (code) => {
        let latest = { seq: 0, seenAt: performance.now() };
        while (performance.now() - latest.seenAt < GIVE_UP_MS) {
          const room = (await readSteps(store, code)).at(-1)?.after;
          if (room?.phase !== 'playing') return;
          if (room.seq > latest.seq) latest = { seq: room.seq, seenAt: performance.now() };
          await delay(POLL_MS, undefined, { signal: this.#signal });
        }
      }),
    );
  }
}
