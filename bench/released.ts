/** The latest release, taken from this repository's history, to measure today's code beside. */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/root.ts';

/** The commit of the latest release. */
export const RELEASE = '61059b9';

function extract(path: string, folder: string): void {
  const archive = execFileSync('git', ['archive', RELEASE, path], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
}

/** A module of the rules package as it was released. */
export async function importReleasedRules<Module>(path: string): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-released-'));
  try {
    extract('packages/rules', folder);
    return await import(pathToFileURL(join(folder, 'packages/rules/src', path)).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Has the release installed by today's pnpm, so that no older one has to be fetched. */
function useOurPackageManager(folder: string): void {
  const manifestIn = (parent: string) => JSON.parse(readFileSync(join(parent, 'package.json'), 'utf8'));
  const manifest = { ...manifestIn(folder), packageManager: manifestIn(ROOT).packageManager };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
}

/** The path of the released `taproom.js`. It is built the first time, with the packages that the release locked. */
export function releasedBuild(): string {
  const folder = join(ROOT, 'node_modules/.cache', `release-${RELEASE}`);
  const stamp = join(folder, '.built');
  if (!existsSync(stamp)) {
    mkdirSync(folder, { recursive: true });
    extract('.', folder);
    useOurPackageManager(folder);
    for (const command of ['npx -y pnpm install --no-frozen-lockfile --ignore-scripts', 'npx tsx scripts/build.ts']) {
      execSync(command, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    }
    writeFileSync(stamp, '');
  }
  return join(folder, 'dist/taproom.js');
}
