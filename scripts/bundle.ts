import { appendFile, chmod, copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';
import { lexiconNotices } from './lexicon.ts';
import { ROOT } from './root.ts';

/** What Node runs: each becomes NAME.js at the top of the build. */
const NODE_ENTRIES = {
  taproom: 'apps/cli/src/main.ts',
  'bot-worker': 'apps/server/src/bots/bot-worker.ts',
  'preview-worker': 'apps/server/src/previews/preview-worker.ts',
};

/** Native add-ons that ws and redis use if present. Left out of the bundle, they fail to load as those expect. */
const OPTIONAL_ADD_ONS = ['bufferutil', 'utf-8-validate', '@node-rs/xxhash'];

/** The fonts of links' pictures: the web app's display face, and one for other alphabets. */
const FONTS = [
  {
    name: '@expo-google-fonts/bricolage-grotesque',
    file: '700Bold/BricolageGrotesque_700Bold.ttf',
    licence: 'LICENSE_FONT',
  },
  { name: 'dejavu-fonts-ttf', file: 'ttf/DejaVuSans-Bold.ttf', licence: 'LICENSE' },
];

const COMPRESSIBLE = /\.(js|css|svg|json|txt|wasm)$/;
const SHEBANG = '#!/usr/bin/env node\n';

async function precompress(file: string): Promise<void> {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** Writes the web app to `out`/web, with its hashed assets precompressed. */
export async function bundleWeb(out: string): Promise<void> {
  const outDir = join(out, 'web');
  await build({
    root: join(ROOT, 'apps/web'),
    logLevel: 'warn',
    build: { outDir, emptyOutDir: false, rolldownOptions: { checks: { bundlerTimings: false } } },
  });
  const assets = (await readdir(join(outDir, 'assets'))).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(assets.map((name) => precompress(join(outDir, 'assets', name))));
}

/** Writes the web app's card for links, and its fonts, to `out`/previews. */
async function bundlePreviews(out: string, watch: boolean): Promise<void> {
  const outDir = join(out, 'previews');
  await build({
    root: join(ROOT, 'apps/web'),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // React picks its build by this, which a server's environment seldom sets.
    define: { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV ?? 'production') },
    ssr: { noExternal: true },
    build: {
      ssr: 'src/preview/card.tsx',
      watch: watch ? {} : null,
      target: 'node20.19',
      outDir,
      emptyOutDir: false,
      license: { fileName: 'third-party-licenses.md' },
    },
  });
  if (watch) return;
  for (const { name, file, licence } of FONTS) {
    const folder = join(ROOT, 'node_modules', name);
    await copyFile(join(folder, file), join(outDir, basename(file)));
    const notice = (await readFile(join(folder, licence), 'utf8')).trim();
    await appendFile(join(out, 'third-party-licenses.md'), `\n## ${name}\n\n${notice}\n`);
  }
}

/** Writes the command to `out`, with everything bundled but the root package's dependencies. With `watch`, it keeps it up to date. */
export async function bundleNode(out: string, { watch = false } = {}): Promise<void> {
  const manifest: { dependencies: object } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      watch: watch ? {} : null,
      target: 'node20.19',
      outDir: out,
      emptyOutDir: false,
      license: { fileName: 'third-party-licenses.md' },
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(NODE_ENTRIES).map(([name, path]) => [name, join(ROOT, path)])),
        external: [...Object.keys(manifest.dependencies), ...OPTIONAL_ADD_ONS],
        // Flat, so that a path relative to import.meta.url means the same in every chunk.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  await appendFile(join(out, 'third-party-licenses.md'), lexiconNotices());
  await bundlePreviews(out, watch);
  if (watch) return;
  const command = join(out, 'taproom.js');
  await writeFile(command, SHEBANG + (await readFile(command, 'utf8')).replace(/^#!.*\n/, ''));
  await chmod(command, 0o755);
  // Node does not look above a node_modules folder to learn that these are modules.
  await writeFile(join(out, 'package.json'), '{ "type": "module" }\n');
}
