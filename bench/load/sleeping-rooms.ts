/** Games over days, written straight into a store. */
import { createECDH, randomBytes } from 'node:crypto';
import { digest, personId } from '../../apps/server/src/secrets.ts';
import { openArchive, openStore, type StoreSettings } from '../../apps/server/src/store/open-store.ts';
import type { StoredEntry } from '../../apps/server/src/store/store.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { gameOf, itemAt, newRoom, newRoomCode, seededRandom } from '../../packages/rules/src/index.ts';
import { defaultLexicon } from '../../tests/support/lexicon.ts';
import { scriptRoom } from './scripted-room.ts';

const CODE = 'KQ7M3X9HD';
const TURN_SECONDS = 86_400;
const AT_ONCE = 500;

/** A game between Ann and Bo or a bot, with a person on turn. */
export interface GameKind {
  readonly game: 'darts' | 'words';
  readonly turnsPlayed: number;
  readonly hasBot?: true;
  /** Where Bo, who is next, is to be told of his turn. */
  readonly pushOrigin?: string;
}

/** Rooms that hold copies of one log, and fall due at one play time. */
export interface Sleepers {
  readonly codes: readonly string[];
  readonly entries: readonly StoredEntry[];
  readonly deadline: number;
}

/** Plays one game up to a deadline, and picks codes for its copies. */
export async function sleepers(count: number, kind: GameKind, deadline: number): Promise<Sleepers> {
  const { game, turnsPlayed, hasBot, pushOrigin } = kind;
  const random = seededRandom(1);
  const people = ['Ann', 'Bo'].map((name) => ({ id: personId(digest(name), CODE), name }));
  const [ann, bo] = [itemAt(people, 0), itemAt(people, 1)];
  const fresh = newRoom(CODE, ann.id, game, {});
  const { send, entries } = await scriptRoom(fresh, random, deadline - TURN_SECONDS * 1000);
  await send(ann, { type: 'configure', game, options: { order: 'seats' } });
  await send(ann, { type: 'sit' });
  await (hasBot ? send(ann, { type: 'add-bot' }) : send(bo, { type: 'sit' }));
  await send(ann, { type: 'set-pace', pace: 'days' });
  await send(ann, { type: 'set-timer', turnSeconds: TURN_SECONDS });
  if (pushOrigin) {
    const keys = {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    };
    await send(bo, { type: 'subscribe', subscription: { endpoint: `${pushOrigin}/bo`, keys } });
  }
  let room = await send(ann, { type: 'start' });
  const { bot, defaultBotLevel, view } = gameOf(room, findGame);
  for (let turn = 0; turn < turnsPlayed; turn++) {
    const seat = turn % 2;
    while (bot && room.match?.standing.turn === seat) {
      const lexicon = game === 'words' ? defaultLexicon() : undefined;
      const move = bot.choose(view(room.match.state, [seat]), seat, defaultBotLevel, random, lexicon);
      room = await send(itemAt(people, seat), { type: 'move', move });
    }
  }
  if (room.match?.standing.turn !== 0) throw new Error(`Ann is not on turn after ${turnsPlayed} turns of ${game}.`);
  const log = await entries();
  const needed = log.slice(log.findLastIndex(({ body }) => JSON.parse(body).checkpoint));
  return { codes: Array.from({ length: count }, () => newRoomCode(Math.random)), entries: needed, deadline };
}

async function forEachRoom(
  groups: readonly Sleepers[],
  write: (code: string, group: Sleepers) => Promise<unknown>,
): Promise<void> {
  for (const group of groups) {
    for (let from = 0; from < group.codes.length; from += AT_ONCE)
      await Promise.all(group.codes.slice(from, from + AT_ONCE).map((code) => write(code, group)));
  }
}

/** Adds rooms and their due times to a store, and sets its play time. */
export async function putToSleep(
  settings: StoreSettings,
  groups: readonly Sleepers[],
  playTime: number,
): Promise<void> {
  const store = await openStore(settings);
  await forEachRoom(groups, (code, { deadline }) => store.due.mark(code, deadline, ''));
  await store.close();
  const archive = await openArchive(settings, 'write');
  await forEachRoom(groups, (code, { entries }) =>
    archive.addRoom({
      code,
      entries: entries.map((entry) => ({ ...entry, at: Date.now(), body: entry.body.replaceAll(CODE, code) })),
    }),
  );
  await archive.setPlayTime(playTime);
  await archive.close();
}
