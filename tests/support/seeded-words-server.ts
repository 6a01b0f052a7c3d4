/** A program: the real server, whose Words tiles are drawn by the seed in TILE_SEED, so that a game can be played again. */
import { readSettings, startServer } from '../../apps/server/src/index.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { seededRandom } from '../../packages/rules/src/random.ts';
import { words } from '../../packages/rules/src/words/index.ts';
import { buildFolder } from './server.ts';

const seeded = (state, context) => ({
  ...context,
  random: seededRandom(Number(process.env.TILE_SEED) + state.eventCount),
});
const seededWords = {
  ...words,
  open: (state, context) => words.open(state, seeded(state, context)),
  decide: (state, seat, move, context) => words.decide(state, seat, move, seeded(state, context)),
};

await startServer(readSettings(process.env), buildFolder, {
  catalog: (id, version) => (id === 'words' ? seededWords : findGame(id, version)),
});
