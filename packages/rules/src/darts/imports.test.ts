import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Each folder may import only those before it. */
const FOLDERS = ['board', 'throwing', 'match', 'x01'];

test.each(FOLDERS.slice(0, -1))('%s imports no folder that is built on it', (folder) => {
  const later = new RegExp(`from '[./]+/(${FOLDERS.slice(FOLDERS.indexOf(folder) + 1).join('|')})/`);
  const root = new URL(`${folder}/`, import.meta.url);
  const sources = readdirSync(root, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
  expect(sources).not.toEqual([]);
  expect(sources.filter((name) => later.test(readFileSync(new URL(name, root), 'utf8')))).toEqual([]);
});
