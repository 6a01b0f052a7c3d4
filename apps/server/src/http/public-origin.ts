/** The origin that goes into shared links. A link to localhost is no use to a friend. */
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '@taproom/protocol';
import type { Request } from 'express';
import type { Settings } from '../settings.ts';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge)/;
/** Docker's own networks, which lead nowhere from outside. */
const CONTAINER_BRIDGE = /^172\.(1[7-9]|2\d|3[01])\./;
const HOME_NETWORK = /^(192\.168|10)\./;

/** The addresses at which others on the local network can reach a server bound to `host`, likeliest first. */
export function lanAddresses(host: string | undefined): string[] {
  const isEveryInterface = host === undefined || host === '0.0.0.0' || host === '::';
  if (!isEveryInterface) return isLoopback(host) ? [] : [host.includes(':') ? `[${host}]` : host];
  const isContainer = existsSync('/.dockerenv');
  return Object.entries(networkInterfaces())
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .filter((address) => !(isContainer && CONTAINER_BRIDGE.test(address)))
    .sort((a, b) => Number(HOME_NETWORK.test(b)) - Number(HOME_NETWORK.test(a)));
}

function requestUrl(request: Request): URL {
  const isSecure = request.protocol === 'https' || request.host?.endsWith(':443');
  const claimed = `${isSecure ? 'https' : 'http'}://${request.host}`;
  return new URL(request.host && URL.canParse(claimed) ? claimed : `http://127.0.0.1:${request.socket.localPort}`);
}

/** The origin to share in place of the one a request came to, or null if that one will do. */
export function shareableOrigin(request: Request, settings: Settings): string | null {
  if (settings.publicOrigin) return settings.publicOrigin;
  const url = requestUrl(request);
  if (!isLoopback(url.hostname)) return null;
  url.hostname = lanAddresses(settings.host)[0] ?? (url.hostname === '[::1]' ? url.hostname : '127.0.0.1');
  return url.origin;
}

/** The origin for the links in a response. */
export function publicOrigin(request: Request, settings: Settings): string {
  return shareableOrigin(request, settings) ?? requestUrl(request).origin;
}
