import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { decodeText } from '@taproom/rules';
import { compileLexicon, type Lexicon, parseWordList, readLexicon } from '@taproom/rules/words';
import type { Settings } from '../settings.ts';
import type { ResourceFile, ResourceKind } from './resource.ts';

type Choice = Pick<Settings, 'wordList'>;
type Warn = (warning: string) => void;

async function compileOwnList(path: string, assets: URL, warn: Warn): Promise<Uint8Array> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`WORD_LIST names ${path}, which can't be read (${code}).`);
  });
  const words = parseWordList(decodeText(bytes), (warning) => warn(`WORD_LIST names ${path}. ${warning}`));
  if (!words.ok) throw new Error(`WORD_LIST names ${path}. ${words.error.message}`);
  const builtList = async (name: string): Promise<string[]> =>
    (await readFile(new URL(name, assets), 'utf8')).split('\n');
  return compileLexicon(basename(path), words.value, await builtList('withheld.txt'), await builtList('everyday.txt'));
}

async function load({ wordList }: Choice, assets: URL, warn: Warn): Promise<ResourceFile> {
  if (wordList) {
    const bytes = await compileOwnList(wordList, assets, warn);
    return { bytes, encoded: { gzip: gzipSync(bytes) } };
  }
  const built = (ending: string): Promise<Buffer> => readFile(new URL(`lexicon.bin${ending}`, assets));
  const [bytes, br, gzip] = await Promise.all([built(''), built('.br'), built('.gz')]);
  return { bytes, encoded: { br, gzip } };
}

/** The lexicon: the build's own, or the host's list compiled at start-up. */
export const lexiconResource: ResourceKind = {
  load: (settings, assets) => load(settings, assets, process.emitWarning),
  open: readLexicon,
};

/** The same lexicon, for use without a server. */
export async function loadLexicon(settings: Choice, assets: URL, warn: Warn): Promise<Lexicon> {
  return readLexicon((await load(settings, assets, warn)).bytes);
}
