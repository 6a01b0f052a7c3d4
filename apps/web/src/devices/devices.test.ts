import { MAX_KEEPSAKE_LENGTH, MAX_VAULT_LENGTH } from '@taproom/protocol';
import { beforeEach, expect, test, vi } from 'vitest';
import { chooseName, deviceName, deviceToken } from '../device/identity.ts';
import { writeKeepsake } from '../device/keepsake.ts';
import { keepVisits, rememberRoom, visits, visitTo } from '../device/visits.ts';
import { timeLeft } from '../home/wording.ts';
import { formatCode, linkPath, newCode, parseCode } from './codes.ts';
import { restore } from './restore.ts';
import { seal, unseal } from './sealing.ts';
import { merge, sealVault } from './vault.ts';

const [A, B] = ['a'.repeat(24), 'b'.repeat(24)];
const visit = (code, token, stake, at = 0) => ({ code, token, stake, at });
const vault = (token, fields = {}) => ({
  token,
  tokens: [],
  name: 'Ann',
  namedAt: 0,
  visits: [],
  games: [],
  formerKeys: [],
  ...fields,
});
const many = (count, stake) => Array.from({ length: count }, (_, n) => visit(`${1e8 + n}`, n % 2 ? A : B, stake, n));

function wipe() {
  const items = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
}
beforeEach(wipe);

test('200 rooms are remembered, and a watched one never displaces a game', () => {
  keepVisits(many(199, 'playing'));
  rememberRoom('WATCHED22', 'watched');
  rememberRoom('PLAYING22', 'playing');
  rememberRoom('WATCHED33', 'watched');
  expect(visits().map(({ stake }) => stake)).toEqual(Array(200).fill('playing'));
});

test('the cookie brings back the name and 200 rooms, in order and each with its token', () => {
  chooseName('Zoë & 李; 100% 🎯');
  keepVisits(many(200, 'playing'));
  const state = () => [deviceToken(), deviceName(), visits().map(({ at, ...rest }) => rest)];
  const [before, keepsake] = [state(), writeKeepsake()];
  expect(keepsake.length).toBeLessThanOrEqual(MAX_KEEPSAKE_LENGTH);
  wipe();
  restore(keepsake);
  expect(state()).toEqual(before);
});

test('a damaged cookie gives what it can', () => {
  restore(`tokens=${A}&rooms=GOOD22222-30.BAD222222-99.`);
  expect([deviceToken(), visits().length, visitTo('GOOD22222').stake]).toEqual([A, 1, 'playing']);
});

test.each([
  ['playing', 'playing', B],
  ['playing', 'watched', B],
  ['watched', 'member', A],
])('in a room where this browser is %s and the other %s, it uses %s', (own, shared, token) => {
  const merged = merge(vault(B, { visits: [visit('X', B, own, 2)] }), vault(A, { visits: [visit('X', A, shared, 1)] }));
  expect(merged).toMatchObject({ token: A, tokens: [B], visits: [{ token }] });
});

test('the name chosen last wins, and an unused token is not kept', () => {
  expect(merge(vault(B, { name: 'Annie', namedAt: 9 }), vault(A))).toMatchObject({ name: 'Annie', tokens: [] });
  expect(merge(vault(B, { name: 'Annie' }), vault(A, { namedAt: 9 })).name).toBe('Ann');
});

test('a vault that is too large loses its oldest games and no room', () => {
  const games = Array.from({ length: 1000 }, (_, n) => ({ id: `${n}`, players: Array(8).fill('名'.repeat(32)) }));
  const sealed = sealVault('key', vault(A, { games, visits: many(200, 'member') }));
  expect(sealed.length).toBeLessThanOrEqual(MAX_VAULT_LENGTH);
  const opened = unseal('key', sealed);
  expect([opened.visits.length, opened.games[0].id]).toEqual([200, '0']);
});

test('sealed text opens only whole, and with its secret', () => {
  const sealed = seal('key', 'Zoë');
  expect([unseal('key', sealed), unseal('other', sealed), unseal('key', sealed.slice(4))]).toEqual(['Zoë', null, null]);
});

test('a code is read as people type and paste it', () => {
  const code = newCode('link');
  for (const typed of [` ${formatCode(code).toLowerCase()}\n`, `Here: https://pub.test${linkPath(code)}.`]) {
    expect(parseCode('link', typed)).toBe(code);
  }
  expect(parseCode('link', '\uFEFFoOiI–lLａｂ\u00A02345 6789')).toBe('001111AB23456789');
  expect([parseCode('key', code), parseCode('link', newCode('key')), parseCode('link', '')]).toEqual([
    null,
    null,
    null,
  ]);
});

test.each([
  [14 * 86_400, '14 days left'],
  [2 * 86_400 - 1, '47 hours left'],
  [7199, '119 min left'],
  [119, 'under 2 min left'],
  [0, 'time is up'],
])('%i s reads "%s"', (seconds, words) => expect(timeLeft(seconds * 1000)).toBe(words));
