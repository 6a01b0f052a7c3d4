import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGame } from './catalog.ts';
import { decodeText } from './decode-text.ts';
import { isRoomEvent, isStart } from './room/events.ts';
import { parseSavedGame, readRecord, writeSavedGame } from './saved-game.ts';
import { playOut } from './testing/bot-game.ts';

const logged = playOut('darts', 2, 1).entries.flatMap((entry) => entry.events);
const good = writeSavedGame(
  findGame('darts'),
  logged.find(isStart),
  logged.filter((event) => !isRoomEvent(event)),
  0,
).replace('Ann', 'Zoë');
const json = JSON.parse(good);
const edited = (change) => JSON.stringify({ ...json, ...change });

function open(text) {
  const file = parseSavedGame(text);
  return file.ok ? readRecord(file.value, findGame(file.value.game)) : file;
}

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${good}`)],
  ['UTF-16', Buffer.from(`\ufeff${good}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(good, 'utf16le').swap16()],
  ['Latin-1', Buffer.from(good, 'latin1')],
  ['indented with CRLF', Buffer.from(JSON.stringify(json, null, 2).replaceAll('\n', '\r\n'))],
])('a file saved as %s opens the same', (_form, bytes) => {
  expect(open(good).ok).toBe(true);
  expect(open(decodeText(bytes))).toEqual(open(good));
});

test.each([
  ['', /empty/],
  ['hello', /not a Taproom/],
  ['{"format":"other"}', /not a Taproom/],
  [good.slice(0, 500), /cut short/],
  [edited({ version: 2 }), /newer version/],
  [edited({ rules: 999 }), /newer version/],
  [edited({ game: 'skittles' }), /newer version/],
  [edited({ players: [] }), /1 to 8 players/],
  [edited({ events: json.events.slice(0, -1) }), /stops before/],
  [edited({ events: [...json.events, json.events.at(-1)] }), /Event \d+/],
  [edited({ events: [{ type: 'dart', seat: 'x' }] }), /events\.0\.seat/],
])('bad file %# is refused by its cause', (text, cause) => {
  expect(open(text)).toMatchObject({ ok: false, error: { code: 'invalid', message: expect.stringMatching(cause) } });
});

test('no value in any field makes the reader throw', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(json)), fc.jsonValue(), (field, value) => {
      expect(open(edited({ [field]: value }))).toHaveProperty('ok');
    }),
    { seed: 1, numRuns: 300 },
  );
});
