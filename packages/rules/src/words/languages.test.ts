import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { check } from '../check.ts';
import { seededRandom } from '../random.ts';
import { stateAfter } from '../record.ts';
import {
  compileLexicon,
  decodeWords,
  EMPTY_BOARD,
  findPlays,
  LANGUAGES,
  leaveValue,
  parseWordList,
  readGcg,
  readLexicon,
  readPlay,
  readPosition,
  readRack,
  sortTiles,
  tileSet,
  toBrackets,
  turnsOf,
  words,
} from './index.ts';

const [es, fr, de, pl] = ['es', 'fr', 'de', 'pl'].map((language) => tileSet(language));
const players = ['Ana', 'Bo'].map((name) => ({ name, bot: null, options: {} }));
const contextFor = (seed) => ({
  now: 0,
  random: seededRandom(seed),
  attended: [],
  automated: [],
  resources: defaultLexicon('es'),
});
const setUp = (options) => words.setup(parse(words.optionsSchema, options), players);

function dealt(rack, language = 'es') {
  const begin = { type: 'begin', seat: 0, drawn: [], lexicon: '' };
  return [begin, { type: 'draw', seat: 0, tiles: rack }].reduce(words.evolve, setUp({ language }));
}

const decide = (state, move) => words.decide(state, 0, parse(words.moveSchema, move), contextFor(1));
const play = (rack, word) => decide(dealt(rack), { type: 'play', at: '8H', word });

test.each(LANGUAGES)('the %s set is in alphabetical order, with a lower case for every blank', (language) => {
  const set = tileSet(language);
  expect(sortTiles([...set.tiles].reverse().join(''))).toBe(set.tiles);
  expect(
    [...set.letters].filter((letter) => letter.toLowerCase() === letter || !set.has(letter.toLowerCase())),
  ).toEqual([]);
});

test.each(LANGUAGES)('the %s leaves prize a blank, and a mixed rack over a row of Is', (language) => {
  const [blank, mixed, same] = ['?', 'AER', 'III'].map((leave) => leaveValue(tileSet(language), leave));
  expect([blank > 15, mixed > same + 10]).toEqual([true, true]);
});

test('an English game says nothing of its language, and an unknown one is named', () => {
  expect(setUp({}).options).toStrictEqual({ order: 'draw', challenges: 'off', minutes: null, hints: false });
  expect(check(words.optionsSchema, { language: 'it' }, 'options').error.message).toBe(
    'options.language: Words has no language "it". Choose one of en, es, fr, de, nl, pl.',
  );
});

describe('a Spanish move', () => {
  test.each(['[CH]U[RR]O', 'CHURRO', 'CHU[RR]O'])('may be written %s, and is recorded in brackets', (word) => {
    const [event] = play('A[CH]EO[RR]SU', word).value;
    expect(event).toEqual({ type: 'play', seat: 0, at: '8H', word: '[CH]U[RR]O', score: 30 });
    const state = words.evolve(dealt('A[CH]EO[RR]SU'), event);
    expect([state.board.replaceAll('.', ''), state.players[0].rack]).toEqual(['[CH]U[RR]O', 'AES']);
  });

  test('may ask for a word without its brackets', () => {
    expect(decide(dealt('A'), { type: 'appeal', words: ['CHÑÓ'] }).value[0].words).toEqual(['[CH]ÑO']);
  });

  test('can use a blank for two letters', () => {
    expect(play('?AEO[RR]SU', '[ch]U[RR]O').value[0]).toMatchObject({ word: '[ch]U[RR]O', score: 20 });
  });

  test.each([
    ['ACEHOSU', 'OCHO', 'Your rack is short of CH, O.'],
    ['ACEHOSU', 'ECHO', "CH is one tile, and can't be spelt with two."],
    ['?AEHOSU', 'kAS', 'The Spanish set has no K tile.'],
    ['A[CH]EOÑSU', 'Ñ[CH]', 'ÑCH is not in the Spanish list.'],
  ])('from %s, %s is refused', (rack, word, message) => {
    expect(play(rack, word).error.message).toBe(message);
  });

  test('exchanges C and H as two tiles and [CH] as one, and others see one', () => {
    const exchange = (tiles) => decide(dealt('AC[CH]HOSU'), { type: 'exchange', tiles }).value[0];
    expect(['CH', '[CH]'].map((tiles) => words.redact(exchange(tiles), []).tiles)).toEqual(['__', '_']);
  });
});

test('English has no Ñ and no CH', () => {
  const refusal = (word) => decide(dealt('??AEINO', 'en'), { type: 'play', at: '8H', word }).error.message;
  expect(['AñO', 'O[ch]O'].map(refusal)).toEqual(['The English set has no Ñ tile.', 'The English set has no CH tile.']);
});

test('a whole Spanish game is valid as stored, looks the same folded or viewed, and survives GCG', () => {
  const context = contextFor(3);
  const start = setUp({ language: 'es' });
  let [state, seen, events] = [start, start, []];
  let decision = words.open(state, context);
  while (decision) {
    for (const event of decision.value) {
      expect(words.admits(state, parse(words.eventSchema, event))).toBe(true);
      [state, seen, events] = [
        words.evolve(state, event),
        words.evolve(seen, words.redact(event, [1])),
        [...events, event],
      ];
      expect(seen).toEqual(words.view(state, [1]));
    }
    const { turn } = state;
    const move =
      turn !== null && words.bot.choose(words.view(state, [turn]), turn, 'club', context.random, context.resources);
    decision = move && words.decide(state, turn, parse(words.moveSchema, move), context);
  }
  const record = { game: 'words', options: state.options, players, events };
  expect(state.board).toMatch(/\[CH\]/);
  expect(JSON.stringify([state, events, words.result(state)])).not.toMatch(/[ƇȽɌ]/i);
  expect(turnsOf(record).every(({ isRackWhole, board }) => isRackWhole && board.length === 225)).toBe(true);

  const gcg = words.notation.write(record);
  expect(gcg).toContain('#tile-distribution spanish');
  for (const text of [gcg, gcg.replace(/#tile-distribution.*/, '')]) {
    const imported = readGcg(text).value;
    const reread = stateAfter(words, imported.record);
    expect([imported.warnings, reread.board, words.standing(reread).scores]).toEqual([
      [],
      state.board,
      words.standing(state).scores,
    ]);
  }
});

test.each([
  ['#tile-distribution French', 'fr', 24],
  ['#lexicon OSPS49', 'pl', 8],
  ['#lexicon CSW21', undefined, 14],
  ['#lexicon ODS8', 'fr', 24],
  ['#lexicon ods8.txt', undefined, 14],
])('a GCG file with %s is scored with those tiles', (pragma, language, score) => {
  const { state } = readGcg(`${pragma}\n>ann: AKA 8H AKA +${score} ${score}`).value;
  expect([state.options.language, state.players[0].score]).toEqual([language, score]);
});

describe('typed text', () => {
  const shown = (result, part = (value) => value) =>
    result.ok ? toBrackets(part(result.value)) : result.error.message;

  test.each([
    [es, 'churro', '[CH]U[RR]O'],
    [es, '[ch]U[RR]O', '[ch]U[RR]O'],
    [es, 'An\u0303eJÓ', 'AñeJO'],
    [es, 'KILO', '"KILO" has "K" in it. The Spanish set has no K tile.'],
    [fr, 'Œuvré', 'OEUVRE'],
    [fr, 'ÉTé', 'ETe'],
    [de, 'GRÜßE', 'GRÜSSE'],
    [pl, 'żółć', 'ŻÓŁĆ'],
  ])('%#: a word', (set, typed, expected) => {
    expect(shown(readPlay(set, `8H ${typed}`), ({ word }) => word)).toBe(expected);
  });

  test.each([
    [es, 'chll[ch][ll]ñ', 'CHLL[CH][LL]Ñ'],
    [es, 'AW', '"W" is not a tile in the Spanish set. Use its letters, and ? for a blank.'],
    [fr, 'éç?', 'EC?'],
    [fr, 'A[CH]', '"[CH]" is not a tile in the French set. Use its letters, and ? for a blank.'],
    [de, 'äß', 'ÄSS'],
  ])('%#: a rack', (set, typed, expected) => {
    expect(shown(readRack(set, typed))).toBe(expected);
  });

  test.each([
    ['', '[CH]', 'ñ'],
    [' ', '[CH]', 'ñ'],
    [' ', 'CH', 'ñ'],
    [';', 'Ch', 'n\u0303'],
  ])('a grid with "%s" between squares has %s on one', (separator, ...tiles) => {
    const rows = Array.from({ length: 15 }, () => Array(15).fill('.'));
    rows[7].splice(7, 3, tiles[0], 'A', tiles[1]);
    const read = readPosition(es, rows.map((row) => row.join(separator)).join('\n'));
    expect(shown(read, ({ board }) => board.slice(111, 116))).toBe('.[CH]Añ.');
  });
});

describe("a host's list", () => {
  const lines = (...words) =>
    Uint8Array.from(words.flatMap((word) => [...word].map((letter) => letter.charCodeAt(0)).concat(10)));

  test.each([
    ['Windows-1250', pl, lines('\xbf\xf3\xb3\xe6', 'g\xea\x9c', 'w\xb9s'), ['ŻÓŁĆ', 'GĘŚ', 'WĄS']],
    ['ISO 8859-2', pl, lines('\xbf\xf3\xb3\xe6', 'g\xea\xb6', 'w\xb1s'), ['ŻÓŁĆ', 'GĘŚ', 'WĄS']],
    ['Windows-1252', fr, lines('c\x9cur', '\xe9t\xe9'), ['COEUR', 'ETE']],
    ['ISO 8859-15', fr, lines('c\xbdur', '\xe9t\xe9'), ['COEUR', 'ETE']],
    ['Latin-1', de, lines('gr\xfc\xdfe', '\xd6l'), ['GRÜSSE', 'ÖL']],
    ['Mac Roman', es, lines('a\x96o', 'caf\x8e'), ['AÑO', 'CAFE']],
    ['UTF-16', pl, Buffer.from('żółć\nwąs', 'utf16le'), ['ŻÓŁĆ', 'WĄS']],
    ['UTF-8, decomposed', es, Buffer.from('año\npingüino\nkilo'.normalize('NFD')), ['AÑO', 'PINGUINO']],
  ])('is read from %s', (_, set, bytes, expected) => {
    expect(parseWordList(set, decodeWords(set, bytes)).value).toEqual(expected);
  });

  test('counts tiles and not letters', () => {
    const lexicon = readLexicon(compileLexicon(es, 'few', ['ch', 'achicharraderillos'], []));
    expect(findPlays(lexicon, EMPTY_BOARD, readRack(es, 'CH[CH]').value).count).toBe(0);
    expect(lexicon.has(es.tilesFor('ACHICHARRADERILLOS'))).toBe(true);
  });
});
