/** Runs every `*.bench.ts` here, or those named, each in a process of its own. Fails if any misses a target. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.ts';

const ENDING = '.bench.ts';

const all = readdirSync(join(ROOT, 'bench'))
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called ${unknown}. Choose from ${all.join(', ')}.`);
  process.exit(1);
}

if (!process.env.TAPROOM_DIST) {
  const build = ['--import', 'tsx', join('scripts', 'build.ts'), '--if-stale'];
  if (spawnSync(process.execPath, build, { cwd: ROOT, stdio: 'inherit' }).status !== 0) process.exit(1);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of named.length > 0 ? named : all) {
  const args = ['--expose-gc', '--import', 'tsx', join('bench', name + ENDING)];
  if (spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
