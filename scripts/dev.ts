/** Serves the web app with hot reload, in front of a server that restarts when its source changes. */
import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { bundleNode } from './bundle.ts';
import { freePort } from './free-port.ts';
import { buildLexicons } from './lexicon.ts';
import { ROOT } from './root.ts';

const serverPort = await freePort();
// The Host header is kept, so that shared links and the origin check see the address in the browser.
const toServer = { target: `http://127.0.0.1:${serverPort}`, changeOrigin: false };

const vite = await createServer({
  root: join(ROOT, 'apps/web'),
  clearScreen: false,
  server: {
    host: process.env.HOST || true,
    port: Number(process.env.PORT || 3000),
    strictPort: true,
    proxy: { '/api': toServer, '^.*/preview\\.png': toServer, '/socket.io': { ...toServer, ws: true } },
  },
});
await vite.listen().catch((error: Error) => {
  console.error(`${error.message}. Set PORT to use another.`);
  process.exit(1);
});

// The server finds its workers and its lexicon beside itself, so it runs from a build here too.
const out = join(ROOT, 'node_modules/.cache/taproom-dev-build');
mkdirSync(out, { recursive: true });
buildLexicons(out);
await bundleNode(out);
await bundleNode(out, { watch: true });
const server = spawn(process.execPath, ['--watch', '--watch-preserve-output', join(out, 'taproom.js')], {
  cwd: ROOT,
  stdio: ['ignore', 'inherit', 'inherit'],
  env: {
    // Kept apart from the store of a real server on the same machine.
    DATA_DIR: join(ROOT, 'node_modules/.cache/taproom-dev'),
    ...process.env,
    HOST: '127.0.0.1',
    PORT: String(serverPort),
  },
});
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit(0));

console.log(`Open one of these for hot reload. The server's own port, ${serverPort}, has no pages.`);
vite.printUrls();
