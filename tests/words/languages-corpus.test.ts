import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  compileLexicon,
  findPlays,
  fromBrackets,
  parseWordList,
  readLexicon,
  readPosition,
  readRack,
  tileSet,
  toBrackets,
} from '../../packages/rules/src/words/index.ts';
import { packageFile } from '../../scripts/word-lists.ts';

const folder = process.env.TAPROOM_CORPUS;
const reference = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

describe.skipIf(!folder)('the reference figures', () => {
  test.each(['es', 'fr', 'de', 'nl', 'pl'])('give the same tiles for %s', (language) => {
    const { total, tiles, vowels, writtenAs } = reference('tile-sets.json')[language];
    const set = tileSet(language);
    const ours = [...`?${set.letters}`].map((tile) => [
      toBrackets(tile).replace(/[[\]]/g, ''),
      [set.tiles.split(tile).length - 1, set.values[tile.charCodeAt(0)]],
    ]);
    expect([set.tiles.length, ours, [...set.vowels]]).toEqual([total, Object.entries(tiles), vowels]);
    expect(Object.keys(writtenAs).map((letter) => set.fold(letter))).toEqual(Object.values(writtenAs));
  });

  test.each([
    ['es', 'index.json'],
    ['fr', 'index.json'],
    ['de', 'woerter.json'],
  ])('give the same words, plays and scores for %s', { timeout: 60_000 }, (language, file) => {
    const list = reference('words-languages.json').lists.find((each) => each.language === language);
    const [set, filter] = [tileSet(language), new RegExp(list.filter ?? '')];
    const entries = JSON.parse(packageFile(list.package, file)).filter((word) => filter.test(word));
    const words = parseWordList(set, entries.join('\n')).value;
    expect(words).toHaveLength(list.words);
    const lexicon = readLexicon(compileLexicon(set, list.package, words, []));
    expect(list.positions).toHaveLength(16);
    for (const { board: rows, rack, legalPlays, sumOfScores, topScore } of list.positions) {
      const { board } = readPosition(set, rows.join('\n')).value;
      expect(board).toBe(fromBrackets(rows.join('')));
      const { count, plays } = findPlays(lexicon, board, readRack(set, rack).value);
      const sum = plays.reduce((total, { score }) => total + score, 0);
      expect([rack, count, sum, plays[0].score]).toEqual([rack, legalPlays, sumOfScores, topScore]);
    }
  });
});
