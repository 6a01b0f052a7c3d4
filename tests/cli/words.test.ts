import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { toBrackets } from '../../packages/rules/src/words/digraphs.ts';
import { solveEndgame } from '../../packages/rules/src/words/solver/index.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { taproomPath } from '../support/server.ts';
import { botsEndgames } from '../support/words-endgames.ts';

const folder = mkdtempSync(join(tmpdir(), 'taproom-words-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

function words(args, wordList = '', others = {}) {
  const env = { ...process.env, WORD_LIST: wordList, ...others };
  return spawnSync(process.execPath, [taproomPath, 'words', ...args.split(' ')], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
}

const json = (args, wordList) => JSON.parse(words(`${args} --json`, wordList).stdout);
const at8F = file('8f.txt', Buffer.from('\uFEFFOur game\r\n8f photo\r\n', 'utf16le'));
const at8D = file('8d.txt', '8D PHOTO');

test('scores a word and each one that it crosses', () => {
  expect(json('score 8h photo')).toMatchObject({ score: 22, words: [{ word: 'PHOTO', score: 22, valid: true }] });
  expect(json(`score --board ${at8D} 8D PHOTOGRAPH`).score).toBe(24);
  expect(json(`score --board ${at8F} G9 across EX`).words).toMatchObject([
    { word: 'EX', score: 10, valid: true },
    { word: 'HE', score: 6, valid: true },
    { word: 'OX', score: 9, valid: true },
  ]);
});

test('finds the top play, and lists all with --top 0', () => {
  expect(json(`solve --board ${at8F} --rack ACGRAPH --top 1`).plays).toMatchObject([
    { at: '8F', word: 'PHOTOGRAPH', score: 66 },
  ]);
  const { count, plays } = json(`solve --board ${at8D} --rack acgraph --top 0`);
  expect(plays).toHaveLength(count);
  expect(plays).toContainEqual(expect.objectContaining({ word: 'CHAP', score: 31 }));
  expect(json(`solve --board ${at8D} --rack ACGRAPH`).plays[0]).toMatchObject({ word: 'CHAP', score: 31 });
});

test("uses a host's own list, and only warns of a word that it lacks", () => {
  const { status, stdout, stderr } = words(`solve --board ${at8F} --rack ZEN`, file('list.txt', 'zone\n'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^2 legal plays\n.*\n\w+ +ZONE/);
  expect(stderr).toContain('warning: PHOTO at 8F is not in');
});

const input = (name) => file(name, readFileSync(new URL(`../fixtures/words-inputs/${name}`, import.meta.url)));

test("reads another program's board, with the scores beside it", () => {
  const { stdout, stderr } = words(`solve --board ${input('board-with-scores-beside.txt')} --rack ACGRAPH --json`);
  expect([JSON.parse(stdout).plays[0], stderr]).toMatchObject([{ at: '8F', word: 'PHOTOGRAPH', score: 66 }, '']);
});

test("takes every word of a spelling checker's list, and says that it adds no endings", () => {
  const { stdout, stderr } = words('score 8H PHOTO --json', input('spellcheck.dic'));
  expect(JSON.parse(stdout).words).toMatchObject([{ word: 'PHOTO', valid: true }]);
  expect(stderr).toMatch(/^warning: WORD_LIST names spellcheck.dic. Line 2: "cat\/SM" .* 2 more.\n$/);
});

test.each([
  ['solve --rack ABCDEFGH', 'at most 7 tiles'],
  ['solve --rack ABC --top many', 'whole number'],
  ['solve --rack ABC --board nowhere.txt', 'no such file'],
  ['score A1 A6 PHOTO', 'end square disagrees'],
  [`score --board ${at8F} 8F CAT`, 'clashes with the P on F8'],
])('%s exits 1 with one line', (args, cause) => {
  const { status, stdout, stderr } = words(`${args} --json`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('takes a language, from its flag or from a GCG file, and writes two-letter tiles in brackets', () => {
  expect(json('score --language es 8H churro')).toMatchObject({
    score: 30,
    words: [{ word: '[CH]U[RR]O', valid: true }],
  });
  const game = file('es.gcg', '>ana: [CH]U[RR]O 8H [CH]U[RR]O +30 30');
  expect(json(`solve --board ${game} --rack S[LL] --top 0`).plays).toContainEqual(
    expect.objectContaining({ word: '[CH]U[RR]OS', leave: '[LL]', score: 17 }),
  );
});

test("plays Polish with a host's list", () => {
  const list = file('pl.txt', Buffer.from('\xbf\xf3\xb3\xe6\nw\xb9s\n', 'latin1'));
  const { stdout } = words('solve --language pl --rack żółć --top 1 --json', '', { WORD_LIST_PL: list });
  expect(JSON.parse(stdout)).toMatchObject({ count: 8, plays: [{ word: 'ŻÓŁĆ', score: 38 }] });
});

test.each([
  ['solve --language it --rack A', 'Words has no language "it"'],
  ['solve --language nl --rack A', 'There is no Dutch word list here. WORD_LIST_NL'],
  ['score --language es 8H KILO', 'The Spanish set has no K tile.'],
])('refuses %s', (args, message) => {
  expect(words(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test.each(['en', 'es'])("solves an endgame in %s, with or without the opponent's rack", (language) => {
  const lexicon = defaultLexicon(language);
  const { board, rack, opponent } = botsEndgames(lexicon, 1).at(-2);
  const grid = file(`endgame-${language}.txt`, toBrackets(board.replace(/.{15}/g, '$&\n')));
  const command = `endgame --language ${language} --board ${grid} --rack ${toBrackets(rack)} --seconds 600`;
  const solved = solveEndgame(lexicon, board, rack, opponent);
  expect(json(`${command} --opponent ${toBrackets(opponent)}`)).toEqual(JSON.parse(toBrackets(JSON.stringify(solved))));
  expect(words(command).stdout).toMatch(new RegExp(`^you .*spread +\\+?${solved.spread}  exact`, 's'));
});

test("gives an endgame's best line so far when time is up, and refuses racks that don't match the board", () => {
  const [{ board, rack, opponent }] = botsEndgames(defaultLexicon(), 5);
  const command = `endgame --board ${file('endgame.txt', board)} --rack ${rack}`;
  expect(json(`${command} --seconds 0`)).toMatchObject({ exact: false, line: { 0: { word: expect.any(String) } } });
  expect(words(`${command} --opponent ${opponent.slice(0, -1)}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`don't match the board.* lack ${opponent.at(-1)}`),
  });
});
