import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGcg } from './read.ts';
import { writeGcg } from './write.ts';

const GAME = `#character-encoding UTF-8
#player1 Zoë Zoë
#player2 Bo_Li Bo Li
>Zoë: ?HOOPTZ 8H PHOTO +22 22
>Bo_Li: AEIQRUV H7 A.Q +14 14
>Bo_Li: AEIQRUV -- -14 0
>Zoë: ?AEGNRZ 8H .....s +10 32
>Zoë: AEGINRZ (challenge) +5 37
>Bo_Li: AEIQRUV -QV +0 0
>Zoë: AEGINRZ - +0 37
>Zoë: AEGINRZ (AEGINRZ) -17 20
>Bo_Li: AEIRSTU (AEIRSTU) -7 -7
>Bo_Li: AEIRSTU (time) -10 -17
`;

test('every kind of line is read, and written back as it was', () => {
  const { record, state, warnings } = readGcg(GAME).value;
  expect([state.players.map(({ score }) => score), state.winners, warnings]).toEqual([[20, -17], [0], []]);
  expect(writeGcg(record)).toBe(GAME);
});

test.each([
  ['CR line ends', GAME.replaceAll('\n', '\r')],
  ['tabs, indents and blank lines', GAME.replaceAll(' ', '\t').replaceAll('\n', ' \r\n\r\n  ')],
  ['letters played through, and a small column', GAME.replace('8H .....s', '8h PHOTOs')],
  ['notes and unknown pragmas', GAME.replace('>Bo', '#note what a\nstart\n#style bold\n>Bo')],
  [
    'cross-words and odd signs',
    GAME.replace('+22 22', '+22 22 PHOTO').replace('(time) -10', '(time) +-10').replace('-14 0', '+0 0'),
  ],
])('%s change nothing', (_form, text) => {
  expect(readGcg(text)).toEqual(readGcg(GAME));
});

test('a slip warns once, at its line, and the rules keep the score', () => {
  const slipped = GAME.replace('+22 22', '+24 24')
    .replace('+10 32', '+10 34')
    .replace(/ 37/g, ' 39')
    .replace('-17 20', '-17 22');
  const { warnings, state } = readGcg(slipped).value;
  expect([warnings, state.players[0].score]).toEqual([
    [{ line: 4, message: 'PHOTO scores 22, but the file says 24.' }],
    20,
  ]);
});

test.each([
  [GAME.replace('H7 A.Q', 'H7 AXQ'), /Line 5: AXQ clashes/],
  [GAME.replace('+22 22', 'twenty-two'), /Line 4 is not/],
  [GAME.replace('>Zoë', '>Cy'), /Line 4: Its nickname/],
  ['#title nobody', /0 players/],
])('bad file %# is refused by its line', (text, cause) => {
  expect(readGcg(text).error.message).toMatch(cause);
});

test('names that GCG could mistake stay apart, and come back whole', () => {
  const players = ['a b', 'a_b', '>x: #y'].map((name) => ({ name, bot: null, options: {} }));
  expect(readGcg(writeGcg({ game: 'words', options: {}, players, events: [] })).value.record.players).toEqual(players);
});

test('no damage makes the reader throw', () => {
  fc.assert(
    fc.property(
      fc.nat(GAME.length),
      fc.nat(30),
      fc.string({ unit: fc.constantFrom(...'>#:(-+. \n8HQa?)1') }),
      (at, cut, junk) => {
        const read = readGcg(GAME.slice(0, at) + junk + GAME.slice(at + cut));
        expect(read.ok ? writeGcg(read.value.record) : read.error.message).toMatch(/\w/);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
