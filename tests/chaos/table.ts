/** Two players and a spectator who play one game over and over through the real client, whatever goes wrong. */
import { setTimeout as delay } from 'node:timers/promises';
import type { RoomClient } from '../../packages/protocol/src/client/index.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { type Command, gameOf, pick, type Random, type RoomView } from '../../packages/rules/src/index.ts';
import type { MazeState } from '../../packages/rules/src/maze/index.ts';
import type { CuttingLink } from '../support/cutting-link.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { connectClient, openRoom } from '../support/rooms.ts';
import { addRoom, type RoomLedger } from './ledger.ts';
import { waitFor } from './wait-for.ts';

/** A third start would trim the first game from the log, before the checker has read it. */
const GAMES_PER_ROOM = 2;
const LONGEST_THOUGHT_MS = 120;
const CHAT_CHANCE = 0.1;
const SAMPLE_CHANCE = 0.1;
/** Maze players resign here, since a game can otherwise outlast the run. */
const LAST_TICK = 150;

/** What a table plays. */
export interface Fixture {
  readonly game: string;
  readonly options: object;
  /** Seats one of the server's bots too. It plays at a person's pace, so the run does not wait for this table. */
  readonly hasBot?: boolean;
}

/** What a table works with. */
interface Surroundings {
  readonly link: CuttingLink;
  readonly ledger: RoomLedger[];
  readonly random: Random;
  readonly signal: AbortSignal;
}

/** One fixture, played in room after room. */
export class Table {
  readonly fixture: Fixture;
  readonly link: CuttingLink;
  /** The players first, then the spectator. */
  clients: RoomClient[] = [];
  acknowledgedMoves = 0;
  finishedGames = 0;
  readonly #surroundings: Surroundings;
  #isClosing = false;
  #lines = 0;

  constructor(fixture: Fixture, surroundings: Surroundings) {
    this.fixture = fixture;
    this.link = surroundings.link;
    this.#surroundings = surroundings;
    surroundings.signal.addEventListener('abort', () => this.#leave());
  }

  /** Plays until `callTime`. */
  async play(): Promise<void> {
    while (!this.#isClosing) await this.#playRoom().finally(() => this.#leave());
  }

  /** Has the players resign the game they are in, and start no other. */
  callTime(): void {
    this.#isClosing = true;
  }

  async #playRoom(): Promise<void> {
    const { ledger, signal } = this.#surroundings;
    const { game, options, hasBot } = this.fixture;
    const url = `http://127.0.0.1:${this.link.port}`;
    const { code, token } = await waitFor('a new room', signal, () => openRoom(url, options, game).catch(() => null));
    const page = addRoom(ledger, code);
    const host = await this.#join(url, page, 'Ann', token);
    const players = [host, await this.#join(url, page, 'Bo')];
    await this.#join(url, page, 'Cy');
    for (const player of players) await this.#insist(player, page, { type: 'sit' });
    if (hasBot) await this.#insist(host, page, { type: 'add-bot' });

    for (let played = 0; played === 0 || (played < GAMES_PER_ROOM && !this.#isClosing); played++) {
      await this.#insist(host, page, { type: 'start' });
      await this.#agree(page);
      await Promise.all(players.map((player, seat) => this.#playSeat(player, seat, page)));
      this.finishedGames++;
    }
    await this.#agree(page);
    for (const client of this.clients) this.#note(client, page, true);
  }

  async #join(url: string, page: RoomLedger, name: string, token?: string): Promise<RoomClient> {
    const { random, signal } = this.#surroundings;
    const client = await connectClient(url, page.code, name, token);
    this.clients.push(client);
    signal.throwIfAborted();
    client.subscribe(() => random() < SAMPLE_CHANCE && this.#note(client, page, false));
    return client;
  }

  async #playSeat(client: RoomClient, seat: number, page: RoomLedger): Promise<void> {
    const { random, signal } = this.#surroundings;
    for (;;) {
      await delay(random() * LONGEST_THOUGHT_MS);
      signal.throwIfAborted();
      const { room, status, problem } = client.snapshot();
      if (status === 'closed') throw new Error(`A player was put out of ${page.code}: ${problem?.message}`);
      if (room?.phase !== 'playing') return;
      const command = this.#choose(room, seat);
      if (command) await this.#send(client, page, command);
    }
  }

  #choose(room: RoomView, seat: number): Command | null {
    const { random } = this.#surroundings;
    const { bot, defaultBotLevel } = gameOf(room, findGame);
    if (this.#isClosing) return { type: 'resign' };
    if (random() < CHAT_CHANCE) return { type: 'chat', text: `Line ${this.#lines++}` };
    if (!room.match) return null;
    const { state, standing } = room.match;
    if (!bot) {
      if ((state as MazeState).world.tick >= LAST_TICK) return { type: 'resign' };
      return { type: 'move', move: { type: 'steer', direction: pick(['up', 'left', 'down', 'right'], random) } };
    }
    if (standing.turn !== seat) return null;
    const lexicon = room.game === 'words' ? defaultLexicon() : undefined;
    return { type: 'move', move: bot.choose(state, seat, defaultBotLevel, random, lexicon), after: room.seq };
  }

  async #send(client: RoomClient, page: RoomLedger, command: Command): Promise<boolean> {
    const isSteer = command.type === 'move' && this.fixture.game === 'maze';
    const reply = await (isSteer ? client.sendOnce(command) : client.send(command));
    page.sent.push({ by: client.snapshot().you ?? '', command, reply });
    if (reply.ok && command.type === 'move') this.acknowledgedMoves++;
    return reply.ok;
  }

  async #insist(client: RoomClient, page: RoomLedger, command: Command): Promise<void> {
    if (!(await this.#send(client, page, command)))
      throw new Error(`${page.code} refused ${JSON.stringify(page.sent.at(-1))}`);
  }

  /** Waits until every client has seen all that any of them has. */
  async #agree({ code }: RoomLedger): Promise<void> {
    const seqs = (): number[] => this.clients.map((client) => client.snapshot().room?.seq ?? 0);
    const latest = Math.max(...seqs());
    await waitFor(`all in ${code} to reach ${latest}`, this.#surroundings.signal, () => Math.min(...seqs()) >= latest);
  }

  #note(client: RoomClient, page: RoomLedger, isLast: boolean): void {
    const { room, you } = client.snapshot();
    if (room && you) page.seen.push({ by: you, room, isLast });
  }

  #leave(): void {
    for (const client of this.clients.splice(0)) client.close();
  }
}
