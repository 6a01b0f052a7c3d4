import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { cssFallbacks, importFirst } from '../../scripts/old-browsers/plugins.ts';
import { BUILD_TARGETS } from '../../scripts/old-browsers/targets.ts';

const BUILT_INS = fileURLToPath(new URL('src/old-browsers/built-ins.ts', import.meta.url));

export default defineConfig({
  plugins: [react(), cssFallbacks()],
  worker: { format: 'es', plugins: () => [importFirst(BUILT_INS)] },
  build: {
    target: BUILD_TARGETS,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'third-party-licenses.md' },
  },
});
