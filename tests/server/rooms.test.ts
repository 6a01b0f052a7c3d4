import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { readRecord, stateAfter } from '../../packages/rules/src/index.ts';
import { dart, get, joinRoom, rawSocket, startedGame } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer } from '../support/server.ts';

const SHORT = { ...PERFECT, start: 101 };

for (const store of ['LMDB', 'Redis']) {
  describe.skipIf(store === 'Redis' && skipRedis)(`rooms on ${store}`, () => {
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

    test('a nine-dart leg reaches a spectator entry by entry, and is saved', async () => {
      const { code, ann, bo } = await startedGame([server.url]);
      const watcher = rawSocket(server.url);
      const joined = await watcher.ask('join', { code: code.toLowerCase(), name: 'Cy' });
      for (const visit of ['T20 T20 T20', 'T20 T20 T20']) {
        for (const player of [ann, bo]) for (const target of visit.split(' ')) await player.send(dart(target));
      }
      expect((await get(`${server.url}/api/rooms/${code}`)).body).toMatchObject({
        phase: 'playing',
        turn: 0,
        savedGame: null,
      });
      for (const target of ['T20', 'T19', '12 D']) await ann.send(dart(target));

      const { body: room } = await get(`${server.url}/api/rooms/${code}`);
      expect(room).toMatchObject({ code, game: 'darts', phase: 'finished', turn: null, seq: joined.seq + 15 });
      expect(room.players).toEqual([
        { name: 'Ann', score: 0 },
        { name: 'Bo', score: 141 },
      ]);
      const { body: file } = await get(`${server.url}/api/games/${room.savedGame}`);
      expect(file).toMatchObject({ format: 'taproom-game', version: 1, game: 'darts' });
      expect((await watcher.ask('history', {})).events).toEqual(file.events);
      const seqs = watcher.heard.filter(({ name }) => name === 'events').map(({ seq }) => seq);
      expect(seqs).toEqual(Array.from({ length: 15 }, (_, index) => joined.seq + index + 1));
    });

    test('a command sent again changes nothing, after rematches have trimmed the log and a kill -9', async () => {
      const { code, token, ann } = await startedGame([server.url], SHORT);
      const before = rawSocket(server.url, { token });
      await before.ask('join', { code, name: 'Ann' });
      const again = { id: 'once', ...dart('T17') };
      const [first, second] = await Promise.all([before.command(again), before.command(again)]);
      expect([first.ok, second]).toEqual([true, first]);
      for (const command of [dart('bull'), { type: 'start' }, { type: 'resign' }, { type: 'start' }])
        await ann.send(command);
      const { room } = ann.snapshot();

      await server.restart();
      const after = rawSocket(server.url, { token });
      expect((await after.ask('join', { code, name: 'Ann' })).view).toEqual(room);
      expect(await after.command(again)).toEqual(first);
      expect(room?.scoreboard.map(({ wins }) => wins)).toEqual([1, 1]);
    });

    test('a move made while the server is down lands once when it is back', async () => {
      const { ann, bo } = await startedGame([server.url]);
      await server.kill();
      await ann.until(({ status }) => status === 'reconnecting');
      const pending = ann.send(dart('T20'));
      await server.restart();
      const { seq } = await pending;
      const { room } = await bo.until((now) => now.room?.seq === seq);
      expect(room?.match?.standing.scores).toEqual([441, 501]);
    });

    test('a bot stands in for someone who left', async () => {
      const { ann, bo } = await startedGame([server.url]);
      ann.close();
      await bo.until(({ presence }) => presence.visitors.length === 1);
      expect(await bo.send({ type: 'stand-in', seatId: 1 })).toMatchObject({ ok: true });
      await bo.until(({ room }) => room?.match?.standing.scores[0] === 441);
    });

    test('someone removed is put out, and stays out', async () => {
      const { code, ann } = await startedGame([server.url]);
      const token = 'the-same-token-both-times';
      const cy = await joinRoom(server.url, code, 'Cy', token);
      await ann.send({ type: 'remove', person: cy.snapshot().you });
      expect((await cy.until(({ problem }) => problem)).problem?.message).toMatch(/removed/);
      expect((await joinRoom(server.url, code, 'Cy', token)).snapshot().problem?.code).toBe('forbidden');
    });

    test('a change of seat sends a fresh view, and no token or key reaches another socket', async () => {
      const { code, token, ann } = await startedGame([server.url]);
      const [tablet, watcher] = [rawSocket(server.url), rawSocket(server.url)];
      await tablet.ask('join', { code, name: 'Tablet' });
      const joined = await watcher.ask('join', { code, name: 'Cy' });
      const key = 'a-private-key-of-enough-length';
      await ann.send({ type: 'offer-handover', key });
      const { seq } = await tablet.command({ type: 'take-handover', key });
      expect(tablet.heard.find((message) => message.seq === seq).name).toBe('sync');
      await expect.poll(() => watcher.heard.some((message) => message.seq === seq)).toBe(true);
      expect(JSON.stringify([joined, watcher.heard]) + server.output()).not.toMatch(
        new RegExp(`${token}|${key}|digest`),
      );
    });

    test('a win that is undone is no longer saved', async () => {
      const { code, ann } = await startedGame([server.url], { ...SHORT, throws: 'board' });
      await ann.send({ type: 'move', move: { type: 'visit', total: 101 } });
      const url = `${server.url}/api/games/${ann.snapshot().room?.savedGame}`;
      expect((await get(url)).status).toBe(200);
      await ann.send({ type: 'move', move: { type: 'undo' } });
      await ann.send({ type: 'abandon' });
      expect([(await get(url)).status, (await get(`${server.url}/api/rooms/${code}`)).body.savedGame]).toEqual([
        404,
        null,
      ]);
    });

    test.each([
      ['darts', SHORT],
      ['maze', { mode: 'race' }],
    ])('a latecomer who wins at %s in place of a bot is named in a file that replays', async (game, options) => {
      const { code, token } = await openRoom(server.url, options, game);
      const [ann, cy] = [await joinRoom(server.url, code, 'Ann', token), await joinRoom(server.url, code, 'Cy')];
      for (const type of ['sit', 'add-bot', 'start']) await ann.send({ type });
      if (game === 'maze') await ann.until(({ room }) => room?.match?.standing.scores[1] > 0);
      await cy.send({ type: 'claim', seatId: 2 });
      await ann.send({ type: 'answer-claim', person: cy.snapshot().you, approve: true });
      await ann.send({ type: 'resign' });
      if (game === 'maze') await cy.send({ type: 'resign' });
      const { room } = await ann.until((now) => now.room?.savedGame);
      const { body: file } = await get(`${server.url}/api/games/${room?.savedGame}`);
      expect(file.players[1]).toMatchObject({ name: 'Cy', bot: null, earlier: [{ bot: expect.any(String) }] });
      const rules = findGame(game);
      expect(rules.standing(stateAfter(rules, readRecord(file, rules).value))).toEqual(room?.match?.standing);
    });

    test('a locked room keeps its names from strangers, and its door open to a spectator who was offline', async () => {
      const { code, token, ann } = await startedGame([server.url]);
      const watcher = 'the-same-token-both-times';
      const cy = await joinRoom(server.url, code, 'Cy', watcher);
      await ann.until(({ presence }) => presence.spectators === 1);
      cy.close();
      await ann.until(({ presence }) => presence.spectators === 0);
      await ann.send({ type: 'resign' });
      const url = `${server.url}/api/rooms/${code}`;
      const { body: open } = await get(url);
      await ann.send({ type: 'lock', locked: true });

      const players = ['Player 1', 'Player 2'].map((name) => ({ name, score: 501 }));
      expect((await get(url)).body).toEqual({ ...open, seq: open.seq + 1, players, savedGame: null });
      const own = await (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).json();
      expect(own).toMatchObject({ players: open.players, finishedGames: [{ id: open.savedGame }] });
      expect((await joinRoom(server.url, code, 'Cy', watcher)).snapshot().status).toBe('live');
      expect((await joinRoom(server.url, code, 'Di')).snapshot().problem?.code).toBe('forbidden');
    });

    test('a move made on waking from a sleep that outlasted the ping lands', async () => {
      const { ann } = await startedGame([server.url]);
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 20_000 });
      onTestFinished(() => void vi.useRealTimers());
      expect(await ann.send(dart('T20'))).toMatchObject({ ok: true });
      expect(ann.snapshot().room?.match?.standing.scores).toEqual([441, 501]);
    });

    test('a socket is in one room at a time', async () => {
      const [first, second] = [await startedGame([server.url]), await openRoom(server.url)];
      const wanderer = rawSocket(server.url);
      await wanderer.ask('join', { code: first.code, name: 'Cy' });
      await first.ann.until(({ presence }) => presence.spectators === 1);
      await wanderer.ask('join', { code: second.code, name: 'Cy' });
      await first.ann.send(dart('T20'));
      await wanderer.command({ type: 'chat', text: 'here' });
      expect(wanderer.heard.filter(({ name }) => name === 'events').map(({ seq }) => seq)).toEqual([2]);
      await first.ann.until(({ presence }) => presence.spectators === 0);
    });

    test('the turn timer passes the turn, and is not charged for an outage', async () => {
      const { ann } = await startedGame([server.url]);
      await ann.send({ type: 'set-timer', turnSeconds: 5 });
      const downtime = () => ann.clock.time() - ann.clock.now();
      const [before, startedAt] = [downtime(), ann.snapshot().room?.match?.turnStartedAt];
      await server.kill();
      const killedAt = performance.now();
      await ann.until(({ status }) => status === 'reconnecting');
      const leastOutage = performance.now() - killedAt;
      await server.restart();
      const { room } = await ann.until((now) => now.room?.match?.standing.turn === 1);
      expect(downtime() - before).toBeGreaterThan(leastOutage + 1);
      expect(room?.match?.turnStartedAt - startedAt).toBeGreaterThanOrEqual(5000);
    });
  });
}
