import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A loopback proxy to a port, which can cut a connection just as an answer comes back. */
export interface CuttingLink {
  readonly port: number;
  /** Swallows the next answer that matches, and drops the connection that it was for. */
  cutAt(answer: RegExp): void;
  /** Whether it is still waiting for that answer. */
  isArmed(): boolean;
  /** Sends new connections to another port, as a name does when its address changes. Those that are open stay. */
  redirect(port: number): void;
  close(): void;
}

/** Starts one, which passes everything until it is told to cut. */
export async function startCuttingLink(port: number): Promise<CuttingLink> {
  const sockets = new Set<Socket>();
  let awaited: RegExp | null = null;
  let target = port;

  const proxy = createServer((client) => {
    const server = connect(target, '127.0.0.1');
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('error', () => to.destroy());
      from.on('close', () => {
        sockets.delete(from);
        to.destroySoon();
      });
    }
    client.on('data', (chunk) => server.write(chunk));
    server.on('data', (chunk) => {
      if (!awaited?.test(chunk.toString('latin1'))) return void client.write(chunk);
      awaited = null;
      server.destroy();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    cutAt(answer) {
      awaited = answer;
    },
    isArmed: () => awaited !== null,
    redirect(to) {
      target = to;
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
