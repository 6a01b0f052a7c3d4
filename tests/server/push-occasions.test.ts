import { expect, test } from 'vitest';
import { get } from '../support/clients.ts';
import { must, pushTable, told, VISIT } from '../support/push-table.ts';

const [START, PASS] = [{ type: 'start' }, { type: 'move', move: { type: 'pass' } }];
const kinds = ({ pushes }) => pushes.map(({ payload }) => payload.kind);

test('a turn is announced to whoever has no page open, with the room, the last move and the link', async () => {
  const { ann, bo, code, subscribe, leave, untilPushes } = await pushTable();
  const inbox = await subscribe(bo, { origin: 'https://pub.example' });
  await leave(bo);
  await must(ann, START);
  await must(ann, VISIT);
  await untilPushes(inbox, 1);
  expect(inbox.pushes[0]).toMatchObject({
    payload: {
      title: 'Darts with Ann',
      body: 'Ann scored 26, leaving 475. Your turn.',
      url: `https://pub.example/r/${code}`,
    },
    contact: 'https://pub.example',
  });
  expect(JSON.stringify(inbox.pushes[0].headers)).not.toContain(code);
});

test('nothing comes while a page is in view, and it comes once the page is hidden', async () => {
  const { site, ann, bo, subscribe, untilPushes } = await pushTable();
  const inbox = await subscribe(bo);
  await must(ann, START);
  await must(ann, VISIT);
  await site.pass(20_000, [ann, bo]);
  await must(bo, VISIT);
  await must(ann, VISIT);
  bo.setHidden(true);
  await site.pass(11_000, [ann, bo]);
  await untilPushes(inbox, 1);
  expect(told(inbox)).toEqual(['Ann scored 26, leaving 449. Your turn.']);
});

test('with nobody there, a reminder and the end follow under one topic', async () => {
  const { site, ann, bo, arrive, subscribe, leave, untilPushes } = await pushTable({ turnSeconds: 600 });
  const inbox = await subscribe(bo);
  await leave(bo);
  await must(ann, START);
  await must(ann, VISIT);
  ann.close();
  await untilPushes(inbox, 1);
  await site.pass(420_000);
  expect(kinds(inbox)).toEqual(['turn']);
  await untilPushes(inbox, 2);
  await must(await arrive('Ann'), { type: 'resign' });
  await untilPushes(inbox, 3);
  expect(told(inbox).slice(1)).toEqual([
    'Ann scored 26, leaving 475. You have 3 min left to move.',
    expect.stringMatching(/You win!$/),
  ]);
  expect(new Set(inbox.pushes.map(({ headers }) => headers.topic)).size).toBe(1);
});

test('a push in Words has the room’s name and the move, and no rack', async () => {
  const env = { PUBLIC_URL: 'https://words.example' };
  const { ann, bo, code, subscribe, leave, untilPushes } = await pushTable({ game: 'words', env });
  const inbox = await subscribe(bo, { origin: 'https://elsewhere.example' });
  await must(ann, { type: 'name-room', name: 'The <Kings> Ärms 🍺' });
  await leave(bo);
  await must(ann, START);
  await must(ann, PASS);
  await untilPushes(inbox, 1);
  expect(inbox.pushes[0].payload).toEqual({
    title: 'The <Kings> Ärms 🍺',
    body: 'Ann passed. Your turn.',
    url: `https://words.example/r/${code}`,
    kind: 'turn',
  });
});

test('those who become next in a contest are told', async () => {
  const { ann, bo, arrive, subscribe, leave, untilPushes } = await pushTable();
  const others = [bo, await arrive('Cy'), await arrive('Di')];
  await must(ann, { type: 'open-contest', format: 'round-robin' });
  const inboxes = {};
  await ann.send({ type: 'enter' });
  for (const client of others) {
    await client.send({ type: 'enter' });
    inboxes[client.snapshot().you] = await subscribe(client);
    await leave(client);
  }
  await must(ann, START);
  const waiting = ann.snapshot().room.bench.flatMap(({ owner }) => inboxes[owner] ?? []);
  expect(waiting.length).toBeGreaterThan(0);
  for (const inbox of waiting) {
    await untilPushes(inbox, 1);
    expect(told(inbox)).toEqual(["You're on next in the contest."]);
  }
});

test('"Game on" calls the others once an hour', async () => {
  const { site, ann, bo, subscribe, leave, untilPushes } = await pushTable();
  const [own, inbox] = [await subscribe(ann), await subscribe(bo)];
  const call = { type: 'call-regulars' };
  await leave(bo);
  await must(ann, call);
  await site.pass(3_540_000);
  expect(await ann.send(call)).toMatchObject({ ok: false, error: { message: expect.stringContaining('in 1 min') } });
  await site.pass(60_000);
  await must(ann, call);
  await untilPushes(inbox, 2);
  expect(told(inbox)).toEqual(Array(2).fill('Game on! Ann is calling you to the table.'));
  expect(told(own)).toEqual([]);
});

test('two nodes that start together share a key, which outlasts them, and announce each turn once', async () => {
  const { site, nodes, env, pushKey, ann, bo, subscribe, untilPushes } = await pushTable({ nodeCount: 2 });
  const keys = () => Promise.all(nodes.map(async ({ url }) => (await get(`${url}/api/site`)).body.pushKey));
  expect(await keys()).toEqual([pushKey, pushKey]);
  const inbox = await subscribe(bo);
  // A hidden page keeps the second node following the room, so both run its timers.
  bo.setHidden(true);
  await site.pass(2000, [ann, bo]);
  await must(ann, START);
  await must(ann, VISIT);
  await untilPushes(inbox, 1);
  for (const node of nodes) await node.restart({ env });
  expect(await keys()).toEqual([pushKey, pushKey]);
  await site.pass(30_000);
  await must(bo, VISIT);
  await must(ann, { type: 'resign' });
  await untilPushes(inbox, 2);
  expect(kinds(inbox)).toEqual(['turn', 'end']);
});
