import { expect, test } from 'vitest';
import { get, startedGame } from '../support/clients.ts';
import { openRoom } from '../support/rooms.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

test('a room that nobody is in leaves memory at the second sweep, and can be loaded again', async () => {
  const site = new SimulatedSite();
  const { url } = await site.startNode();
  const held = async () => Number(/^taproom_rooms (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())[1]);
  await startedGame([url]);
  const idle = `${url}/api/rooms/${(await openRoom(url)).code}`;
  await get(idle);
  await site.pass(29_999);
  expect(await held()).toBe(2);
  await site.pass(1);
  expect(await held()).toBe(1);
  expect([(await get(idle)).status, await held()]).toEqual([200, 2]);
});
