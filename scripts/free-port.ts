import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that systems give to outgoing connections, any of which could take one before its server starts. */
const PORTS = { from: 12_000, to: 32_000 };
const MOST_TRIES = 100;

/** Test workers that run side by side draw from different ports. */
const LANES = 8;
const lane = Number(process.env.VITEST_POOL_ID ?? 0) % LANES;

/** A port stays its server's while that is being restarted. */
const given = new Set<number>();

/** A loopback port that nothing is listening on. */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const port = randomInt(PORTS.from / LANES, PORTS.to / LANES) * LANES + lane;
    if (given.has(port)) continue;
    given.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').then(
      () => true,
      () => false,
    );
    if (!isFree) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error(`No free port was found from ${PORTS.from} to ${PORTS.to}.`);
}
