import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/root.ts';

/** The commit of the latest release. */
export const RELEASE = '61059b9';

/** A module of the rules package as it was released, taken from this repository's history. */
export async function importReleasedRules<Module>(path: string): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-released-'));
  try {
    const archive = execFileSync('git', ['archive', RELEASE, 'packages/rules'], { cwd: ROOT, maxBuffer: 2 ** 26 });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    return await import(pathToFileURL(join(folder, 'packages/rules/src', path)).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
