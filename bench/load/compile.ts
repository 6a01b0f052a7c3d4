import { basename, join } from 'node:path';
import { build } from 'vite';

/** Packages stay as they were published. */
const PACKAGE = /^[@a-z](?!:)/i;

/** Compiles a program to plain JavaScript in a folder, so that no TypeScript loader is measured with it. */
export async function compile(source: string, outDir: string): Promise<string> {
  const name = `${basename(source, '.ts')}.mjs`;
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: source,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { external: PACKAGE, output: { entryFileNames: name } },
    },
  });
  return join(outDir, name);
}
