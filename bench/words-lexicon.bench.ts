/** What the default lexicon costs to send, open and hold, and what a host's own list costs to compile. */

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { EMPTY_BOARD } from '../packages/rules/src/words/board.ts';
import {
  compileLexicon,
  findPlays,
  type Lexicon,
  parseWordList,
  readLexicon,
} from '../packages/rules/src/words/solver/index.ts';
import { tileSet } from '../packages/rules/src/words/tile-set.ts';
import { buildLexicons } from '../scripts/lexicon.ts';
import { BUILT_IN, publishedEnglish } from '../scripts/word-lists.ts';
import { cpuMs, printTable, target } from './report.ts';

const MB = 1e6;

async function memoryInUse(): Promise<number> {
  // Buffers are freed a little after the collection that finds them unused.
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.();
    await new Promise(setImmediate);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const folder = mkdtempSync(join(tmpdir(), 'taproom-bench-'));
buildLexicons(folder);
const brotli = readFileSync(join(folder, 'lexicons/en.br'));
const gzip = readFileSync(join(folder, 'lexicons/en.gz'));
const built = [...BUILT_IN.keys()].map((language) => ({
  language,
  br: readFileSync(join(folder, `lexicons/${language}.br`)),
  gz: readFileSync(join(folder, `lexicons/${language}.gz`)),
}));
rmSync(folder, { recursive: true });

const before = await memoryInUse();
const held: Lexicon[] = [];
const ready = cpuMs(() => held.push(readLexicon(brotliDecompressSync(brotli))));
for (const lexicon of held) findPlays(lexicon, EMPTY_BOARD, '??AERST', { top: 10 });
const memory = ((await memoryInUse()) - before) / MB;

const text = publishedEnglish().join('\r\n');
const compile = cpuMs(() => {
  const words = parseWordList(tileSet(), text);
  if (!words.ok) throw new Error(words.error.message);
  compileLexicon(tileSet(), 'own', words.value, []);
});

printTable(`Words: the lexicon (${held[0]?.name})`, [
  {
    measure: 'Decompress and open, cold',
    result: `${ready.toFixed(1)} ms`,
    target: target('under 100 ms', ready < 100),
  },
  {
    measure: 'Memory, after a search with two blanks',
    result: `${memory.toFixed(1)} MB`,
    target: target('under 10 MB', memory < 10),
  },
  ...Object.entries({ Brotli: brotli, gzip }).map(([name, { length }]) => ({
    measure: `On the wire, ${name}`,
    result: `${(length / MB).toFixed(2)} MB`,
    target: target('under 2 MB', length < 2 * MB),
  })),
  { measure: "Read and compile a host's list of this size", result: `${(compile / 1000).toFixed(1)} s` },
]);

printTable(
  'Words: each built-in lexicon',
  built.map(({ language, br, gz }) => ({
    language,
    'Brotli, MB': (br.length / MB).toFixed(2),
    'gzip, MB': (gz.length / MB).toFixed(2),
    'open, MB': (gunzipSync(gz).length / MB).toFixed(2),
    'opened by the server, ms': cpuMs(() => readLexicon(gunzipSync(gz))).toFixed(1),
  })),
);
