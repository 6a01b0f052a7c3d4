/** Mistakes in a proxy's set-up, which players would otherwise be the only ones to notice. */
import type { IncomingMessage, Server } from 'node:http';
import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';

type Fault = readonly [isShownBy: (request: IncomingMessage, settings: Settings) => boolean, warning: string];

const FAULTS: readonly Fault[] = [
  [
    // A real upgrade is never handled as a request.
    ({ url = '' }) => url.startsWith('/socket.io/') && url.includes('transport=websocket'),
    'a WebSocket request came without its upgrade: have the proxy use HTTP/1.1, and pass the Upgrade and Connection headers',
  ],
  [
    ({ headers, socket }, { trustProxy }) => 'x-forwarded-for' in headers && !trustProxy(socket.remoteAddress ?? '', 0),
    'a request came through a proxy that TRUST_PROXY does not name: everyone behind it shares one limit, and links may say http',
  ],
];

/** Logs each mistake the first time that a request shows it. Call it after the socket server is attached, which hides its requests from earlier listeners. */
export function warnOfProxyFaults(http: Server, settings: Settings, log: Logger): void {
  const unseen = new Set(FAULTS);
  http.on('request', (request) => {
    for (const fault of unseen) {
      const [isShownBy, warning] = fault;
      if (!isShownBy(request, settings)) continue;
      unseen.delete(fault);
      log.warn({ from: request.socket.remoteAddress }, warning);
    }
  });
}
