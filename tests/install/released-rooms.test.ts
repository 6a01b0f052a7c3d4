/**
 * Rooms that release 1 left in mid-play, one of each game. Each has a shared screen (Ann and Zoë), a stand-in for Bo, a
 * bot, a locked door, a running clock, a scoreboard, a muted spectator (Cy) and a removed one (Di).
 */
import { expect, onTestFinished, test } from 'vitest';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { readRecord, seededRandom, stateAfter } from '../../packages/rules/src/index.ts';
import { get, joinRoom, rawSocket } from '../support/clients.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { readFixture, serveOldStore } from '../support/old-stores.ts';
import { skipRedis } from '../support/redis.ts';

async function expectAsItWas(url, tokens, { summary, views, savedGame }) {
  const { code } = summary;
  const headers = { authorization: `Bearer ${tokens.Ann}` };
  expect(await (await fetch(`${url}/api/rooms/${code}`, { headers })).json()).toMatchObject(summary);
  expect((await get(`${url}/api/games/${summary.savedGame}`)).body).toEqual(savedGame);
  // With the page out of view, nothing in the room moves.
  const join = (name) => rawSocket(url, { token: tokens[name] ?? name.repeat(3) }).ask('join', { code, hidden: true });
  for (const name of ['Ann', 'Cy']) expect((await join(name)).view).toMatchObject(views[name]);
  for (const name of ['Di', 'Stranger']) expect((await join(name)).error.code).toBe('forbidden');
}

async function takeTurns(client) {
  const random = seededRandom(1);
  for (;;) {
    const isOwnTurn = ({ match }, you) => match.seats[match.standing.turn]?.owner === you;
    const { room } = await client.until(({ room, you }) => room.phase !== 'playing' || isOwnTurn(room, you));
    if (room.phase !== 'playing') return;
    const { bot, botLevels } = findGame(room.game);
    const { state, standing } = room.match;
    const move = bot.choose(state, standing.turn, botLevels.at(-2).id, random, defaultLexicon());
    await client.send({ type: 'move', move, after: room.seq });
  }
}

/** The maze has no turns, and can last for hours: everyone eats a little more, and then leaves it to the bot. */
async function eatAndResign(ann, bo, before) {
  await ann.send({ type: 'move', seat: 0, move: { type: 'steer', direction: 'up' } });
  await ann.until(({ room }) => room.match.standing.scores[0] > before.standing.scores[0]);
  for (const [seat, client] of [ann, ann, bo].entries()) await client.send({ type: 'resign', seat });
}

async function playToTheEnd(url, tokens, { summary: { code, game }, views: { Ann: before } }) {
  const [ann, bo] = [await joinRoom(url, code, 'Ann', tokens.Ann), await joinRoom(url, code, 'Bo', tokens.Bo)];
  await bo.until(({ room }) => room.seats[2].bot === null);
  await (game === 'maze' ? eatAndResign(ann, bo, before.match) : Promise.all([takeTurns(ann), takeTurns(bo)]));

  const { room } = await ann.until((now) => now.room.phase === 'finished');
  const { body: file } = await get(`${url}/api/games/${before.match.id}`);
  const rules = findGame(game, file.rules);
  expect(rules.standing(stateAfter(rules, readRecord(file, rules).value))).toEqual(room.match.standing);
  const winners = room.match.standing.winners.map((seat) => room.seats[seat].name);
  const headers = { authorization: `Bearer ${tokens.Ann}` };
  const { results } = await (await fetch(`${url}/api/rooms/${code}/results`, { headers })).json();
  const places = room.match.seats.map(({ name, owner }, seat) => ({
    regular: owner && room.regulars.find((regular) => regular.name === name).id,
    name,
    score: room.match.standing.scores[seat],
  }));
  expect(results).toMatchObject([{ id: before.match.id, game, finishedAt: file.finishedAt, places }]);
  for (const { name, wins } of before.scoreboard) {
    expect(room.scoreboard).toContainEqual(
      expect.objectContaining({ name, wins: wins + Number(winners.includes(name)) }),
    );
  }
}

test.for([
  ['taproom.mdb.gz', 'LMDB', 'lmdb.json'],
  ['dump.rdb', 'Redis', 'redis.json'],
  ['backup.jsonl', 'Redis', 'lmdb.json'],
])(
  '%s opens whole on %s, and each game plays on into the book',
  { timeout: 120_000 },
  async ([file, store, contents], { skip }) => {
    skip(store === 'Redis' && skipRedis);
    const server = await serveOldStore(`release-1/${file}`, store);
    onTestFinished(() => server.stop());
    const { tokens, rooms } = readFixture(`release-1/${contents}`);
    for (const room of Object.values(rooms)) await expectAsItWas(server.url, tokens, room);
    await Promise.all(Object.values(rooms).map((room) => playToTheEnd(server.url, tokens, room)));
  },
);
