/** A loopback proxy with a phone's bandwidth and latency, for HTTP and WebSockets alike. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

interface Line {
  readonly bitsPerSecond: number;
  readonly roundTripMs: number;
}

interface ThrottledLink {
  readonly port: number;
  bytesDown(): number;
  close(): void;
}

/** One direction, shared by every connection: gives the time at which so many bytes, ready at `from`, arrive. */
function direction({ bitsPerSecond, roundTripMs }: Line): (bytes: number, from: number) => number {
  let freeAt = 0;
  return (bytes, from) => {
    freeAt = Math.max(freeAt, performance.now()) + (bytes * 8000) / bitsPerSecond;
    return Math.max(freeAt, from) + roundTripMs / 2;
  };
}

/** Starts one in front of a port. Each new connection pays a round trip, as TCP's handshake does. */
export async function startThrottledLink(port: number, line: Line): Promise<ThrottledLink> {
  const [up, down] = [direction(line), direction(line)];
  const sockets = new Set<Socket>();
  let bytesDown = 0;

  function forward(from: Socket, to: Socket, arrival: typeof up, openAt: number): void {
    let sent: Promise<unknown> = Promise.resolve();
    const later = (bytes: number, send: () => void): void => {
      const wait = arrival(bytes, openAt) - performance.now();
      sent = Promise.all([sent, sleep(wait)]).then(send);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk: Buffer) => {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        later(packet.length, () => to.write(packet));
      }
    });
    from.on('close', () => later(0, () => to.end()));
    from.on('error', () => to.destroy());
  }

  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1').on('data', (chunk) => {
      bytesDown += chunk.length;
    });
    const openAt = performance.now() + line.roundTripMs;
    forward(client, server, up, openAt);
    forward(server, client, down, openAt);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    bytesDown: () => bytesDown,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
