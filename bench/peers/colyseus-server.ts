/** Darts on Colyseus, in memory. */
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { DartsState } from './colyseus-state.ts';
import { START, score, throwAt } from './leg.ts';

class DartsRoom extends Room<InstanceType<typeof DartsState>> {
  readonly #seats: string[] = [];

  override onCreate(): void {
    this.state = new DartsState().assign({ turn: 0, from: START, thrown: 0 });
    this.state.remaining.push(START, START);
    // A patch goes out with each move, as on the other servers. The default, every 50 ms, would cap the rate.
    this.patchRate = 0;
    this.onMessage('throw', (client, target: unknown) => {
      const dart = client.sessionId === this.#seats[this.state.turn] ? throwAt(target, Math.random) : null;
      if (!dart) return;
      this.state.assign(dart);
      score(this.state, dart);
      this.broadcastPatch();
    });
  }

  override onJoin({ sessionId }: Client): void {
    if (this.#seats.length < 2) this.#seats.push(sessionId);
  }
}

const http = createServer((_request, response) => response.end());
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('darts', DartsRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
