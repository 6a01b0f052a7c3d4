import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';

/** A loopback proxy to a port, which answers 502 to the first request that matches each pattern. */
export async function startBadGateway(port: number, patterns: readonly RegExp[]) {
  const awaited = new Set(patterns);
  const proxy = createServer((incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    if ([...awaited].some((pattern) => pattern.test(path) && awaited.delete(pattern))) {
      outgoing.writeHead(502).end();
      return;
    }
    const passed = request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', ({ url, headers }, client) => {
    const server = connect(port, '127.0.0.1').on('error', () => client.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client
      .on('error', () => server.destroy())
      .pipe(server)
      .pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** The patterns that no request has matched yet. */
    awaited: () => [...awaited],
    close: () => proxy.close().closeAllConnections(),
  };
}
