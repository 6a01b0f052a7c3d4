/** Builds the command and the web app. `--out DIR` chooses the folder; `--if-stale` keeps a build that is up to date. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './root.ts';
import { sourcesHash } from './sources-hash.ts';

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { out: { type: 'string' }, 'if-stale': { type: 'boolean' } } });
  const dist = join(ROOT, 'dist');
  const out = resolve(values.out ?? dist);
  const stamp = join(out, '.sources');
  const hash = sourcesHash(ROOT);
  const isBuild = existsSync(stamp);
  if (values['if-stale'] && isBuild && readFileSync(stamp, 'utf8') === hash) return;
  if (out !== dist && !isBuild && existsSync(out) && readdirSync(out).length > 0) {
    throw new Error(`${out} holds files that are not a build. Give --out a new or empty folder.`);
  }

  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  writeFileSync(stamp, 'unfinished');
  // Under a test runner's NODE_ENV, Vite would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const { bundleNode, bundleWeb } = await import('./bundle.ts');
  const { buildLexicons } = await import('./lexicon.ts');
  buildLexicons(out);
  const results = await Promise.allSettled([bundleNode(out), bundleWeb(out)]);
  for (const result of results) if (result.status === 'rejected') fail(result.reason);
  if (!process.exitCode) writeFileSync(stamp, hash);
}

function fail(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

await main().catch(fail);
