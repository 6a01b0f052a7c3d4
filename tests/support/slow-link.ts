import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A loopback proxy to a port, which holds everything back and counts what it passes down. */
export interface SlowLink {
  readonly url: string;
  /** The bytes sent to clients so far. */
  bytesDown(): number;
  /** Stops passing anything, but closes nothing, as a lost signal does. */
  stall(): void;
  close(): void;
}

/** Starts one. `delay` gives each chunk's delay in ms; as on a real TCP link, none overtakes another. */
export async function startSlowLink(port: number, delay: () => number): Promise<SlowLink> {
  const sockets = new Set<Socket>();
  let bytesDown = 0;
  let isStalled = false;

  function forward(from: Socket, to: Socket): void {
    let sent: Promise<unknown> = Promise.resolve();
    const later = (send: () => void): void => {
      sent = Promise.all([sent, new Promise((resolve) => setTimeout(resolve, delay()))]).then(
        () => isStalled || send(),
      );
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.destroy()));
    from.on('error', () => to.destroy());
  }

  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1').on('data', (chunk) => {
      bytesDown += chunk.length;
    });
    forward(client, server);
    forward(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    bytesDown: () => bytesDown,
    stall() {
      isStalled = true;
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
