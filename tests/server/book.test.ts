import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dart, get, joinRoom, rawSocket, startedGame } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer } from '../support/server.ts';

const SHORT = { ...PERFECT, start: 101 };

async function send(client, ...commands) {
  for (const command of commands) expect(await client.send(command)).toMatchObject({ ok: true });
}

const checkOut = (client) => send(client, dart('T20'), dart('S1'), dart('D20'));

for (const store of ['LMDB', 'Redis']) {
  describe.skipIf(store === 'Redis' && skipRedis)(`the book on ${store}`, { timeout: 60_000 }, () => {
    let redis: Awaited<ReturnType<typeof startRedis>> | null;
    let server: Awaited<ReturnType<typeof startServer>>;
    beforeAll(async () => {
      redis = store === 'Redis' ? await startRedis() : null;
      server = await startServer({ env: { RATE_LIMITS: 'off', ...(redis && { REDIS_URL: redis.url }) } });
    });
    afterAll(async () => {
      await server.stop();
      await redis?.stop();
    });

    const ask = (path: string) => get(`${server.url}/api/rooms/${path}`);
    const read = async (path: string) => (await ask(path)).body;
    const table = async (path: string) =>
      (await read(path)).standings.map(({ name, played, wins }) => `${name} ${wins}/${played}`);

    test("a result has its saved game's id and its places in seat order, and a bot has no standing", async () => {
      const { code, token } = await openRoom(server.url, SHORT);
      expect(await read(`${code}/results`)).toEqual({ results: [], more: false });
      expect(await read(`${code}/standings`)).toEqual({ standings: [] });
      const ann = await joinRoom(server.url, code, 'Ann', token);
      await send(ann, { type: 'sit' }, { type: 'sit', name: 'Zoë' }, { type: 'add-bot' }, { type: 'start' });
      await checkOut(ann);

      const { body: file } = await get(`${server.url}/api/games/${(await read(code)).savedGame}`);
      const { standings } = await read(`${code}/standings`);
      expect(standings).toMatchObject([
        { regular: expect.any(String), name: 'Ann', played: 1, wins: 1 },
        { regular: expect.any(String), name: 'Zoë', played: 1, wins: 0 },
      ]);
      const places = [
        { regular: standings[0].regular, name: 'Ann', place: 1, score: 0 },
        { regular: standings[1].regular, name: 'Zoë', place: 2, score: 101 },
        { regular: null, name: file.players[2].name, place: 2, score: 101 },
      ];
      expect(await read(`${code}/results`)).toMatchObject({
        results: [{ id: file.id, game: 'darts', finishedAt: file.finishedAt, places }],
        more: false,
      });
    });

    test('results come newest first, 50 at a time and 200 at most', async () => {
      const { code, ann } = await startedGame([server.url], SHORT);
      const ids = [];
      while (ids.length < 203) {
        await send(ann, { type: 'resign' }, { type: 'start' });
        ids.unshift(ann.snapshot().room.savedGame);
      }
      for (const [query, from, to, more] of [
        ['', 0, 50, true],
        ['limit=&before=', 0, 50, true],
        ['limit=1', 0, 1, true],
        ['limit=201', 0, 200, true],
        ['limit=99999999999999999999', 0, 200, true],
        [`before=${ids[49]}`, 50, 100, true],
        [`limit=2&before=${ids[199]}`, 200, 202, true],
        [`limit=3&before=${ids[199]}`, 200, 203, false],
        [`before=${ids[202]}`, 0, 0, false],
      ]) {
        const page = await read(`${code}/results?${query}`);
        expect([page.results.map(({ id }) => id), page.more], query).toEqual([ids.slice(from, to), more]);
      }
    });

    test.each([
      ...['0', '-1', '1.5', 'ten', '1&limit=2'].map((limit) => [`results?limit=${limit}`, 400, 'query.limit']),
      ['results?before=a&before=b', 400, 'query.before'],
      ...['0'.repeat(18), '%00', '%F0%9F%8E%AF'].map((id) => [`results?before=${id}`, 404, 'query.before']),
      ...['chess', '__proto__', 'darts&game=words'].map((game) => [`standings?game=${game}`, 400, 'query.game']),
    ])('%s gets %i, with the cause', async (path, status, cause) => {
      const { code } = await openRoom(server.url);
      expect(await ask(`${code}/${path}`)).toMatchObject({
        status,
        body: { error: { message: expect.stringContaining(cause) } },
      });
    });

    test('standings are best first, for a game or for all, for this season, under present names', async () => {
      const { code, ann, bo } = await startedGame([server.url], SHORT);
      await checkOut(ann);
      await send(ann, { type: 'configure', game: 'words' });
      for (const _ of [1, 2]) await send(ann, { type: 'start' }, { type: 'resign' });
      await send(ann, { type: 'start' }, { type: 'abandon' });
      await bo.until(({ room }) => room.seq === ann.snapshot().room.seq);
      await send(bo, { type: 'edit-seat', seatId: 2, name: 'Boris' });
      expect(await table(`${code}/standings`)).toEqual(['Boris 2/3', 'Ann 1/3']);
      expect(await table(`${code}/standings?game=`)).toEqual(['Boris 2/3', 'Ann 1/3']);
      expect(await table(`${code}/standings?game=darts`)).toEqual(['Ann 1/1', 'Boris 0/1']);
      expect(await table(`${code}/standings?game=maze`)).toEqual([]);
      await send(ann, { type: 'close-season' });
      expect(await table(`${code}/standings`)).toEqual([]);
      expect((await read(`${code}/results`)).results).toHaveLength(3);
    });

    test("the host names a room, and a locked room's name and book are for its guests", async () => {
      const { code, token, ann, bo } = await startedGame([server.url], SHORT);
      await checkOut(ann);
      expect(await read(code)).toMatchObject({ name: null, contest: null });
      expect((await bo.send({ type: 'name-room', name: 'Mine' })).error.code).toBe('forbidden');
      await send(ann, { type: 'name-room', name: 'The <Oche>' }, { type: 'open-contest', format: 'knockout' });
      expect((await read(code)).name).toBe('The <Oche>');
      await send(ann, { type: 'enter' }, { type: 'lock', locked: true });
      expect(JSON.stringify(await read(code))).not.toMatch(/Oche|Ann/);
      for (const route of ['results', 'standings', 'book']) {
        const statusFor = async (bearer) => {
          const headers = bearer ? { authorization: `Bearer ${bearer}` } : {};
          return (await fetch(`${server.url}/api/rooms/${code}/${route}`, { headers })).status;
        };
        const bearers = [null, 'short', 'a-stranger-with-a-sound-token', token];
        expect(await Promise.all(bearers.map(statusFor))).toEqual([403, 403, 403, 200]);
        expect((await ask(`KQ7M3X9HD/${route}`)).status).toBe(404);
      }
    });

    test('an undo takes its result and records back, and the next ending counts once', async () => {
      const { code, ann } = await startedGame([server.url], { ...SHORT, throws: 'board' });
      const enter = (hit) => ({ type: 'move', move: { type: 'dart', hit } });
      await send(ann, enter('T20'), enter('S1'), enter('D20'));
      const [{ id }] = (await read(`${code}/results`)).results;
      expect((await read(`${code}/book`)).records).not.toEqual([]);
      await send(ann, { type: 'move', move: { type: 'undo' } });
      expect(await read(`${code}/results`)).toEqual({ results: [], more: false });
      expect(await read(`${code}/book`)).toMatchObject({ table: [], records: [] });
      expect((await ask(`${code}/results?before=${id}`)).status).toBe(404);
      await send(ann, { type: 'resign' });
      expect((await read(`${code}/results`)).results).toMatchObject([{ id, places: [{ place: 2 }, { place: 1 }] }]);
      expect(await table(`${code}/standings`)).toEqual(['Bo 1/1', 'Ann 0/1']);
    });

    test('a game can start while someone is asking to be known as a regular', async () => {
      const { code, ann } = await startedGame([server.url], SHORT);
      await send(ann, { type: 'resign' }, { type: 'free-seat', seatId: 1 });
      const [, { regular }] = (await read(`${code}/standings`)).standings;
      await send(await joinRoom(server.url, code, 'Phone'), { type: 'claim-regular', regular });
      await send(ann, { type: 'start' });
      expect(ann.snapshot().room.claims).toMatchObject([{ seatId: null, regular }]);
    });

    test.each([
      ['knockout', 3],
      ['round-robin', 6],
      ['winner-stays', 3],
      ['medley', 1],
    ])('a %s goes on through kill -9 to its champion', async (format, fixtures) => {
      const { code, token } = await openRoom(server.url, SHORT);
      const names = ['Ann', 'Bo', 'Cy', 'Di'];
      const connect = async () => {
        const host = rawSocket(server.url, { token });
        await host.ask('join', { code, name: 'Ann' });
        return { send: host.command };
      };
      let host = await connect();
      await send(host, { type: 'open-contest', format });
      expect((await read(code)).contest).toEqual({ format, entrants: [], champions: null });
      await send(host, { type: 'enter' }, ...names.slice(1).map((name) => ({ type: 'enter', name })));
      expect((await read(code)).contest).toEqual({ format, entrants: names, champions: null });

      for (let fixture = 0; fixture < fixtures; fixture++) {
        await send(host, { type: 'start' });
        expect((await host.send({ type: 'enter', name: 'Late' })).error.message).toContain('closed');
        if (fixture === Math.min(1, fixtures - 1)) {
          const before = await read(code);
          await server.restart();
          expect(await read(code)).toEqual(before);
          host = await connect();
        }
        // The name that comes first in the alphabet wins, unless the winner has stayed on.
        const seated = (await read(code)).players.map(({ name }) => name);
        const [leader] = (await read(`${code}/standings`)).standings;
        const winner = format === 'winner-stays' && leader ? leader.name : seated.toSorted()[0];
        for (const [seat, name] of seated.entries()) if (name !== winner) await send(host, { type: 'resign', seat });
      }
      const [best] = (await read(`${code}/standings`)).standings;
      expect((await read(code)).contest.champions).toEqual([format === 'winner-stays' ? best.name : 'Ann']);
      expect((await read(`${code}/results`)).results).toHaveLength(fixtures);
    });
  });
}
