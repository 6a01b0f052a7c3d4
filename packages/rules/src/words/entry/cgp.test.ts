import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../random.ts';
import { EMPTY_BOARD } from '../board.ts';
import { fromBrackets } from '../digraphs.ts';
import { LANGUAGES } from '../languages.ts';
import { tileSet } from '../tile-set.ts';
import { languageOfPosition, readPosition, writeCgp } from './index.ts';

const rows = (middle) => `15/15/15/15/15/15/15/${middle}/15/15/15/15/15/15/15`;
const boardWith = (word) => `${'.'.repeat(110)}${fromBrackets(word)}`.padEnd(225, '.');
const CGP = `${rows('5PHoTO5')} ACGRAP?/EE -4/20 1 lex CSW21; ld english;`;

test('a position is read with its racks and scores, and written back as it was', () => {
  const { board, game, warnings } = readPosition(tileSet(), CGP).value;
  expect([board, warnings]).toEqual([boardWith('PHoTO'), []]);
  expect(game).toMatchObject({ racks: ['ACGRAP?', 'EE'], scores: [-4, 20], scoreless: 1 });
  expect(writeCgp(tileSet(), board, game)).toBe(CGP);
  expect(writeCgp(tileSet(), EMPTY_BOARD, { racks: [''] })).toBe(`${rows(15)} / 0/0 0 ld english;`);
});

test.each([`\ufeff${CGP}\r\n`, `load cgp ${CGP}`, `"${CGP}"`, CGP.replaceAll(' ', '\n'), rows('5PHoTO5')])(
  'it may come as %j',
  (text) => expect(readPosition(tileSet(), text).value.board).toBe(boardWith('PHoTO')),
);

test.each(LANGUAGES)('every tile of %s survives, with the language', (language) => {
  const set = tileSet(language);
  const board = shuffled([...(set.letters + set.letters.toLowerCase()).padEnd(225, '.')], seededRandom(1)).join('');
  const racks = [`?${set.letters.slice(2, 8)}`, set.letters.slice(-7)];
  const text = writeCgp(set, board, { racks });
  expect(languageOfPosition(text)).toBe(language);
  expect(readPosition(set, text).value).toMatchObject({ board, game: { racks } });
});

test('a tile of two letters is in brackets, and it or a word list names the language', () => {
  const text = `${rows('5[CH]U[rr]O6')} [LL]Ñ/ 0/0 0`;
  expect(readPosition(tileSet('es'), text).value.board).toBe(boardWith('[CH]U[rr]O'));
  expect([text, `${rows(15)} / 0/0 0 lex FRA24;`, rows(15)].map(languageOfPosition)).toEqual(['es', 'fr', null]);
  expect(readPosition(tileSet(), text).error.message).toBe('This position is in Spanish, not English.');
});

test.each([
  [CGP.slice(3), /has 14 rows/],
  [CGP.replace('TO5', 'TO6'), /Row 8 .* 16 squares/],
  [CGP.replace('PHoTO', 'PHÑTO'), /Row 8 .* no Ñ tile/],
  [CGP.replace('/EE', '/EEEEEEEE'), /at most 7 tiles/],
  [CGP.replace('-4/20', 'lots'), /"lots" is not the scores/],
  [CGP.replace(' 1 ', ' '), /"lex" is not a count/],
  [`${CGP}\n${CGP}`, /more than one/],
])('%s is refused with its cause', (text, cause) => {
  expect(readPosition(tileSet(), text).error.message).toMatch(cause);
});

test('other rules draw a warning', () => {
  expect(readPosition(tileSet(), `${CGP} bb 35;`).value.warnings).toEqual([expect.stringContaining('"bb 35"')]);
});
