import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findPlays, readLexicon, tileSet } from '../../packages/rules/src/words/index.ts';
import { get, rawSocket, startedGame } from '../support/clients.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { startServer } from '../support/server.ts';

async function serve(env = {}) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

const move = (fields) => ({ type: 'move', move: fields });
const stateOf = (client) => client.snapshot().room.match.state;

/** Every string anywhere in a message that is made of tiles, and the field it is in. */
function tileFields(message) {
  const found = [];
  JSON.stringify(message, (field, value) => {
    if (typeof value === 'string' && /^[A-Z?]{1,7}$/.test(value)) found.push(field);
    return value;
  });
  return found;
}

test('until the end, only played tiles cross the wire to anyone but their holder', async () => {
  const server = await serve();
  const { code, token, ann, bo } = await startedGame([server.url], { order: 'seats', challenges: 'turn' }, 'words');
  const [spectator, television] = [rawSocket(server.url), rawSocket(server.url, { token })];
  const replies = [
    await spectator.ask('join', { code, name: 'Cy' }),
    await television.ask('join', { code, name: 'Telly', watch: true }),
  ];
  const seenByBo = [];
  bo.onEntry(({ events }) => seenByBo.push(...events.filter(({ seat }) => seat === 0)));

  const rack = () => stateOf(ann).players[0].rack;
  await ann.send(move({ type: 'exchange', tiles: rack() }));
  await bo.send(move({ type: 'pass' }));
  // Sorted tiles with a Q for each blank are all but never a word; if they are, the challenge fails and the test still holds.
  await ann.send(move({ type: 'play', at: '8D', word: rack().replaceAll('?', 'q') }));
  const { seq } = await bo.send(move({ type: 'challenge' }));
  await ann.until(({ room }) => room.seq === seq);
  for (const socket of [spectator, television])
    replies.push(await socket.ask('history', {}), await socket.ask('join', { code, name: 'Cy', watch: true }));
  replies.push(await get(`${server.url}/api/rooms/${code}`));

  expect(rack()).toMatch(/^[A-Z?]{7}$/);
  expect(stateOf(bo).players[0].rack).toBe('_______');
  const leaks = tileFields([replies, spectator.heard, television.heard, seenByBo]).filter(
    (field) => !['word', 'letter', '0'].includes(field),
  );
  expect(leaks).toEqual([]);
  expect(seenByBo.filter(({ type }) => type === 'draw')).toHaveLength(2);

  const annsRack = rack();
  await ann.send({ type: 'resign' });
  await bo.until(({ room }) => room.phase === 'finished');
  expect(stateOf(bo).players[0].rack).toBe(annsRack);
});

test('a bot answers a play', async () => {
  const server = await serve();
  const { ann, bo } = await startedGame([server.url], { order: 'seats' }, 'words');
  bo.close();
  await ann.until(({ presence }) => presence.visitors.length === 1);
  await ann.send({ type: 'stand-in', seatId: 2 });
  const { board, players } = stateOf(ann);
  const [best] = findPlays(defaultLexicon(), board, players[0].rack, { top: 1, by: 'score', polite: false }).plays;
  expect(await ann.send(move(best ? { type: 'play', ...best } : { type: 'pass' }))).toMatchObject({ ok: true });
  await ann.until(({ room }) => room.match.state.sheet.length === 2);
  expect([stateOf(ann).turn, server.output()]).toEqual([0, expect.not.stringContaining('"level":50')]);
});

test("a host's own list is what refusals name and what browsers get", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-list-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'house.txt'), Buffer.from('\ufeffok\r\nEmoji\r\n', 'utf16le'));
  const server = await serve({ WORD_LIST: join(folder, 'house.txt') });
  const response = await fetch(`${server.url}/api/resources/words`);
  const lexicon = readLexicon(new Uint8Array(await response.arrayBuffer()));
  expect(['OK', 'EMOJI', 'PHOTO', 'ZEN'].map((word) => lexicon.has(word))).toEqual([true, true, false, false]);

  const { ann } = await startedGame([server.url], { order: 'seats' }, 'words');
  const word = stateOf(ann).players[0].rack.slice(0, 3).replaceAll('?', 'q');
  expect((await ann.send(move({ type: 'play', at: '8H', word }))).error.message).toBe(
    `${word.toUpperCase()} is not in house.txt.`,
  );
  await expect(startServer({ env: { WORD_LIST: join(folder, 'missing.txt') } })).rejects.toThrow(
    /WORD_LIST names .*missing/,
  );
});

test('a language is on offer once its list is there, and a bot plays in it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-list-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { letters } = tileSet('de');
  const pairs = [...letters].flatMap((first) => [...letters].map((second) => first + second));
  writeFileSync(join(folder, 'paare.txt'), pairs.join('\n'), 'latin1');
  const server = await serve({ WORD_LIST_DE: join(folder, 'paare.txt') });
  expect((await get(`${server.url}/api/resources`)).body.keys).toEqual(['words', 'words/es', 'words/fr', 'words/de']);

  const { ann, bo } = await startedGame([server.url], { order: 'seats', language: 'de' }, 'words');
  bo.close();
  await ann.until(({ presence }) => presence.visitors.length === 1);
  await ann.send({ type: 'stand-in', seatId: 2 });
  await ann.send(move({ type: 'pass' }));
  await ann.until(({ room }) => room.match.state.sheet.length === 2);
  expect(stateOf(ann)).toMatchObject({ opening: { lexicon: 'paare.txt' }, sheet: [{}, { type: 'play' }] });

  await ann.send({ type: 'abandon' });
  const missing = 'There is no Dutch word list here. WORD_LIST_NL can name a file that has one.';
  expect((await ann.send({ type: 'configure', options: { language: 'nl' } })).error.message).toBe(missing);
  const response = await fetch(`${server.url}/api/rooms`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${randomUUID()}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ game: 'words', options: { language: 'nl' } }),
  });
  expect([response.status, (await response.json()).error.message]).toEqual([400, missing]);
});
