import { isLoopback } from '@taproom/protocol';
import { useSite } from './use-site.ts';

const PRIVATE_HOST =
  /^(10(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[f[cde].*\]|[^.[]+|.+\.(local|lan|home|home\.arpa|internal|test))$/;

/** How far a link reaches, judged by its host name. */
export function reachOf(url: string): 'this-computer' | 'local-network' | 'anywhere' {
  const { hostname } = new URL(url);
  if (isLoopback(hostname)) return 'this-computer';
  return PRIVATE_HOST.test(hostname) ? 'local-network' : 'anywhere';
}

/** The origin for links that go to friends; null until the server has said. */
export function useShareOrigin(): string | null {
  const site = useSite();
  return site && (site.origin ?? location.origin);
}
