import { expect, onTestFinished, test } from 'vitest';
import { darts } from '../../packages/rules/src/darts/index.ts';
import { catalogOf, readRecord, stateAfter } from '../../packages/rules/src/index.ts';
import { dart, get } from '../support/clients.ts';
import { connectClient, openRoom, PERFECT } from '../support/rooms.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

/** A second version, in which every game starts from 1001. The darts of a finished 101 would not finish it. */
const longer = {
  ...darts,
  version: 2,
  setup: (options, ...rest) => darts.setup({ ...options, start: 1001 }, ...rest),
};
const movedOn = catalogOf([darts, longer]);

test('a game outlives an upgrade under the rules that it began with, and the rematch gets the new ones', async () => {
  const node = await new SimulatedSite().startNode({ catalog: catalogOf([darts]) });
  const { code, token } = await openRoom(node.url, { ...PERFECT, start: 101 });
  const ann = await connectClient(node.url, code, 'Ann', token, movedOn);
  onTestFinished(() => ann.close());
  for (const command of [{ type: 'sit' }, { type: 'start' }, dart('T17')]) await ann.send(command);

  await node.restart({ catalog: movedOn });
  await ann.send(dart('bull'));
  const { room } = ann.snapshot();
  expect(room).toMatchObject({ phase: 'finished', match: { rules: 1, standing: { scores: [0] } } });
  const { body: saved } = await get(`${node.url}/api/games/${room.savedGame}`);
  expect(saved.rules).toBe(1);
  expect(darts.standing(stateAfter(darts, readRecord(saved, darts).value)).scores).toEqual([0]);

  for (const command of [{ type: 'start' }, dart('T17')]) await ann.send(command);
  expect(ann.snapshot().room.match).toMatchObject({ rules: 2, standing: { scores: [950] } });
  await ann.send({ type: 'resign' });
  expect((await get(`${node.url}/api/games/${ann.snapshot().room.savedGame}`)).body.rules).toBe(2);
});
