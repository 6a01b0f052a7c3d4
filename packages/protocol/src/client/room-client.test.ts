import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fail } from '../replies.ts';
import { RoomClient } from './room-client.ts';
import { counting, entry, loadCounting, playing } from './testing/rooms.ts';
import { startScriptedServer } from './testing/scripted-server.ts';

const CHAT = { type: 'chat', text: 'Hello' };
const CLOCKS = { time: 50_000, now: 48_000 };
const UNAVAILABLE = fail('unavailable', 'The store is away.');
const REMOVED = fail('forbidden', 'The host has removed you.');

const welcome = (seq) => ({ ok: true, ...CLOCKS, seq, view: playing(seq, 1), you: 'ann', presence: { visitors: [] } });
const pulseReply = (fields) => ({ ok: true, ...CLOCKS, seq: 5, storing: true, ...fields });

async function connecting(options = {}) {
  const server = await startScriptedServer();
  const client = new RoomClient({ url: server.url, code: 'ROOM', token: 'token', loadGame: loadCounting, ...options });
  onTestFinished(() => client.close());
  const status = (wanted) => client.until((now) => now.status === wanted);
  /** Two round trips: the client has read all that was sent, and the server all that it sent in reply. */
  const settle = () => client.history().then(() => client.history());
  async function admit(seq) {
    (await server.next('join')).answer(welcome(seq));
    await client.until((now) => now.status === 'live' && now.room.seq === seq);
  }
  async function pass(ms) {
    await settle();
    await vi.advanceTimersByTimeAsync(ms);
  }
  const count = (name) => server.heard.filter((heard) => heard === name).length;
  return { server, client, status, settle, admit, pass, count };
}

async function joined(options = {}) {
  const scene = await connecting(options);
  await scene.admit(5);
  return scene;
}

describe('a command', () => {
  test('waits for the join, and resolves with its entry already in the snapshot', async () => {
    const { server, client, admit } = await connecting();
    const sending = client.send(CHAT).then((reply) => [reply, client.snapshot().room.seq]);
    await admit(5);
    const { answer } = await server.next('command');
    server.io.emit('events', entry(6));
    answer({ ok: true, seq: 6 });
    expect(await sending).toEqual([{ ok: true, seq: 6 }, 6]);
    expect(server.heard).toEqual(['socket', 'join', 'command']);
  });

  test('is sent again under the same id after a drop, and the next has another', async () => {
    const { server, client, status, admit } = await joined();
    const sending = client.send(CHAT);
    const first = await server.next('command');
    server.io.disconnectSockets(true);
    await status('reconnecting');
    await vi.advanceTimersByTimeAsync(500);
    await admit(6);
    const again = await server.next('command');
    again.answer({ ok: true, seq: 6 });
    expect([again.payload, await sending]).toEqual([first.payload, { ok: true, seq: 6 }]);
    void client.send(CHAT);
    expect((await server.next('command')).payload.id).not.toBe(first.payload.id);
  });

  test('is sent again when five seconds bring no answer', async () => {
    const { server, client, pass } = await joined();
    void client.send(CHAT);
    const first = await server.next('command');
    await pass(5500);
    expect((await server.next('command')).payload).toEqual(first.payload);
  });

  test('that cannot be stored stalls the client, and is sent again once a join succeeds', async () => {
    const { server, client, status, admit, pass, settle, count } = await joined();
    void client.send(CHAT);
    const first = await server.next('command');
    first.answer(UNAVAILABLE);
    await status('stalled');
    await pass(500);
    (await server.next('join')).answer(UNAVAILABLE);
    await pass(500);
    await settle();
    expect([client.snapshot().status, count('command')]).toEqual(['stalled', 1]);
    await admit(5);
    expect((await server.next('command')).payload).toEqual(first.payload);
  });

  test.each([
    ['send', fail('not-your-turn', 'Wait.')],
    ['sendOnce', UNAVAILABLE],
  ])('is not repeated by %s after %j', async (method, refusal) => {
    const { server, client, pass, settle, count } = await joined();
    const sending = client[method](CHAT);
    (await server.next('command')).answer(refusal);
    expect(await sending).toEqual(refusal);
    await pass(3000);
    await settle();
    expect(count('command')).toBe(1);
  });

  test('that is waiting fails with the reason when the client is turned away', async () => {
    const { server, client } = await connecting();
    const sending = client.send(CHAT);
    (await server.next('join')).answer(REMOVED);
    expect([await sending, client.snapshot().status]).toEqual([REMOVED, 'closed']);
  });
});

describe('a fresh view', () => {
  test('is fetched once after a gap, however many entries follow it', async () => {
    const { server, client, admit, pass, settle, count } = await joined();
    for (const seq of [7, 8, 9]) server.io.emit('events', entry(seq));
    await pass(500);
    expect(client.snapshot()).toMatchObject({ status: 'reconnecting', room: { seq: 5 } });
    await admit(9);
    await settle();
    expect(count('join')).toBe(2);
  });

  test('is fetched when a pulse shows that the last entry was missed, and not otherwise', async () => {
    const { server, admit, pass, settle, count } = await joined();
    await pass(4000);
    (await server.next('pulse')).answer(pulseReply());
    await pass(4000);
    expect(count('join')).toBe(1);
    (await server.next('pulse')).answer(pulseReply({ seq: 6 }));
    await settle();
    expect(count('join')).toBe(2);
    await admit(6);
  });

  test('is fetched on `resync`, which a rate limit only delays', async () => {
    const { server, client, admit, pass } = await joined();
    client.resync();
    await pass(500);
    (await server.next('join')).answer(fail('rate-limited', 'Slow down.'));
    await pass(500);
    await admit(8);
    expect(client.snapshot().problem).toBeNull();
  });

  test('from the server can take the room back', async () => {
    const { server, client, settle } = await joined();
    server.io.emit('sync', { seq: 3, view: playing(3, 1) });
    server.io.emit('events', entry(4, { type: 'add' }));
    await settle();
    expect(client.snapshot()).toMatchObject({ status: 'live', room: { seq: 4, match: { state: 1 } } });
  });
});

describe('a pulse', () => {
  test.each([
    ['is put off by entries, but for half a minute at most', {}, 1],
    ['is not put off for one who watches a real-time game', { realTime: true }, 9],
  ])('%s', async (_, rules, pulses) => {
    const { server, pass, settle, count } = await connecting({ loadGame: async () => counting(1, rules) });
    (await server.next('join')).answer({ ...welcome(5), you: 'bo' });
    await pass(4000);
    let seq = 5;
    const answerPulses = async () => {
      for (;;) (await server.next('pulse')).answer(pulseReply({ seq }));
    };
    void answerPulses();
    const play = async (seconds) => {
      for (let second = 0; second < seconds; second++) {
        await settle();
        server.io.emit('events', entry(++seq));
        await pass(1000);
      }
      await settle();
    };
    await play(32);
    expect(count('pulse')).toBe(pulses);
    await play(4);
    expect(count('pulse')).toBe(pulses + 1);
  });

  test('sets the clock, as the join did, and tells of a store that is away', async () => {
    const { server, client, status, pass } = await joined();
    expect([client.clock.time(), client.clock.now()]).toEqual([50_000, 48_000]);
    await pass(4000);
    (await server.next('pulse')).answer(pulseReply({ time: 54_000, now: 49_000, storing: false }));
    await status('stalled');
    expect([client.clock.time(), client.clock.now()]).toEqual([54_000, 49_000]);
  });

  test('that goes unanswered has the socket replaced', async () => {
    const { client, admit, pass, count } = await joined();
    client.pulse();
    await pass(5000);
    expect(client.snapshot().status).toBe('reconnecting');
    await vi.advanceTimersByTimeAsync(150);
    await admit(6);
    expect(count('socket')).toBe(2);
  });

  test('comes quickly from a player in a real-time game, and promises the next', async () => {
    const { server, pass, settle, count } = await joined({ loadGame: async () => counting(1, { realTime: true }) });
    expect((await server.next('pulse')).payload).toEqual({ hidden: false, within: 2400 });
    await pass(800);
    await settle();
    expect(count('pulse')).toBe(2);
  });
});

describe('someone who waits outside', () => {
  test('tries again at each pulse', async () => {
    const { server, client, status, admit, pass } = await connecting({ waitsOutside: true });
    (await server.next('join')).answer(REMOVED);
    await status('outside');
    await pass(4000);
    await admit(5);
    expect(client.snapshot().problem).toBeNull();
  });

  test('stays outside if they are removed while the rules are still loading', async () => {
    let finishLoading: (game: object) => void;
    const loading = new Promise((resolve) => {
      finishLoading = resolve;
    });
    const { server, client, settle } = await connecting({ waitsOutside: true, loadGame: () => loading });
    (await server.next('join')).answer(welcome(5));
    server.io.emit('ejected', REMOVED);
    await settle();
    finishLoading(counting(1));
    await settle();
    expect(client.snapshot()).toMatchObject({ status: 'outside', problem: REMOVED.error });
  });
});
