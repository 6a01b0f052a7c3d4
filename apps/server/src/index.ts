export { lanAddresses } from './http/public-origin.ts';
export { type RunningServer, startServer } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
