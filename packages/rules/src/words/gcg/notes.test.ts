import { expect, test } from 'vitest';
import { readGcg } from './read.ts';
import { writeGcg } from './write.ts';

const ANNOTATED = `#character-encoding UTF-8
#player1 Ann Ann
#player2 Bo Bo
#title Club night
#description Round 2,
by the window
#note Before the first move.
>Ann: HOOPTZZ 8F PHOTO +20 20
#note Two  spaces, [Ch] and <b>ñ</b>.

A second paragraph.
#- #1 in the list
#- >Bo: AT 9H AT +8 8
#note Another note.
>Bo: AACGHPR - +0 0
#note Lost a challenge here.
#note Bo lost the turn to a failed challenge.
>Ann: ZZ - +0 20
#note The last word.
#rack1 ZZ
#rack2 AACGHPR
`;

const again = (text) => readGcg(writeGcg(readGcg(text).value.record)).value;
const texts = ({ record }) => record.notes.map(({ text }) => text);

test('notes, a title and a description survive import and export, each in its place', () => {
  const read = readGcg(ANNOTATED).value;
  expect(texts(read)[3]).toBe(
    'Two  spaces, [Ch] and <b>ñ</b>.\n\nA second paragraph.\n#1 in the list\n>Bo: AT 9H AT +8 8',
  );
  expect(read.warnings).toEqual([]);
  const sorted = ANNOTATED.replace(/(#note Lost.*\n)(#note Bo.*\n)/, '$2$1');
  expect(writeGcg(read.record)).toBe(sorted);
  expect(writeGcg(again(ANNOTATED).record)).toBe(sorted);
});

test('a note never turns into a move or a resignation when the nicknames change', () => {
  const text = '#player1 a Ann\n#player2 b Bo\n>a: 8F PHOTO +20 20\n#note Bo resigned.\n>Bo: AT 9H AT +8 8\n';
  expect(texts(again(text))).toEqual(['Bo resigned.\n>Bo: AT 9H AT +8 8']);
  expect(again(text).state.sheet).toHaveLength(1);
});

test('what follows one of our own notes is kept, and the fact is written once', () => {
  const read = again('>a: 8F PHOTO +20 20\n>b: AT - +0 0\n#note b resigned.\nHe had a train to catch.');
  expect(texts(read)).toEqual(['He had a train to catch.']);
  expect(read.state.sheet.filter(({ type }) => type === 'resign')).toHaveLength(1);
});
