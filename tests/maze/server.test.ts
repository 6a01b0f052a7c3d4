import { expect, onTestFinished, test } from 'vitest';
import { countdownLeft } from '../../packages/rules/src/maze/index.ts';
import { rawSocket, startedGame } from '../support/clients.ts';
import { startServer } from '../support/server.ts';

async function underWay() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const game = await startedGame([server.url], {}, 'maze');
  await game.ann.until(({ room }) => room.match.state.world.tick > 0);
  return { server, ...game };
}

test('after kill -9 the game resumes by countdown, with every acknowledged steer kept', async () => {
  const { server, ann, bo } = await underWay();
  const acknowledged = [];
  for (const direction of ['left', 'up', 'right', 'down', 'left']) {
    const reply = await ann.sendOnce({ type: 'move', move: { type: 'steer', direction } });
    if (reply.ok) acknowledged.push(direction);
  }
  await server.kill();
  const killedAt = ann.clock.time();
  // A shorter gap is simply played through.
  await expect.poll(() => ann.clock.time() - killedAt).toBeGreaterThan(700);
  await server.restart();

  const { room } = await ann.until((now) => now.room.match.state.clock?.time > killedAt);
  const { clock, world } = room.match.state;
  expect([clock.tick, countdownLeft(room.match.state, killedAt) > 3000]).toEqual([world.tick, true]);
  const { events } = await ann.history();
  expect(events.filter(({ type }) => type === 'steer').map(({ direction }) => direction)).toEqual(acknowledged);
  expect(acknowledged).toHaveLength(5);
  const resumed = await bo.until((now) => now.room.match.state.world.tick > world.tick + 12);
  expect(resumed.room.match.state.diverged).toBe(false);
});

test('a bot takes over for a hidden tab and for a link gone silent, and hands back', async () => {
  const { server, code, token, ann, bo } = await underWay();
  const autopilot = (wanted) => bo.until(({ room }) => room.match.state.autopilot[0] === wanted);
  ann.setHidden(true);
  await autopilot(true);
  ann.close();

  const quiet = rawSocket(server.url, { token });
  await quiet.ask('join', { code, name: 'Ann' });
  await autopilot(false);
  await quiet.ask('pulse', { within: 500 });
  await autopilot(true);
  expect(quiet.socket.connected).toBe(true);
});
