/** The whole test run: lint, types and the build while it gets the programs that it needs, then Vitest and Playwright. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { missingPrograms } from './install-programs.ts';
import { ROOT } from './root.ts';
import { summary, type Tally, tallyCheck, tallyPlaywright, tallyVitest } from './tally.ts';

const COMMANDS = {
  biome: '@biomejs/biome',
  tsc: 'typescript',
  tsx: 'tsx',
  vitest: 'vitest',
  playwright: '@playwright/test',
};

const results = new Map<string, Tally>();
const reports = mkdtempSync(join(tmpdir(), 'taproom-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true, force: true }));

function run(command: keyof typeof COMMANDS, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  console.log(`\n> ${command} ${args.join(' ')}`);
  const manifest = createRequire(import.meta.url).resolve(`${COMMANDS[command]}/package.json`);
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  const script = join(dirname(manifest), typeof bin === 'string' ? bin : bin[command]);
  const { status, signal } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

function readReport<Report>(file: string): Report | null {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

function typeScriptProjects(): string[] {
  const packages = ['packages', 'apps'].flatMap((top) => readdirSync(join(ROOT, top)).map((name) => `${top}/${name}`));
  return [...packages, ...readdirSync(ROOT)].filter((folder) => existsSync(join(ROOT, folder, 'tsconfig.json')));
}

function vitest(): Tally {
  const file = join(reports, 'vitest.json');
  const succeeded = run('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`]);
  return tallyVitest(readReport(file), succeeded);
}

/** Listing the tests, rather than running them, reports each as skipped. */
function playwright(canRun: boolean): Tally {
  const file = join(reports, 'playwright.json');
  const args = canRun ? ['test', '--reporter=list,json'] : ['test', '--list', '--reporter=json'];
  const succeeded = run('playwright', args, { PLAYWRIGHT_JSON_OUTPUT_FILE: file });
  return tallyPlaywright(readReport(file), succeeded);
}

async function main(): Promise<void> {
  // On a new machine this takes a minute or two, and nothing up to the build needs it.
  const installer = spawn(process.execPath, ['--import', 'tsx', 'scripts/install.ts'], { cwd: ROOT, stdio: 'inherit' });
  const installed = once(installer, 'exit');
  results.set('lint', tallyCheck(run('biome', ['check', '--error-on-warnings'])));
  for (const project of typeScriptProjects())
    results.set(`types of ${project}`, tallyCheck(run('tsc', ['-p', project])));
  const built = run('tsx', ['scripts/build.ts']);
  results.set('build', tallyCheck(built));

  await installed;
  const missing = missingPrograms();
  const advice = Object.values(missing).join('\n');
  if (advice && process.env.CI === 'true') throw new Error(advice);
  results.set('Vitest', vitest());
  results.set('Playwright', playwright(built && !missing.chromium));
  if (advice) console.log(`\n${advice}\nThe suites that need a missing program were skipped.`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  results.set('set-up', tallyCheck(false));
}
const failures = [...results].filter(([, { failed }]) => failed > 0).map(([step]) => step);
if (failures.length > 0) console.log(`\nFailed: ${failures.join(', ')}`);
console.log(`\n${summary([...results.values()])}`);
process.exitCode = failures.length > 0 ? 1 : 0;
