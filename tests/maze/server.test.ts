import { expect, onTestFinished, test } from 'vitest';
import { countdownLeft } from '../../packages/rules/src/maze/index.ts';
import { rawSocket, startedGame } from '../support/clients.ts';
import { startServer } from '../support/server.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const stateOf = (client) => client.snapshot().room.match.state;

async function underWay() {
  const site = new SimulatedSite();
  const node = await site.startNode();
  const game = await startedGame([node.url], {}, 'maze');
  const players = [game.ann, game.bo];
  await site.passUntil(() => stateOf(game.ann).world.tick > 0, players);
  return { site, node, players, ...game };
}

test('after kill -9 the game resumes, with every acknowledged steer kept', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { ann, bo } = await startedGame([server.url], {}, 'maze');
  await ann.until(({ room }) => room.match.state.world.tick > 0);
  const directions = ['left', 'up', 'right', 'down', 'left'];
  for (const direction of directions) {
    expect(await ann.sendOnce({ type: 'move', move: { type: 'steer', direction } })).toMatchObject({ ok: true });
  }
  await server.kill();
  await ann.until(({ status }) => status === 'reconnecting');
  await server.restart();

  const { room } = await ann.until(({ status }) => status === 'live');
  const { events } = await ann.history();
  expect(events.filter(({ type }) => type === 'steer').map(({ direction }) => direction)).toEqual(directions);
  const resumed = await bo.until((now) => now.room.match.state.world.tick > room.match.state.world.tick + 12);
  expect(resumed.room.match.state.diverged).toBe(false);
});

test.each([
  ['the server', ({ node }) => node.kill(), ({ node }) => node.restart()],
  ['the store', ({ site }) => site.database.setAvailable(false), ({ site }) => site.database.setAvailable(true)],
])('after %s has been down, the game resumes where it stopped, by countdown', async (_, stop, resume) => {
  const game = await underWay();
  const { site, players, ann, bo } = game;
  const { world, clock } = stateOf(ann);
  await stop(game);
  await site.pass(2000, players);
  await Promise.all(players.map((player) => player.until(({ status }) => status !== 'live')));
  await resume(game);
  await Promise.all(players.map((player) => player.until(({ status }) => status === 'live')));
  const backAt = site.database.now();

  await site.passUntil(() => stateOf(ann).clock?.time > clock.time, players);
  expect([stateOf(ann).clock.tick, stateOf(ann).world.tick]).toEqual([world.tick, world.tick]);
  expect(countdownLeft(stateOf(ann), backAt)).toBeGreaterThanOrEqual(3000);
  await site.passUntil(() => stateOf(bo).world.tick > world.tick + 12, players);
  expect(stateOf(bo).diverged).toBe(false);
});

test('a bot takes over for a hidden tab and for a link gone silent, and hands back', async () => {
  const { site, node, code, token, ann, bo } = await underWay();
  const autopilot = (wanted) => site.passUntil(() => stateOf(bo).autopilot[0] === wanted, [bo]);
  ann.setHidden(true);
  await ann.history();
  await autopilot(true);
  ann.close();

  const quiet = rawSocket(node.url, { token });
  await quiet.ask('join', { code, name: 'Ann' });
  await autopilot(false);
  await quiet.ask('pulse', { within: 500 });
  await site.pass(499, [bo]);
  expect(stateOf(bo).autopilot[0]).toBe(false);
  await autopilot(true);
  expect(quiet.socket.connected).toBe(true);
});
