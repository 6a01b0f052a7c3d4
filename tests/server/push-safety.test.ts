import { expect, onTestFinished, test } from 'vitest';
import { get, rawSocket, startedGame } from '../support/clients.ts';
import { startPushService } from '../support/push-service.ts';
import { must, pushTable, told, VISIT } from '../support/push-table.ts';
import { startServer } from '../support/server.ts';

/** Bo's turn has just begun. He is away, with one browser whose service gives these answers, and one that works. */
async function announced(...answers) {
  const table = await pushTable();
  const { site, ann, bo, subscribe, leave, untilPushes } = table;
  const [inbox, sound] = [await subscribe(bo), await subscribe(bo)];
  inbox.answers.push(...answers);
  await leave(bo);
  await must(ann, { type: 'start' });
  await must(ann, VISIT);
  await untilPushes(sound, 1);
  /** Lets every retry fall due, ends the game, and gives the kinds that the first browser was sent. */
  async function kindsByTheEnd(noticesInAll = 2) {
    for (let step = 0; step < 20; step++) await site.pass(5000).then(() => ann.history());
    await must(ann, { type: 'resign' });
    await untilPushes(sound, noticesInAll);
    await ann.history();
    return () => inbox.pushes.map(({ payload }) => payload.kind);
  }
  return { ...table, inbox, sound, kindsByTheEnd };
}

test('a sixth browser takes the place of a person’s first, and one that unsubscribes gets nothing', async () => {
  const { ann, bo, subscribe, leave, untilPushes } = await pushTable();
  const inboxes = [];
  for (let count = 0; count < 6; count++) inboxes.push(await subscribe(bo));
  await must(bo, { type: 'unsubscribe', endpoint: inboxes[2].subscription.endpoint });
  // Nobody can unsubscribe another.
  await must(ann, { type: 'unsubscribe', endpoint: inboxes[3].subscription.endpoint });
  await leave(bo);
  await must(ann, { type: 'call-regulars' });
  for (const index of [1, 3, 4, 5]) await untilPushes(inboxes[index], 1);
  expect(inboxes.map(({ pushes }) => pushes.length)).toEqual([0, 1, 0, 1, 1, 1]);
});

test('subscribing again adds no second subscription, and brings its origin up to date', async () => {
  const { ann, bo, code, subscribe, leave, untilPushes } = await pushTable();
  const inbox = await subscribe(bo);
  await must(bo, { type: 'subscribe', subscription: inbox.subscription });
  await must(bo, { type: 'subscribe', subscription: inbox.subscription, origin: 'https://pub.example' });
  await leave(bo);
  await must(ann, { type: 'call-regulars' });
  await untilPushes(inbox, 1);
  expect(inbox.pushes.map(({ payload }) => payload.url)).toEqual([`https://pub.example/r/${code}`]);
});

test('keys may be in padded base64, and ones that are no point on the curve harm nobody else', async () => {
  const { service, pushKey, ann, bo, leave, untilPushes } = await pushTable();
  const [broken, padded] = [service.subscribe(pushKey), service.subscribe(pushKey)];
  const pad = (key) => Buffer.from(key, 'base64url').toString('base64');
  const { p256dh, auth } = padded.subscription.keys;
  const subscribeWith = ({ subscription }, keys) =>
    must(bo, { type: 'subscribe', subscription: { ...subscription, keys } });
  await subscribeWith(broken, { p256dh: 'B'.repeat(87), auth });
  await subscribeWith(padded, { p256dh: pad(p256dh), auth: pad(auth) });
  await leave(bo);
  await must(ann, { type: 'call-regulars' });
  await untilPushes(padded, 1);
  expect(broken.pushes).toEqual([]);
});

test.each([404, 410])('%i drops the subscription', async (status) => {
  const { kindsByTheEnd } = await announced(status);
  expect((await kindsByTheEnd())()).toEqual(['turn']);
});

test('410 drops it in a room that woke only to send the push', async () => {
  const { site, ann, bo, nodes, env, arrive, subscribe, untilPushes } = await pushTable({ turnSeconds: 600 });
  const [gone, sound] = [await subscribe(bo), await subscribe(bo)];
  gone.answers.push(201, 410);
  await must(ann, { type: 'start' });
  await must(ann, VISIT);
  for (const client of [ann, bo]) client.close();
  await untilPushes(gone, 1);
  await nodes[0].restart({ env });
  await site.pass(420_000);
  await untilPushes(gone, 2);
  await must(await arrive('Ann'), { type: 'resign' });
  await untilPushes(sound, 3);
  expect(gone.pushes).toHaveLength(2);
});

test.each([
  ['429 and 503 are tried again until one gets through', [429, 503], 3],
  ['500 is given up after four tries', [500, 500, 500, 500], 4],
  ['400 is not tried again', [400], 1],
  ['a push that may have arrived is not sent twice', ['drop'], 1],
  ['a redirect is not followed', [{ status: 307, headers: { location: '/moved' } }], 1],
])('%s, and the subscription stays', async (_, answers, tries) => {
  const { inbox, untilPushes, kindsByTheEnd } = await announced(...answers);
  await untilPushes(inbox, tries);
  await expect.poll(await kindsByTheEnd()).toEqual([...Array(tries).fill('turn'), 'end']);
});

test('Retry-After is heeded, and a newer notice ends the tries of an older', async () => {
  const { site, ann, kindsByTheEnd } = await announced({ status: 429, headers: { 'retry-after': '25' } });
  await site.pass(10_000, [ann]);
  await must(ann, { type: 'call-regulars' });
  await expect.poll(await kindsByTheEnd(3)).toEqual(['turn', 'call', 'end']);
});

test('a service that hangs delays no move, and no later push', async () => {
  const { service, ann, arrive, leave, inbox, untilPushes } = await announced('hang', 'hang');
  await untilPushes(inbox, 1);
  const bo = await arrive('Bo');
  await must(bo, VISIT);
  await leave(bo);
  await must(ann, VISIT);
  await untilPushes(inbox, 2);
  await must(ann, { type: 'resign' });
  await untilPushes(inbox, 3);
  expect(service.hanging()).toBe(2);
});

test('a service that takes no connection is tried again', async () => {
  const { service, site, ann, bo, subscribe, leave, untilPushes } = await pushTable();
  const inbox = await subscribe(bo);
  await leave(bo);
  await service.stop();
  await must(ann, { type: 'call-regulars' });
  await site.pass(1000, [ann]);
  await service.resume();
  await untilPushes(inbox, 1);
});

test('the built server pushes, and a subscription reaches no client, saved game or log', async () => {
  const service = await startPushService();
  const server = await startServer({ env: { PUSH_ORIGINS: service.origin } });
  onTestFinished(() => Promise.all([server.stop(), service.stop()]));
  const { code, ann, bo } = await startedGame([server.url], { order: 'seats', throws: 'board' });
  const watcher = rawSocket(server.url);
  await watcher.ask('join', { code, name: 'Cy' });
  const { pushKey } = (await get(`${server.url}/api/site`)).body;
  const inboxes = [service.subscribe(pushKey), service.subscribe(pushKey)];
  inboxes[0].answers.push(410);
  inboxes[1].answers.push(403);
  const entries = [];
  for (const client of [ann, bo]) client.onEntry((entry) => entries.push(entry));
  for (const { subscription } of inboxes) await must(bo, { type: 'subscribe', subscription });
  bo.setHidden(true);
  await bo.history();
  await must(ann, VISIT);
  await expect.poll(() => server.output()).toContain('a push was refused');
  await must(ann, { type: 'resign' });
  await expect.poll(() => told(inboxes[1])).toHaveLength(2);
  const saved = await get(`${server.url}/api/games/${ann.snapshot().room.savedGame}`);
  expect(saved.status).toBe(200);
  const everything = JSON.stringify([
    entries,
    watcher.heard,
    await rawSocket(server.url).ask('join', { code, name: 'Di' }),
    [ann.snapshot(), bo.snapshot(), await bo.history()],
    await get(`${server.url}/api/rooms/${code}`),
    saved,
    server.output(),
  ]);
  for (const { endpoint, keys } of inboxes.map(({ subscription }) => subscription)) {
    for (const secret of [new URL(endpoint).pathname, keys.p256dh, keys.auth]) expect(everything).not.toContain(secret);
  }
  expect(service.faults).toEqual([]);
});
