/** Darts on boardgame.io, in its default store in memory. Undo is off, which spares it a copy of each state. */
import type { Game } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { type Dart, type Leg, START, score, throwAt } from './leg.ts';

const darts: Game<Leg & { dart: Dart | null }> = {
  name: 'darts',
  disableUndo: true,
  setup: () => ({ remaining: [START, START], turn: 0, from: START, thrown: 0, dart: null }),
  moves: {
    throwDart: {
      client: false,
      move({ G, events, random }, target: unknown) {
        const dart = throwAt(target, () => random.Number());
        if (!dart) return INVALID_MOVE;
        G.dart = dart;
        score(G, dart);
        if (G.thrown === 0) events.endTurn();
        return undefined;
      },
    },
  },
};

// Its `port` goes straight to `listen`, which is the only way to give it a host.
await Server({ games: [darts], origins: false }).run({ port: { port: Number(process.env.PORT), host: '127.0.0.1' } });
