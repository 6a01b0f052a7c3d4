import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The folders that each may import, beside itself. */
const BELOW = { board: [], throwing: ['board'], match: ['board', 'throwing'] };
BELOW.x01 = BELOW.pub = [...BELOW.match, 'match'];
for (const game of ['cricket', 'clock', 'shanghai', 'killer']) BELOW[game] = [...BELOW.pub, 'pub'];

test.each(Object.keys(BELOW))('%s imports only the folders that it is built on', (folder) => {
  const others = Object.keys(BELOW).filter((other) => other !== folder && !BELOW[folder].includes(other));
  const forbidden = new RegExp(`from '[./]+/(${others.join('|')})/`);
  const root = new URL(`${folder}/`, import.meta.url);
  const sources = readdirSync(root, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
  expect(sources).not.toEqual([]);
  expect(sources.filter((name) => forbidden.test(readFileSync(new URL(name, root), 'utf8')))).toEqual([]);
});
