import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['apps', 'packages', 'scripts'];
const SOURCE_FILES = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];
const NOT_SOURCE = /^node_modules$|^\.|\.test\.tsx?$/;

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((item) => (item.isDirectory() ? filesUnder(root, join(folder, item.name)) : [join(folder, item.name)]));
}

/** A hash of all that a build depends on. It reads contents, since a checkout or a copy changes times. */
export function sourcesHash(root: string): string {
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap((folder) => filesUnder(root, folder))].sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}
