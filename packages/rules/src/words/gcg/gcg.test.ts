import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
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
    'later lines of a note that look like something else',
    GAME.replace(
      '>Bo',
      '#note they said\n>Zoë: nice\n> Cy: agreed\n#player1 was lucky\n#lexicon trouble\n#- more\n>Bo',
    ),
  ],
  ['a description that runs on', GAME.replace('>Zoë', '#description Friday\nat the club\n>Zoë')],
  [
    'cross-words and odd signs',
    GAME.replace('+22 22', '+22 22 PHOTO').replace('(time) -10', '(time) +-10').replace('-14 0', '+0 0'),
  ],
])('%s change nothing in the game', (_form, text) => {
  const { value } = readGcg(text);
  expect({ ...value, record: { ...value.record, notes: undefined } }).toEqual(readGcg(GAME).value);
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

test.each([
  ['a move without its >', GAME.replace('>Zoë: AEGINRZ - ', 'Zoë: AEGINRZ - '), 10, /left out/],
  [
    'a mistyped move in a note',
    GAME.replace('>Zoë: AEGINRZ - +0', '#note hm\n>Zoë: AEGINRZ - +O'),
    11,
    /part of a note/,
  ],
  ["a stranger's move in a note", GAME.replace('>Bo', '#note or\n>Cy: AT 9H AT +8 8\n>Bo'), 6, /part of a note/],
  ['a blank that is not on the rack', GAME.replace('?AEGNRZ', 'AEGNRSZ'), 7, /AEGNRSZ is short of \?/],
  ['a rack that is too long', `${GAME}#rack1 ABCDEFGH`, 14, /not a player's rack/],
  ['a last rack that is not known', GAME.replace(/>Bo_Li: AEIRSTU \(AE.*/s, ''), 11, /all of Bo_Li's last tiles/],
])('%s warns at its line', (_form, text, line, message) => {
  expect(readGcg(text).value.warnings).toEqual([{ line, message: expect.stringMatching(message) }]);
});

test("Quackle's stand-ins for a rack are no rack", () => {
  for (const rack of ['_', 'UNKNOWN'])
    expect(readGcg(GAME.replace('AEGINRZ (ch', `${rack} (ch`))).toEqual(readGcg(GAME.replace('AEGINRZ (ch', '(ch')));
});

describe('what GCG has no line for', () => {
  const NOTED = `#character-encoding UTF-8
#player1 Ann Ann
#player2 Bo Bo
#player3 Cy Cy
>Ann: EHOOPTZ 8H PHOTO +22 22
#note Cy challenged, and the play stands.
>Bo: AEIQRUV H7 A.Q +14 14
>Bo: AEIQRUV -- -14 0
#note Ann made the challenge.
>Cy: DEILNOR - +0 0
#note Cy lost the turn to a failed challenge.
>Ann: AEGINRZ - +0 22
#note Ann ran out of time.
#note Bo resigned.
#note Ann resigned.
>Ann: AEGINRZ (time) -10 12
#rack1 AEGINRZ
#rack2 AEIQRUV
#rack3 DEILNOR
`;

  test('is written in notes, and read back', () => {
    const { record, state, warnings } = readGcg(NOTED).value;
    expect(state.sheet.filter(({ type }) => type !== 'play')).toMatchObject([
      { type: 'uphold', seat: 0, challenger: 2 },
      { type: 'withdraw', seat: 1, challenger: 0 },
      { type: 'pass', seat: 2, cause: 'challenge' },
      { type: 'pass', seat: 0, cause: 'timeout' },
      { type: 'resign', seat: 1 },
      { type: 'resign', seat: 0 },
      { type: 'adjust', cause: 'time' },
    ]);
    expect([state.winners, warnings, writeGcg(record)]).toEqual([[2], [], NOTED]);
  });

  test('a resignation may still be a #resigned line', () => {
    expect(readGcg(NOTED.replace(/#note (\w+) resigned\./g, '#resigned $1'))).toEqual(readGcg(NOTED));
  });

  test("a pass after a play is a lost turn if an annotator's note speaks of a challenge", () => {
    const causeWith = (note) =>
      readGcg(`>a: 8H PHOTO +22 22\n>b: AEIQRUV - +0 0\n#note ${note}`).value.state.sheet[1].cause;
    expect([causeWith('A rash challenge'), causeWith('Nothing fits')]).toEqual(['challenge', null]);
  });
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
