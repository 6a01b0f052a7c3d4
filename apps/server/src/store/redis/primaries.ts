import { reasonOf } from '../call-timeouts.ts';
import { checkFormat } from '../format.ts';
import { STORE_FORMAT, StoreRefused, StoreUnavailable } from '../store.ts';
import { type RedisAddress, urlOfNode } from './address.ts';
import { RedisConnection, type RedisRole } from './connection.ts';
import { FORMAT_KEY, SLOTS } from './keys.ts';
import { clusterLayout, type Layout, loneLayout } from './layout.ts';

/** A server needs more permissions than a backup does, and only a reader can do with a replica. */
export type Access = 'read' | 'write' | 'serve';

interface Listeners {
  /** A primary's connection has ended. */
  onLoss?(): void;
  /** A primary has been connected, and has passed its checks. */
  onConnect?(): void;
}

/** The connections to a lone Redis, or to every primary of a cluster. Each is lost and made again on its own. */
export class Primaries {
  readonly #address: RedisAddress;
  readonly #access: Access;
  readonly #listeners: Listeners;
  /** Those that have passed their checks, by URL. */
  readonly #ready = new Map<string, RedisConnection>();
  readonly #all = new Set<RedisConnection>();
  /** Why each primary that is away could not be connected. */
  readonly #faults = new Map<string, unknown>();
  #layout: Layout;
  #repairs = 0;
  #ended = false;

  constructor(address: RedisAddress, access: Access, listeners: Listeners = {}) {
    this.#address = address;
    this.#access = access;
    this.#listeners = listeners;
    this.#layout = loneLayout(address.url);
  }

  get layout(): Layout {
    return this.#layout;
  }

  /** Whether every key can be reached. */
  get isWhole(): boolean {
    return this.#layout.slotsServed === SLOTS && this.#layout.primaries.every((url) => this.#ready.has(url));
  }

  /** A connection to each primary that is not away. */
  get connections(): RedisConnection[] {
    return [...this.#ready.values()];
  }

  /** Connects to every primary, and checks the data's format, which a writer raises. A failure is `StoreRefused`. */
  async open(): Promise<void> {
    const { url, description } = this.#address;
    try {
      const [seed, role] = await this.#connect(url);
      if (!role.isCluster) return await this.#admit(url, seed, role);
      // It may be a replica, or go by another name in the cluster.
      this.#layout = await clusterLayout(url, seed).finally(() => seed.end());
      const { slotsServed, primaries } = this.#layout;
      if (slotsServed < SLOTS) throw new Error(`the cluster serves ${slotsServed} of its ${SLOTS} hash slots`);
      await Promise.all(primaries.map(async (primary) => this.#admit(primary, ...(await this.#connect(primary)))));
    } catch (cause) {
      this.end();
      if (cause instanceof StoreRefused) throw cause;
      throw new StoreRefused(`Cannot use ${description} (${reasonOf(cause)}). Check REDIS_URL, and that Redis is up.`);
    }
  }

  /** Tries once to find and connect each primary that is away. */
  async repair(): Promise<void> {
    if (!this.#layout.isCluster) return this.#repairLone();
    this.#layout = await this.#askCluster().catch(() => this.#layout);
    const { primaries } = this.#layout;
    for (const [url, connection] of this.#ready) if (!primaries.includes(url)) connection.end();
    const away = primaries.filter((url) => !this.#ready.has(url));
    await Promise.all(
      away.map((url) => this.#noteFault(url, async () => this.#admit(url, ...(await this.#connect(url))))),
    );
  }

  /** The connection to the primary that holds a key or a channel, unless it is away. */
  find(key: string): RedisConnection | undefined {
    return this.#ready.get(this.#layout.primaryOf(key) ?? '');
  }

  /** The same, or `StoreUnavailable` with the reason why it is away. */
  connectionFor(key: string): RedisConnection {
    const connection = this.find(key);
    if (connection) return connection;
    const cause = this.#faults.get(this.#layout.primaryOf(key) ?? '');
    throw new StoreUnavailable(cause ? reasonOf(cause) : `not connected to ${this.#address.description}`, { cause });
  }

  /** Drops every connection for good, which fails whatever is in flight. */
  end(): void {
    this.#ended = true;
    for (const connection of this.#all) connection.end();
  }

  /** After a failover, REDIS_URL leads to the new primary, or else to a replica that names it. */
  #repairLone(): Promise<void> {
    const { url } = this.#address;
    return this.#noteFault(url, async () => {
      const [connection, role] = await this.#connect(url);
      if (!role.replicaOf) return this.#admit(url, connection, role);
      connection.end();
      await this.#admit(url, ...(await this.#connect(urlOfNode(url, role.replicaOf))));
    });
  }

  /** Asks the nodes in turn, since any one may be gone or behind with the news. Those that are connected answer soonest. */
  async #askCluster(): Promise<Layout> {
    const urls = this.#ready.size > 0 ? [...this.#ready.keys()] : [this.#address.url, ...this.#layout.nodes];
    const url = urls[this.#repairs++ % urls.length] ?? this.#address.url;
    const connected = this.#ready.get(url);
    if (connected) return clusterLayout(url, connected);
    const [seed] = await this.#connect(url);
    return clusterLayout(url, seed).finally(() => seed.end());
  }

  async #noteFault(url: string, attempt: () => Promise<void>): Promise<void> {
    await attempt().then(
      () => this.#faults.delete(url),
      (fault: unknown) => this.#faults.set(url, fault),
    );
  }

  async #connect(url: string): Promise<[RedisConnection, RedisRole]> {
    if (this.#ended) throw new StoreUnavailable('the store is closed');
    const connection = new RedisConnection(url, this.#address.description, () => this.#forget(connection));
    this.#all.add(connection);
    try {
      return [connection, await connection.open()];
    } catch (error) {
      connection.end();
      throw error;
    }
  }

  #forget(connection: RedisConnection): void {
    this.#all.delete(connection);
    const [url] = [...this.#ready].find(([, ready]) => ready === connection) ?? [];
    if (url === undefined) return;
    this.#ready.delete(url);
    if (!this.#ended) this.#listeners.onLoss?.();
  }

  /** Puts a connection to use as the primary at `url`, or ends it and says why not. */
  async #admit(url: string, connection: RedisConnection, { isCluster, replicaOf }: RedisRole): Promise<void> {
    const { description, database } = this.#address;
    try {
      if (replicaOf && (isCluster || this.#access !== 'read')) {
        const primary = `${replicaOf.host}:${replicaOf.port}`;
        throw new StoreRefused(`${description} is a read-only replica of ${primary}. Set REDIS_URL to the primary.`);
      }
      if (this.#access === 'serve') await connection.checkPermissions(database);
      if (isCluster && !(await connection.limit(connection.reader.clusterInfo())).includes('cluster_state:ok'))
        throw new StoreUnavailable('the cluster is down');
      if (this.#layout.primaryOf(FORMAT_KEY) === url) await this.#checkFormat(connection);
      if (connection.hasEnded) throw new StoreUnavailable('the connection was lost');
    } catch (error) {
      connection.end();
      throw error;
    }
    this.#ready.set(url, connection);
    this.#listeners.onConnect?.();
  }

  async #checkFormat(connection: RedisConnection): Promise<void> {
    const format = await connection.limit(connection.reader.get(FORMAT_KEY));
    if (format !== null) checkFormat(format, this.#address.description);
    if (this.#access !== 'read' && format !== String(STORE_FORMAT))
      await connection.limit(connection.writer.set(FORMAT_KEY, STORE_FORMAT));
  }
}
