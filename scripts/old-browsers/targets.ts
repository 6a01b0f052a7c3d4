/** The oldest browsers that the web app supports. apps/web/public/browser-check.js names them to older ones. */
export const OLDEST = { chrome: 94, safari: 15, safari_ios: 15, firefox: 115 } as const;

/** The same, as the bundler names them. */
export const BUILD_TARGETS = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);
