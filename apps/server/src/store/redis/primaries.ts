import slotOf from 'cluster-key-slot';
import { reasonOf } from '../deadlines.ts';
import { checkFormat } from '../format.ts';
import { STORE_FORMAT, StoreRefused, StoreUnavailable } from '../store.ts';
import { type RedisAddress, urlOfNode } from './address.ts';
import { FORMAT_KEY } from './keys.ts';
import { Link } from './link.ts';

const SLOTS = 16_384;

/**
 * One spell of being connected to a lone Redis, or to every primary of a cluster. When one link ends, all do. That way
 * a slot that has moved needs no more than a reconnection, and an outage of any primary stops the heartbeat, so the
 * players whose rooms it holds are not charged for it.
 */
export class Primaries {
  readonly #address: RedisAddress;
  readonly #onEnd: () => void;
  readonly #links = new Map<string, Link>();
  readonly #nodes = new Set<string>();
  #bySlot: Link[] | null = null;
  #lone: Link | undefined;
  #ended = false;

  constructor(address: RedisAddress, onEnd: () => void = () => undefined) {
    this.#address = address;
    this.#onEnd = onEnd;
  }

  /** A link to each primary. */
  get links(): Link[] {
    return [...this.#links.values()];
  }

  /** The URLs of a cluster's nodes, replicas included. Any of them can say where the slots are. */
  get nodes(): string[] {
    return [...this.#nodes];
  }

  /** Connects through the node at `url`, and checks the data's format. A failure is `StoreRefused`. */
  async open(url: string = this.#address.url): Promise<void> {
    const { description } = this.#address;
    try {
      const first = this.#link(url);
      if ((await first.open()) === 'cluster') await this.#openCluster(url, first);
      else this.#lone = first;
      const link = this.linkFor(FORMAT_KEY);
      const format = await link.limit(link.reader.get(FORMAT_KEY));
      if (format !== null) checkFormat(format, description);
      else await link.limit(link.writer.set(FORMAT_KEY, STORE_FORMAT, { condition: 'NX' }));
    } catch (cause) {
      this.end();
      if (cause instanceof StoreRefused) throw cause;
      throw new StoreRefused(`Cannot use ${description} (${reasonOf(cause)}). Check REDIS_URL, and that Redis is up.`);
    }
  }

  /** The link to the primary that holds a key or a channel. */
  linkFor(key: string): Link {
    const link = this.#lone ?? this.#bySlot?.[slotOf(key)];
    if (link === undefined) throw new StoreUnavailable('no node of the cluster serves that hash slot');
    return link;
  }

  /** Drops every link, which fails whatever is in flight. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    for (const link of this.links) link.end();
    this.#onEnd();
  }

  #link(url: string): Link {
    if (this.#ended) throw new StoreUnavailable('the connection was lost');
    const link = new Link(url, this.#address.description, () => {
      if (this.#links.get(url) === link) this.end();
    });
    this.#links.set(url, link);
    return link;
  }

  async #openCluster(url: string, guide: Link): Promise<void> {
    const ranges = await guide.limit(guide.reader.clusterSlots());
    // It may be a replica, or go by another name in the cluster.
    this.#links.delete(url);
    guide.end();

    const bySlot = new Array<Link>(SLOTS);
    let served = 0;
    for (const { from, to, master, replicas } of ranges) {
      const primary = urlOfNode(url, master);
      bySlot.fill(this.#links.get(primary) ?? this.#link(primary), from, to + 1);
      served += to + 1 - from;
      for (const node of [master, ...replicas]) this.#nodes.add(urlOfNode(url, node));
    }
    // Otherwise expiry and backups would quietly pass over a part of the data.
    if (served < SLOTS) throw new StoreUnavailable(`the cluster serves ${served} of its ${SLOTS} hash slots`);
    await Promise.all(
      this.links.map(async (link) => {
        await link.open();
        const info = await link.limit(link.reader.clusterInfo());
        if (!info.includes('cluster_state:ok')) throw new StoreUnavailable('the cluster is down');
      }),
    );
    this.#bySlot = bySlot;
  }
}
