/** Keeping this browser and the vault in step: read, merge, and write back unless another device got there first. */
import { fail, type Reply, type StoredVault } from '@taproom/protocol';
import * as v from 'valibot';
import { postJson } from '../api.ts';
import { deviceName, deviceToken, keepIdentity, namedAt, otherTokens, recoveryKey } from '../device/identity.ts';
import { keepGames, rememberedGames, retractedGames } from '../device/memories.ts';
import { keep } from '../device/storage.ts';
import { keepVisits, visits } from '../device/visits.ts';
import { idOf, seal, unseal } from './sealing.ts';
import { merge, sealVault, type Vault, vaultSchema } from './vault.ts';

const MAX_ATTEMPTS = 5;
const MAX_MOVES = 8;

/** A vault that has been merged into another says where it went, so that its other devices and its written key follow. */
const contentsSchema = v.union([vaultSchema, v.object({ movedTo: v.string() })]);

const UNKNOWN_KEY = fail('not-found', 'Nothing is kept under that recovery key. Check it, letter by letter.');
const UNREADABLE = fail('invalid', "What is kept under that key can't be read. Reload the page and try again.");

interface Opened {
  readonly key: string;
  /** Null, like the version, if nothing is stored. */
  readonly vault: Vault | null;
  readonly version: string | null;
}

async function open(key: string, movesLeft = MAX_MOVES): Promise<Reply<Opened>> {
  const answer = await postJson<StoredVault>('device/vault/read', { id: idOf(key) });
  if (!answer.ok) return answer.error.code === 'not-found' ? { ok: true, key, vault: null, version: null } : answer;
  const contents = unseal(key, answer.body.sealed);
  if (!v.is(contentsSchema, contents) || movesLeft === 0) return UNREADABLE;
  if ('movedTo' in contents) return open(contents.movedTo, movesLeft - 1);
  return { ok: true, key, vault: contents, version: answer.body.version };
}

function write({ key, version }: Opened, sealed: string): Promise<Reply> {
  return postJson('device/vault/write', { id: idOf(key), version, sealed });
}

function ownCopy(): Vault {
  return {
    token: deviceToken(),
    tokens: otherTokens(),
    name: deviceName(),
    namedAt: namedAt(),
    visits: visits(),
    games: rememberedGames(),
    formerKeys: [],
  };
}

/** Takes a vault's news into this browser, and gives the result. */
function absorb({ key, vault }: Opened, own = ownCopy()): Vault {
  const retracted = retractedGames();
  const merged = vault ? merge(own, { ...vault, games: vault.games.filter(({ id }) => !retracted.includes(id)) }) : own;
  // The rooms go first: each names its token, and so keeps its seat when this browser's token changes.
  keepVisits(merged.visits);
  keepGames(merged.games);
  keepIdentity(merged);
  keep('key', key);
  return merged;
}

/** Starts again whenever another device has written first. */
async function untilUncontested(work: () => Promise<Reply>, attemptsLeft = MAX_ATTEMPTS): Promise<Reply> {
  const reply = await work();
  return !reply.ok && reply.error.code === 'stale' && attemptsLeft > 1
    ? untilUncontested(work, attemptsLeft - 1)
    : reply;
}

const renewed = new Set<string>();

/** Reading a vault renews it, so a former key goes on working for as long as the present one is in use. */
function renew(keys: readonly string[]): void {
  for (const key of keys) {
    if (!renewed.has(key)) void postJson('device/vault/read', { id: idOf(key) });
    renewed.add(key);
  }
}

async function exchange(): Promise<Reply> {
  const key = recoveryKey();
  if (!key) return { ok: true };
  const opened = await open(key);
  if (!opened.ok) return opened;
  // Another tab has joined another vault meanwhile.
  if (recoveryKey() !== key) return exchange();
  const merged = absorb(opened);
  renew(merged.formerKeys);
  if (JSON.stringify(merged) === JSON.stringify(opened.vault)) return { ok: true };
  return write(opened, sealVault(opened.key, merged));
}

let running: Promise<unknown> = Promise.resolve();
let waiting: Promise<Reply> | null = null;

/** Brings this browser and the vault into step. Calls made during one exchange share the next. */
export function sync(): Promise<Reply> {
  const start = (): Promise<Reply> => {
    waiting = null;
    return untilUncontested(exchange);
  };
  waiting ??= running.then(start, start);
  running = waiting;
  return waiting;
}

/** The new vault is filled before the old one points to it, so a failure at any step loses nothing and can be tried again. */
async function moveTo(key: string): Promise<Reply> {
  const target = await open(key);
  if (!target.ok) return target;
  if (!target.vault) return UNKNOWN_KEY;
  const ownKey = recoveryKey();
  const former = ownKey ? await open(ownKey) : null;
  if (former && !former.ok) return former;
  const left = former?.vault && former.key !== target.key ? former : null;
  const formerKeys = left ? [left.key, ...absorb(left).formerKeys] : [];
  // The newcomer takes the person's name, unless they never chose one.
  const newcomer = (): Vault => ({ ...ownCopy(), namedAt: Math.min(namedAt(), 1), formerKeys });
  const filled = await write(target, sealVault(target.key, merge(newcomer(), target.vault)));
  const moved = filled.ok && left ? await write(left, seal(left.key, { movedTo: target.key })) : filled;
  if (moved.ok) absorb(target, newcomer());
  return moved;
}

/** Makes this browser one of the devices that share the vault with this key. It brings along all that it has. */
export function joinVault(key: string): Promise<Reply> {
  return untilUncontested(() => moveTo(key));
}
