import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dart, get, joinRoom, startedGame } from '../support/clients.ts';
import { skipNginx } from '../support/nginx.ts';
import { socketsOn, startNodes, type TestNodes } from '../support/nodes.ts';
import { skipRedis, startRedis, type TestRedis } from '../support/redis.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';

const move = (fields) => ({ type: 'move', move: fields });

describe.skipIf(skipRedis || skipNginx)('one room on two nodes, behind nginx', () => {
  let redis: TestRedis;
  let site: TestNodes;
  beforeAll(async () => {
    redis = await startRedis();
    site = await startNodes(redis.url);
  });
  afterAll(() => Promise.all([site?.stop(), redis?.stop()]));

  /** A game whose players the proxy has sent to different nodes. */
  async function splitGame(game, options) {
    const started = await startedGame([site.url], options, game);
    await expect.poll(() => Promise.all(site.nodes.map(socketsOn))).toEqual([1, 1]);
    return started;
  }

  test('links keep the address that the browser used, and metrics stay inside', async () => {
    const response = await fetch(`${site.url}/api/rooms`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${'a'.repeat(22)}`,
        'content-type': 'application/json',
        'x-forwarded-host': 'elsewhere.example',
      },
      body: JSON.stringify({ game: 'darts' }),
    });
    const { code, url } = await response.json();
    expect(url).toBe(`${site.url}/r/${code}`);
    expect((await fetch(`${site.url}/metrics`)).status).toBe(404);
  });

  test('darts is played to the end, and either node has the saved game', async () => {
    const { ann, bo } = await splitGame('darts', { ...PERFECT, start: 101 });
    for (const target of ['S1', 'S1', 'S1']) await ann.send(dart(target));
    for (const target of ['T20', 'S1', 'D20']) await bo.send(dart(target));
    const { room } = await ann.until((now) => now.room.phase === 'finished');
    expect(room.match.standing).toMatchObject({ scores: [98, 0], winners: [1] });
    expect(room).toEqual(bo.snapshot().room);
    const [first, second] = await Promise.all(site.nodes.map(({ url }) => get(`${url}/api/games/${room.savedGame}`)));
    expect([first.status, first]).toEqual([200, second]);
  });

  test('in Words each sees their own rack alone, whichever node dealt it', async () => {
    const { ann, bo } = await splitGame('words', { order: 'seats' });
    const racks = (client) => client.snapshot().room.match.state.players.map(({ rack }) => rack);
    await ann.send(move({ type: 'exchange', tiles: racks(ann)[0] }));
    const { seq } = await bo.send(move({ type: 'exchange', tiles: racks(bo)[1] }));
    await ann.until(({ room }) => room.seq === seq);
    const [tiles, hidden] = [expect.stringMatching(/^[A-Z?]{7}$/), '_______'];
    expect([...racks(ann), ...racks(bo)]).toEqual([tiles, hidden, hidden, tiles]);
  });

  test('the maze runs on, with the steers of both', async () => {
    const { ann, bo } = await splitGame('maze', {});
    await ann.sendOnce(move({ type: 'steer', direction: 'left' }));
    await bo.sendOnce(move({ type: 'steer', direction: 'right' }));
    for (const client of [ann, bo]) {
      const { room } = await client.until((now) => now.room.match.state.world.tick > 30);
      const steers = (await client.history()).events.filter(({ type }) => type === 'steer');
      expect(steers.map(({ seat, direction }) => `${seat} ${direction}`)).toEqual(['0 left', '1 right']);
      expect(room.match.state.diverged).toBe(false);
    }
  });

  test('chat and presence cross over', async () => {
    const { code, ann, bo } = await splitGame('darts', PERFECT);
    const roll = (client) => client.snapshot().presence.visitors.map(({ name, status }) => `${name} ${status}`);
    await bo.send({ type: 'chat', text: 'Evening' });
    await expect.poll(() => ann.snapshot().room.chat).toMatchObject([{ text: 'Evening', person: { name: 'Bo' } }]);
    bo.setHidden(true);
    await expect.poll(() => roll(ann)).toEqual(['Ann here', 'Bo away']);
    await joinRoom(site.url, code, 'Cy');
    for (const client of [ann, bo]) await expect.poll(() => client.snapshot().presence.spectators).toBe(1);
    bo.close();
    await expect.poll(() => roll(ann).sort()).toEqual(['Ann here', 'Cy here']);
  });

  test('both nodes run the timer and the bot, and each acts once', async () => {
    const { code, token } = await openRoom(site.url);
    const ann = await joinRoom(site.url, code, 'Ann', token);
    const bo = await joinRoom(site.url, code, 'Bo');
    await expect.poll(() => Promise.all(site.nodes.map(socketsOn))).toEqual([1, 1]);
    await ann.send({ type: 'sit' });
    await ann.send({ type: 'add-bot' });
    await bo.send({ type: 'sit' });
    await ann.send({ type: 'set-timer', turnSeconds: 5 });
    const { seq } = await ann.send({ type: 'start' });
    const turnOf = async (seat) => (await bo.until(({ room }) => room.match?.standing.turn === seat)).room.seq;
    expect(await turnOf(1)).toBe(seq + 1);
    await ann.send({ type: 'set-timer', turnSeconds: null });
    // The time-out, the timer's removal and three darts.
    expect(await turnOf(2)).toBe(seq + 5);
  });
});
