import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  compileLexicon,
  decodeWords,
  LANGUAGES,
  type Language,
  type Lexicon,
  lexiconKey,
  missingList,
  readLexicon,
  streamWordList,
  tileSet,
  wordListSetting,
} from '@taproom/rules/words';
import { type ResourceFile, type ResourceKind, unpack } from './resource.ts';

type Warn = (warning: string) => void;

/** The host's own lists, by language. */
export type WordListPaths = Readonly<Partial<Record<Language, string>>>;

/** The lists that `WORD_LIST`, `WORD_LIST_ES` and their like name. */
export function wordListPaths(env: Readonly<Record<string, string | undefined>>): WordListPaths {
  return Object.fromEntries(LANGUAGES.map((language) => [language, env[wordListSetting(language)] || undefined]));
}

/** The path of one of a language's files in the build, if it has that file. */
function builtFile(assets: URL, language: Language, ending: string): string | undefined {
  const path = fileURLToPath(new URL(`lexicons/${language}.${ending}`, assets));
  return existsSync(path) ? path : undefined;
}

function builtIn(language: Language, assets: URL): ResourceFile | undefined {
  const gzip = builtFile(assets, language, 'gz');
  return gzip ? { br: builtFile(assets, language, 'br'), gzip } : undefined;
}

async function compileOwnList(language: Language, path: string, assets: URL, warn: Warn): Promise<Uint8Array> {
  const set = tileSet(language);
  const source = `${wordListSetting(language)} names ${path}`;
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${source}, which can't be read (${code}).`);
  });
  const words = streamWordList(set, decodeWords(set, bytes), (warning) => warn(`${source}. ${warning}`));
  if (!words.ok) throw new Error(`${source}. ${words.error.message}`);
  const builtList = async (name: string): Promise<string[]> => {
    const file = builtFile(assets, language, `${name}.txt`);
    return file ? (await readFile(file, 'utf8')).split('\n') : [];
  };
  return compileLexicon(set, basename(path), words.value, await builtList('withheld'), await builtList('everyday'));
}

/** Each language's lexicon: the build's own, or the host's list, which is compiled at start-up so that a fault shows then. */
export const lexiconResource: ResourceKind = {
  async find({ wordLists }, assets) {
    const files = new Map<string, ResourceFile>();
    for (const language of LANGUAGES) {
      const path = wordLists[language];
      const file = path
        ? { gzip: gzipSync(await compileOwnList(language, path, assets, process.emitWarning)) }
        : builtIn(language, assets);
      if (file) files.set(lexiconKey(language), file);
    }
    return files;
  },
  open: readLexicon,
};

/** One language's lexicon, for use without a server. */
export async function loadLexicon(language: Language, paths: WordListPaths, assets: URL, warn: Warn): Promise<Lexicon> {
  const [path, file] = [paths[language], builtIn(language, assets)];
  if (path) return readLexicon(await compileOwnList(language, path, assets, warn));
  if (!file) throw new Error(missingList(language));
  return readLexicon(unpack(file));
}
