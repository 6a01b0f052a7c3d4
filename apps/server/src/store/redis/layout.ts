import { urlOfNode } from './address.ts';
import type { RedisConnection } from './connection.ts';
import { SLOTS, slotOf } from './keys.ts';

/** Where the keys are. Servers go by their URLs. */
export interface Layout {
  readonly isCluster: boolean;
  readonly primaries: readonly string[];
  /** A cluster's nodes, replicas included. Any of them can say where the slots are. */
  readonly nodes: readonly string[];
  readonly slotsServed: number;
  /** The primary that holds a key or a channel. */
  primaryOf(key: string): string | undefined;
}

/** Everything on one server. */
export function loneLayout(url: string): Layout {
  return { isCluster: false, primaries: [url], nodes: [], slotsServed: SLOTS, primaryOf: () => url };
}

/** A cluster, as the node at `url` sees it. */
export async function clusterLayout(url: string, connection: RedisConnection): Promise<Layout> {
  const ranges = await connection.limit(connection.reader.clusterSlots());
  const bySlot = new Array<string | undefined>(SLOTS);
  for (const { from, to, master } of ranges) bySlot.fill(urlOfNode(url, master), from, to + 1);
  const nodes = ranges.flatMap(({ master, replicas }) => [master, ...replicas]);
  return {
    isCluster: true,
    primaries: [...new Set(ranges.map(({ master }) => urlOfNode(url, master)))],
    nodes: [...new Set(nodes.map((node) => urlOfNode(url, node)))],
    slotsServed: ranges.reduce((sum, { from, to }) => sum + to + 1 - from, 0),
    primaryOf: (key) => bySlot[slotOf(key)],
  };
}
