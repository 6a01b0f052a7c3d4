import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../root.ts';

const from = (source: string) => `export { x } from '${source}';`;
const value = (expression: string) => `export const x = ${expression};`;
const IMPORTS = 'lint/style/noRestrictedImports';
const GLOBALS = 'lint/style/noRestrictedGlobals';

const cases = [
  ['packages/rules/src/#.ts', from('@taproom/protocol'), IMPORTS],
  ['packages/rules/src/darts/#.ts', from('../../../protocol/src/index.ts'), IMPORTS],
  ['packages/protocol/src/#.ts', from('@taproom/server'), IMPORTS],
  ['packages/protocol/src/#.ts', from('../../../apps/server/src/index.ts'), IMPORTS],
  ['apps/server/src/#.ts', from('@taproom/cli'), IMPORTS],
  ['apps/web/src/#.ts', from('@taproom/server'), IMPORTS],
  ['apps/cli/src/#.ts', from('@taproom/web/app'), IMPORTS],
  ['apps/cli/src/#.ts', from('@taproom/server'), null],
  ['apps/web/src/#.ts', from('@taproom/protocol/client'), null],
  ['packages/rules/src/darts/#.ts', from('../words/board.ts'), 'plugin'],
  ['packages/rules/src/maze/#.ts', "import type { X } from '../darts/x.ts'; export type Y = X;", 'plugin'],
  ['apps/web/src/games/words/#.ts', from('@taproom/rules/maze'), 'plugin'],
  ['apps/web/src/games/words/#.ts', value("import('../darts/index.ts')"), 'plugin'],
  ['apps/web/src/games/darts/#.ts', from('@taproom/rules/darts'), null],
  ['apps/web/src/games/#.ts', value("import('./darts/index.ts')"), null],
  ['apps/server/src/rooms/#.ts', from('@taproom/rules/darts'), 'plugin'],
  ['apps/server/src/games/#.ts', from('@taproom/rules/darts'), null],
  ['packages/rules/src/skittles/#.ts', from('../darts/index.ts'), 'plugin'],
  ['packages/rules/src/darts/x01/#.ts', from('../../skittles/pins.ts'), 'plugin'],
  ['packages/rules/src/maze/sim/testing/#.ts', from('../../../skittles/pins.ts'), 'plugin'],
  ['packages/rules/src/darts/x01/#.ts', from('../board/geometry.ts'), null],
  ['packages/rules/src/skittles/#.ts', from('../room/state.ts'), null],
  ['apps/web/src/games/skittles/#.ts', from('@taproom/rules/darts'), 'plugin'],
  ['apps/web/src/games/skittles/#.ts', from('../../games/darts/index.ts'), 'plugin'],
  ['apps/web/src/games/skittles/#.ts', from('@taproom/rules/skittles'), null],
  ['apps/web/src/games/skittles/#.ts', from('../../ui/names.ts'), null],
  ['apps/cli/src/darts/#.ts', from('@taproom/rules/skittles'), 'plugin'],
  ['apps/server/src/rooms/#.ts', from('@taproom/rules/skittles'), 'plugin'],
  ['apps/server/src/rooms/#.ts', from('@taproom/rules/catalog'), null],
  ['apps/server/src/previews/#.ts', from('../http/pages.ts'), 'plugin'],
  ['apps/server/src/rooms/#.ts', "import type { X } from '../sockets/x.ts'; export type Y = X;", 'plugin'],
  ['apps/server/src/store/redis/#.ts', value("import('../../http/app.ts')"), 'plugin'],
  ['apps/server/src/http/#.ts', from('../previews/scene.ts'), null],
  ['apps/server/src/#.ts', from('./http/app.ts'), null],
  ['packages/rules/src/#.ts', from('node:fs'), 'lint/correctness/noNodejsModules'],
  ['packages/rules/src/#.ts', value('Date.now()'), GLOBALS],
  ['packages/rules/src/darts/#.ts', value('setTimeout'), GLOBALS],
  ['packages/rules/src/#.ts', value('document.title'), GLOBALS],
  ['packages/rules/src/#.ts', value('Math.random()'), 'plugin'],
  ['packages/rules/src/#.ts', value('Math.floor(1.5)'), null],
  ['packages/rules/src/#.test.ts', "import { cwd } from 'node:process'; cwd(Date.now(), Math.random());", null],
  ['apps/server/src/#.ts', value('Date.now() + Math.random()'), null],
].map(([file, code, rule], index) => ({ file: String(file).replace('#', `case-${index}`), code: String(code), rule }));

let findings: string[];

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-lint-'));
  for (const path of ['biome.json', '.gitignore', 'scripts/lint']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const { file, code } of cases) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none', 'apps', 'packages'];
  findings = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).stdout.split('\n');
  rmSync(folder, { recursive: true });
});

test.each(cases)('$file: $code gives $rule', ({ file, rule }) => {
  const rules = findings.filter((line) => line.includes(file)).map((line) => /title=([^,]+)/.exec(line)?.[1]);
  expect(rules).toEqual(rule ? [rule] : []);
});
