/** The faults of a lone Redis and of a cluster. A failover is a planned one, since any other may lose the last writes. */
import { send } from '../../apps/server/src/store/testing/send.ts';
import { type Command, itemAt } from '../../packages/rules/src/index.ts';
import type { CuttingLink } from '../support/cutting-link.ts';
import { failOver, primaryOfRoom, startReplica, type TestRedis } from '../support/redis.ts';
import { everyNodeReaches, outageShows, type Scene } from './scene.ts';
import { isUnavailable, startTwoHanded } from './two-handed.ts';
import { waitFor } from './wait-for.ts';

/** Redis's answer to an append that won. */
const APPENDED = /^(\*\d+\r\n)?:1\r\n/;
const CONNECTIONS_PER_NODE = 3;
/** A replica that has just been sent the data has yet to write it to its own disk. */
const DURABLE_REPLICA = /aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0.*master_link_status:up/s;

function linkOf({ site }: Scene): CuttingLink {
  if (!site.redisLink) throw new Error('This fault needs a lone Redis.');
  return site.redisLink;
}

async function infoOf({ url }: TestRedis): Promise<string> {
  return String(await send(url, 'INFO'));
}

function caughtUp(replica: TestRedis, { signal }: Scene): Promise<unknown> {
  return waitFor('a replica to have the data on its disk', signal, async () =>
    DURABLE_REPLICA.test(await infoOf(replica)),
  );
}

/** Waits until every node is connected to a primary. The question's own connection counts too. */
function takenUp(primary: TestRedis, { site, signal }: Scene): Promise<unknown> {
  return waitFor('the nodes to find the new primary', signal, async () => {
    const [, clients] = /connected_clients:(\d+).*role:master/s.exec(await infoOf(primary)) ?? [];
    return Number(clients) > site.nodes.length * CONNECTIONS_PER_NODE;
  });
}

/** The two servers of a cluster's first third, as they stand now. */
async function pairOf({ site }: Scene): Promise<{ primary: TestRedis; replica: TestRedis }> {
  const [first, last] = [itemAt(site.redis, 0), itemAt(site.redis, 3)];
  const isFirstPrimary = (await infoOf(first)).includes('role:master');
  return isFirstPrimary ? { primary: first, replica: last } : { primary: last, replica: first };
}

/** Kills a lone Redis, and starts it again from its disk. */
export async function killRedis(scene: Scene): Promise<void> {
  const server = itemAt(scene.site.redis, 0);
  await server.kill();
  await outageShows(scene);
  await server.restart();
}

/** Hangs up on a node just as Redis says that its append is stored. */
export async function cutRedis(scene: Scene): Promise<void> {
  const link = linkOf(scene);
  for (let cuts = 0; cuts < 3; cuts++) {
    link.cutAt(APPENDED);
    await waitFor('an append to cut', scene.signal, () => !link.isArmed());
  }
}

/** Makes a new replica the primary. The old one keeps its connections, and answers `READONLY` until the nodes have left it. */
export async function failOverRedis(scene: Scene): Promise<void> {
  const { redis } = scene.site;
  const primary = itemAt(redis, 0);
  const replica = await startReplica(primary);
  redis.push(replica);
  await caughtUp(replica, scene);
  linkOf(scene).redirect(replica.port);
  await failOver(primary, replica);
  await takenUp(replica, scene);
  await redis.shift()?.stop();
}

/** Has a cluster's primary and its replica change places. */
export async function failOverPrimary(scene: Scene): Promise<void> {
  const { primary, replica } = await pairOf(scene);
  await caughtUp(replica, scene);
  await send(replica.url, 'CLUSTER', 'FAILOVER');
  await takenUp(replica, scene);
  await caughtUp(primary, scene);
}

/** Kills the primary of a room. That room must stop, a new one must play meanwhile, and the first must then go on. */
export async function losePrimary(scene: Scene): Promise<void> {
  const { site, ledger, signal } = scene;
  const dart: Command = { type: 'move', move: { type: 'throw', target: 'S1' } };
  const stopped = await startTwoHanded(site, ledger, signal);
  const third = primaryOfRoom(stopped.code);
  const primary = third === 0 ? (await pairOf(scene)).primary : itemAt(site.redis, third);
  await primary.kill();
  if (!isUnavailable(await stopped.attempt(0, 'dart', dart))) throw new Error('A lost primary took a dart.');
  await everyNodeReaches(scene, 'some');
  const spared = await startTwoHanded(site, ledger, signal);
  const meanwhile = await spared.send(1, 'dart', dart);
  await primary.restart();
  const replies = [meanwhile, await stopped.send(1, 'dart', dart)];
  if (!replies.every(({ ok }) => ok)) throw new Error(`A dart was refused: ${JSON.stringify(replies)}`);
  for (const player of [stopped, spared]) player.close();
}
