/** What a fault acts on, and how its effects are seen. */
import type { Random } from '../../packages/rules/src/index.ts';
import { metricOf } from '../support/nodes.ts';
import type { RoomLedger } from './ledger.ts';
import type { Site } from './site.ts';
import type { Table } from './table.ts';
import { waitFor } from './wait-for.ts';

/** A site, with its players. */
export interface Scene {
  readonly site: Site;
  readonly tables: readonly Table[];
  readonly ledger: RoomLedger[];
  readonly random: Random;
  readonly signal: AbortSignal;
  readonly longestFreezeMs: number;
}

/** A GET's status, or null if it got none. */
export function statusOf(url: string, signal?: AbortSignal): Promise<number | null> {
  return fetch(url, { method: 'HEAD', signal }).then(
    ({ status }) => status,
    () => null,
  );
}

/** Waits until each node says that it reaches so much of its store, and `/readyz` agrees. */
export async function everyNodeReaches({ site, signal }: Scene, part: 'all' | 'some' | 'none'): Promise<void> {
  for (const node of site.nodes) {
    await waitFor(`a node to reach ${part} of its store`, signal, async () => {
      const share = await metricOf(node, 'taproom_store_up').catch(() => Number.NaN);
      const isSo = { all: share === 1, some: share > 0 && share < 1, none: share === 0 }[part];
      return isSo && (await statusOf(`${node.url}/readyz`)) === (part === 'none' ? 503 : 200);
    });
  }
}

/** Waits until the nodes and a player have all noticed that the whole store is away. */
export async function outageShows(scene: Scene): Promise<void> {
  await everyNodeReaches(scene, 'none');
  const clients = () => scene.tables.flatMap((table) => table.clients);
  await waitFor('a player to see the outage', scene.signal, () =>
    clients().some((client) => client.snapshot().status === 'stalled'),
  );
}
