/** A program: the real server on the real store, wrapped in the defect that STORE_DEFECT names. */
import { readSettings, startServer } from '../../apps/server/src/index.ts';
import { openStore } from '../../apps/server/src/store/open-store.ts';
import { buildFolder } from '../support/server.ts';
import { type Defect, withDefect } from './defects.ts';

const settings = readSettings(process.env);
const store = withDefect(await openStore(settings), process.env.STORE_DEFECT as Defect);
await startServer(settings, buildFolder, { store });
