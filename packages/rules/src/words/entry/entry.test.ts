import { describe, expect, test } from 'vitest';
import { EMPTY_BOARD } from '../board.ts';
import { tileSet } from '../tile-set.ts';
import { appraise, positionWarnings, readPlay, readPosition, readRack } from './index.ts';

const ROWS = Array.from(
  { length: 15 },
  (_, row) => ({ 6: '.......D.......', 7: '.....PHOTO.....', 8: '.......g.......' })[row] ?? '.'.repeat(15),
);
const BOARD = ROWS.join('');
const COLUMNS = [...'ABCDEFGHIJKLMNO'];
const grid = (write) => ROWS.map((row, index) => write([...row], index + 1)).join('\n');
const blankFor = (mark) => (cell) => (cell === '.' ? mark : cell);
const faultOf = (result) => result.error?.message;

describe('a typed play', () => {
  test.each([
    ['8H PHOTO', '8H', 'PHOTO'],
    [' 8h photo ', '8H', 'PHOTO'],
    ['h8 Photo', 'H8', 'PHOTO'],
    ['8H PHoTO', '8H', 'PHoTO'],
    ['A1 across PHOTO', '1A', 'PHOTO'],
    ['1A vertical PHOTO', 'A1', 'PHOTO'],
    ['PHOTO at A1, Horizontal', '1A', 'PHOTO'],
    ['A1 A5 PHOTO', 'A1', 'PHOTO'],
    ['A1–E1: PHOTO', '1A', 'PHOTO'],
    ['a1 to a2 to', 'A1', 'TO'],
    ['8H DOWN', '8H', 'DOWN'],
    ['H8 DOWN across', '8H', 'DOWN'],
    ['H,8,across,PHOTO', '8H', 'PHOTO'],
    ['3. Ann: 08H PHOTO +22', '8H', 'PHOTO'],
    ['Player 2: H08 PHOTO', 'H8', 'PHOTO'],
    ["Mary-Jo O'Neil: 8 H PHOTO", '8H', 'PHOTO'],
    ['8F (photo)GRAPH (66)', '8F', 'PHOTOGRAPH'],
    ['8F …..GRAPH', '8F', '.....GRAPH'],
  ])('%s', (text, at, word) => expect(readPlay(tileSet(), text).value).toEqual({ at, word }));

  test.each([
    ['16A PHOTO', '16A is off the board'],
    ['A1 P1 PHOTO', 'P1 is off the board'],
    ['A1 A6 PHOTO', 'A1 to A6 is 6 squares, but PHOTO has 5 letters'],
    ['A1 B5 PHOTO', 'not in one row or one column'],
    ['A5 A1 PHOTO', 'runs backwards'],
    ['A1 A5 across PHOTO', 'runs down, not across'],
    ['PHOTO', 'names no square'],
    ['PHOTO,H8,sideways', '"sideways" is not a direction'],
    ['h8 acros photo', '"acros" is not a direction'],
    ['H8 PHOTO DWN', '"DWN" is not a direction'],
    ['Ann 8H PHOTO', 'more than one word'],
    ['8H', 'has no word'],
    ['8H PH?TO', 'Write a blank as a lower-case letter'],
    ['8H CAFÉ', 'has "É" in it'],
  ])('%s is refused', (text, cause) => expect(faultOf(readPlay(tileSet(), text))).toContain(cause));
});

test('a rack may be spaced and in any case, but not too long', () => {
  for (const text of ['AEINST?', 'a e i n s t _', 'Aeinst*', 'A,E,I,N,S,T,?'])
    expect(readRack(tileSet(), text).value).toBe('AEINST?');
  expect(faultOf(readRack(tileSet(), 'ABCDEFGH'))).toContain('this one has 8');
  expect(faultOf(readRack(tileSet(), 'AB3'))).toContain('"3" is not a tile');
  expect(faultOf(readRack(tileSet(), 'A???'))).toContain('only 2 blanks');
});

describe('a board', () => {
  test.each(
    Object.entries({
      plain: ROWS.join('\n'),
      'from Windows': `\uFEFFMy game on Friday\r\n\r\n${ROWS.join('\r\n\r\n')}\r\n`,
      'under a long title': `Wednesdaynight\n${'='.repeat(15)}\n${ROWS.join('\n')}`,
      'on one line': ROWS.join('/'),
      'as JSON': JSON.stringify(ROWS, null, 2),
      autocorrected: ROWS.join('\n').replaceAll('...', '…'),
      'with spaces for squares': ROWS.join('\n').replaceAll('.', ' '),
      'with zeros': ROWS.join('\n').replaceAll('.', '0'),
      'with dashes': ROWS.join('\n').replaceAll('.', '-'),
      labelled: `   ${COLUMNS.join(' ')}\n${grid((cells, row) => `${row} ${cells.map(blankFor('_')).join(' ')} ${row}`)}`,
      'labelled by letter': grid((cells, row) => `${COLUMNS[row - 1]} ${cells.join(' ')}`),
      'as CSV': grid((cells) => cells.map(blankFor('')).join(',')),
      'as labelled CSV': `;${COLUMNS.join(';')}\n${grid((cells, row) => [row, ...cells.map(blankFor(''))].map((cell) => `"${cell}"`).join(';'))}`,
      'from a spreadsheet': grid((cells) => cells.map(blankFor('')).join('\t')),
      'as Markdown': `| |${COLUMNS.join('|')}|\n${'|---'.repeat(16)}|\n${grid((cells, row) => `| ${row} | ${cells.map(blankFor(' ')).join(' | ')} |`)}`,
      framed: `   ${'-'.repeat(30)}\n${grid((cells, row) => `${row}|${cells.map(blankFor(row % 2 ? ' ' : "'")).join(' ')} |`)}`,
      'with text beside it': `   ${COLUMNS.join(' ')}    Ann 14\n${grid((cells, row) => `${row} ${cells.join(' ')}    Turn ${row}: 8F PHOTO`)}`,
      'with text on both sides': grid((cells, row) => `move ${row}, Ann   ${cells.join('')} AABCDEEFGHIIJKL`),
      'in a padded frame': `┌${'─'.repeat(31)}┐ Ann 14\n${grid((cells) => `│ ${cells.map(blankFor(' ')).join(' ')} │ a, b`)}\n└${'─'.repeat(31)}┘ Bo 3`,
      'in ruled cells': grid(
        (cells, row) => `   ${'+---'.repeat(15)}+  Ann 14\n${row} | ${cells.map(blankFor(' ')).join(' | ')} |  Bo 3`,
      ),
      'in a frame of hashes': `${'#'.repeat(17)}\n${grid((cells) => `#${cells.join('')}#`)}\n${'#'.repeat(17)}`,
      'quoted in a mail': grid((cells) => `> > ${cells.join(' ')}`),
      'in terminal colours': grid((cells) => cells.map((cell) => `\u001b[1;31m${cell}\u001b[0m`).join(' ')),
      'with turns that place no tiles':
        'Ann: 8F PHOTO\nBo: pass\nCy passes\nPlayer 4: exchange 3\nAnn: -QU\nBo: H7 DOg',
      'with other columns': `Friday,,\n${COLUMNS.toReversed()},row,note\n${grid((cells, row) => `${cells.toReversed().map(blankFor(''))},${row},checked`)}\n${','.repeat(16)}`,
      'as a table of plays': 'Player;Word;Square;Note\nAnn;PHOTO;8F;nice one\n;;;\nBo;DOg;H7;',
      'as a table with quoted notes': 'word,note,square\nPHOTO,"nice, Ann",8F\nDOg,"",H7',
      'as a list': 'Friday game\n\n8f photo 14\npass\nH7 DOg # a blank',
      'as a list out of order': '8F ..OTO\nH7 DOg\n8F PHO\n8F PH',
      'as GCG': '#player1 a Ann\n#player2 b Bo\n>a: HOOPT 8F PHOTO +20 20\n>b: D? H7 D.g +3 3',
    }),
  )('%s', (_, text) => expect(readPosition(tileSet(), text)).toMatchObject({ value: { board: BOARD } }));

  test('holds no blanks if it is all in lower case', () => {
    expect(readPosition(tileSet(), ROWS.join('\n').toLowerCase()).value.board).toBe(BOARD.toUpperCase());
  });

  test('has a blank where either crossing word marks one', () => {
    const plays = ['8F PHOTO', 'H7 DoG'];
    for (const list of [plays, plays.toReversed()])
      expect(readPosition(tileSet(), list.join('\n')).value.board[112]).toBe('o');
  });

  test.each([
    [ROWS.slice(1).join('\n'), 'has 14 rows'],
    [[...ROWS, ROWS[0]].join('\n'), 'has 16 rows'],
    [ROWS.with(7, '....PHOTO.....').join('\n'), 'Line 8 has 14 squares'],
    [ROWS.with(7, '.....PH%TO.....').join('\n'), 'Line 8: "%" is neither'],
    [ROWS.with(7, 'PHOTO').join('\n'), 'Line 8: "PHOTO" is not a row'],
    [grid((cells) => ['', ...cells.map(blankFor(''))].join(',')), 'Line 1 has 16 squares'],
    ['8F PHOTO\nF8 CAT', 'Line 2: CAT clashes with the P on F8'],
    ['8L PHOTO', "Line 1: PHOTO doesn't fit"],
    ['8F PHOTO\nGRAPH', 'Line 2: "GRAPH" names no square'],
    ['word,square,direction\nPHOT0,H8,across\nDOG,H7,down', 'Line 2: "PHOT0" has "0" in it'],
    ['PHOT0,H8,across\nDOG,H7,down', 'Line 1: "PHOT0" has "0" in it'],
    ['word,square,direction\nPHOTO,,across\nDOG,H7,down', 'Line 2: "PHOTO across" names no square'],
    ['direction,word,square\nsouth,photo,H8', 'Line 2: "south" is not a direction'],
    [grid((cells, row) => `${cells.slice(row === 8 ? 1 : 0).join(' ')}    Ann has 14`), 'Line 8 has 14 squares'],
    ['word,square,direction\n,H8,across', 'Line 2: "H8" has no word'],
    ['Dear diary', 'is not a play'],
  ])('is refused with its cause: %#', (text, cause) => expect(faultOf(readPosition(tileSet(), text))).toContain(cause));

  test('warns of a table that has only its heading', () => {
    expect(readPosition(tileSet(), 'word,square\n').value.warnings).toEqual([
      'No line of it puts a tile on the board.',
    ]);
  });

  test('draws warnings for unknown words and surplus tiles', () => {
    const list = { name: 'our list', has: (word) => word === 'PHOTO' };
    expect(positionWarnings(tileSet(), BOARD, '??', list)).toEqual([
      'DOG at H7 is not in our list.',
      'There are 3 blanks here, and the set has 2.',
    ]);
  });
});

test('a word is scored where it does not connect, with its premiums', () => {
  expect(appraise(tileSet(), EMPTY_BOARD, { at: '1A', word: 'PHOTO' }).value).toMatchObject({
    score: 33,
    detached: 'The first play must cover the centre square.',
    premiums: [
      { square: 'A1', letter: 'P', premium: 'triple word' },
      { square: 'D1', letter: 'T', premium: 'double letter' },
    ],
  });
});
