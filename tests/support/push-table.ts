/** A game over days on a simulated site, with a push service beside it. */
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { get, joinRoom } from './clients.ts';
import { type Inbox, startPushService } from './push-service.ts';
import { openRoom } from './rooms.ts';
import { SimulatedSite } from './simulated-site.ts';

/** A visit at a real board. */
export const VISIT = { type: 'move', move: { type: 'visit', total: 26 } };

/** What an inbox has been told, in order. */
export const told = ({ pushes }: Inbox) => pushes.map(({ payload }) => payload.body);

/** Sends a command that must be accepted. */
export async function must(client, command: object) {
  expect(await client.send(command)).toMatchObject({ ok: true });
}

/** Ann, the host, and Bo in the lobby of a room over days: she on the first node, and he on the last. */
export async function pushTable({ game = 'darts', nodeCount = 1, turnSeconds = null, env: more = {} } = {}) {
  const service = await startPushService();
  onTestFinished(async () => {
    await service.stop();
    expect(service.faults).toEqual([]);
  });
  const site = new SimulatedSite();
  const env = { PUSH_ORIGINS: service.origin, ...more };
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => site.startNode({ env })));
  const [first, last] = [nodes[0].url, nodes.at(-1).url];
  const { pushKey } = (await get(`${first}/api/site`)).body;
  const { code, token } = await openRoom(first, { order: 'seats', ...(game === 'darts' && { throws: 'board' }) }, game);
  const tokens = { Ann: token };
  const arrive = (name: string) => {
    tokens[name] ??= randomUUID();
    return joinRoom(name === 'Ann' ? first : last, code, name, tokens[name]);
  };
  const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
  await must(ann, { type: 'sit' });
  await must(bo, { type: 'sit' });
  await must(ann, { type: 'set-pace', pace: 'days' });
  await must(ann, { type: 'set-timer', turnSeconds });

  async function subscribe(client, fields: object = {}) {
    const inbox = service.subscribe(pushKey);
    await must(client, { type: 'subscribe', subscription: inbox.subscription, ...fields });
    return inbox;
  }
  /** Closes someone's page, and waits until Ann's node knows. */
  async function leave(client) {
    const { you } = client.snapshot();
    client.close();
    await site.passUntil(() => !ann.snapshot().presence.visitors.some(({ id }) => id === you), [ann]);
    await site.pass(1000);
  }
  /** Moves time on, a second at a time, until an inbox has had so many pushes. */
  async function untilPushes(inbox: Inbox, count: number) {
    const look = async () => {
      if (inbox.pushes.length < count) await site.pass(1000);
      return inbox.pushes.length;
    };
    await expect.poll(look).toBe(count);
  }
  return { service, site, env, nodes, code, tokens, pushKey, ann, bo, arrive, subscribe, leave, untilPushes };
}
