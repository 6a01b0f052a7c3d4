import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { resultsCsv } from './csv.ts';

const page = { regulars: [{ id: 'r1', name: 'Ann', colour: 0 }], figures: { words: 'Points a turn' } };
const against = (name) => ({
  id: 'abc',
  game: 'words',
  finishedAt: Date.UTC(2026, 2, 4, 20, 5, 9),
  season: 2,
  places: [
    { regular: 'r1', name: 'Lucky Stag', place: 1, score: 312 },
    { regular: null, name, place: 2, score: -7 },
  ],
  winners: [0],
  figures: [24.3333, null],
});
const csv = (name) => resultsCsv([against(name)], page, 'https://pub.example');
const nameCell = (name) => Papa.parse(csv(name), { header: true }).data[1].Name;

test('is marked as UTF-8, with a row for each player, present names, and numbers left as numbers', () => {
  expect(csv('Robo').split('\r\n')).toEqual([
    '\ufeffFinished (UTC),Season,Game,Name,Regular,Place,Won,Score,Figure,Value,Replay',
    '2026-03-04 20:05:09,2,Words,Ann,r1,1,1,312,Points a turn,24.33,https://pub.example/g/abc',
    '2026-03-04 20:05:09,2,Words,Robo,bot,2,0,-7,Points a turn,,https://pub.example/g/abc',
  ]);
});

test.each(['李雷', 'عبد الرحمن', '🎯 Zoë', 'Smith, "Bo"', 'Mary-Jane', 'a;b'])('keeps the name %s whole', (name) => {
  expect(nameCell(name)).toBe(name);
});

test.each(['=1+1', '+44', '-Bo-', '@SUM(A1)', '＝1+1', '\u200b=1+1', '"=1+1'])('makes text of %s', (name) => {
  expect(nameCell(name)).toBe(`'${name}`);
});

test('has no formula for a spreadsheet that splits at semicolons', () => {
  expect(nameCell('a;=1+1; @b')).toBe("a;'=1+1;' @b");
});
