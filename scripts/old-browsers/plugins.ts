import type { Plugin } from 'vite';
import { addFallbacks } from './css-fallbacks.ts';

/** Gives every style sheet its fallbacks. It runs once class names are final, and before the minifier. */
export function cssFallbacks(): Plugin {
  return {
    name: 'css-fallbacks',
    transform: {
      filter: { id: /\.css$/ },
      handler: async (css, file) => ({ code: await addFallbacks(css, file), map: null }),
    },
  };
}

/** Makes a module the first import of a bundle, such as a worker's, which has built-ins of its own. */
export function importFirst(file: string): Plugin {
  return {
    name: 'import-first',
    transform(code, id) {
      return this.getModuleInfo(id)?.isEntry ? { code: `import ${JSON.stringify(file)};${code}`, map: null } : null;
    },
  };
}
