import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { decodeWords } from '../packages/rules/src/words/decode-words.ts';
import { isLanguage, unknownLanguage } from '../packages/rules/src/words/languages.ts';
import { compileLexicon, type Lexicon, parseWordList, readLexicon } from '../packages/rules/src/words/solver/index.ts';
import { type TileSet, tileSet } from '../packages/rules/src/words/tile-set.ts';
import { lexiconBytes } from './lexicon.ts';

function compileList(set: TileSet, path: string): Uint8Array {
  const words = parseWordList(set, decodeWords(set, readFileSync(path)));
  if (!words.ok) throw new Error(words.error.message);
  return compileLexicon(set, path, words.value, []);
}

/** What a script that learns from self-play is asked for: `[--language CODE] [--list FILE] [--games N]`. */
export function fittingArguments(defaultGames: number): { lexicon: Lexicon; games: number } {
  const { values } = parseArgs({
    options: { language: { type: 'string' }, list: { type: 'string' }, games: { type: 'string' } },
  });
  const { language = 'en', list, games = defaultGames } = values;
  if (!isLanguage(language)) throw new Error(unknownLanguage(language));
  if (!(Number(games) >= 1)) throw new Error(`--games takes a count, not "${games}".`);
  const bytes = list ? compileList(tileSet(language), list) : lexiconBytes(language);
  return { lexicon: readLexicon(bytes), games: Number(games) };
}
