/** Compiles the built-in word lists, and keeps the results until the lists or the compiler change. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Language } from '../packages/rules/src/words/languages.ts';
import { compileLexicon } from '../packages/rules/src/words/solver/compile-lexicon.ts';
import { tileSet } from '../packages/rules/src/words/tile-set.ts';
import { ROOT } from './root.ts';
import { BUILT_IN, nameAndVersion, PACKAGES, packageFile, publishedEnglish } from './word-lists.ts';

const INPUTS = [
  ...['lexicon', 'word-lists', 'supplement', 'withheld-words', 'withheld-abroad'].map((name) => `scripts/${name}.ts`),
  ...['languages', 'digraphs', 'tile-set', 'solver/compile-lexicon', 'solver/packed-words', 'solver/lexicon'].map(
    (name) => `packages/rules/src/words/${name}.ts`,
  ),
  ...Object.keys(PACKAGES).map((name) => `node_modules/${name}/package.json`),
];

function cached(name: string, make: () => Uint8Array | string): Buffer {
  const hash = createHash('sha256');
  for (const input of INPUTS) hash.update(readFileSync(join(ROOT, input)));
  const folder = join(ROOT, 'node_modules/.cache/taproom-lexicon', hash.digest('hex').slice(0, 16));
  const file = join(folder, name);
  if (!existsSync(file)) {
    // Tests run side by side, so a file appears whole or not at all.
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, make());
    renameSync(draft, file);
  }
  return readFileSync(file);
}

/** A language's built-in list, compiled. */
export function lexiconBytes(language: Language = 'en'): Buffer {
  const list = BUILT_IN.get(language);
  if (!list) throw new Error(`No ${tileSet(language).name} list is built in.`);
  return cached(`${language}.bin`, () =>
    compileLexicon(tileSet(language), list.name(), list.words(), list.withheld(), list.everyday?.()),
  );
}

/** The `word-list` package compiled without the supplement. */
export function publishedLexiconBytes(): Buffer {
  return cached('published.bin', () => compileLexicon(tileSet(), nameAndVersion('word-list'), publishedEnglish(), []));
}

/** The lists' licences, as sections for the third-party notices. */
export function lexiconNotices(): string {
  return Object.entries(PACKAGES)
    .map(([name, licence]) => `\n## ${nameAndVersion(name)}\n\n${packageFile(name, licence).trim()}\n`)
    .join('');
}

/** Writes each built-in lexicon, compressed both ways, and the withheld and everyday words for compiling a host's own. */
export function buildLexicons(outDir: string): void {
  const folder = join(outDir, 'lexicons');
  mkdirSync(folder, { recursive: true });
  for (const [language, { withheld, everyday }] of BUILT_IN) {
    const files = {
      br: () => brotliCompressSync(lexiconBytes(language), { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
      gz: () => gzipSync(lexiconBytes(language), { level: 9 }),
      'withheld.txt': () => `${withheld().join('\n')}\n`,
      ...(everyday && { 'everyday.txt': () => `${everyday().join('\n')}\n` }),
    };
    for (const [ending, make] of Object.entries(files)) {
      const name = `${language}.${ending}`;
      writeFileSync(join(folder, name), cached(name, make));
    }
  }
}
