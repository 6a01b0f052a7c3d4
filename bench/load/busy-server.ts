/** A program: the real server, economising as if it were busy. */
import { readSettings, startServer } from '../../apps/server/src/index.ts';
import { buildFolder } from '../../tests/support/server.ts';

await startServer(readSettings(process.env), buildFolder, { load: { isBusy: true } });
