import { StoreRefused } from '../store.ts';

/** Where Redis is. */
export interface RedisAddress {
  readonly url: string;
  readonly database: number;
  /** Safe to show: it has no user name or password. */
  readonly description: string;
}

/** Reads `REDIS_URL`. A refusal never repeats it, since it may hold a password. */
export function parseAddress(url: string): RedisAddress {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // An unescaped `#` or `?` in a password would make the start of that password look like the port.
  const wellFormed = parsed?.hostname && /^(\/\d*)?$/.test(parsed.pathname) && !/@/.test(parsed.search + parsed.hash);
  if (!parsed || !wellFormed || !/^rediss?:$/.test(parsed.protocol)) {
    throw new StoreRefused(
      'REDIS_URL must look like redis://host:6379 or rediss://user:password@host:6379/0, with the password URL-encoded.',
    );
  }
  return {
    url,
    database: Number(parsed.pathname.slice(1)),
    description: `Redis at ${parsed.host}${parsed.pathname.replace(/\/$/, '')}`,
  };
}

/** The URL of another node of the cluster, with the same scheme and password. A node with no name shares the host. */
export function urlOfNode(url: string, { host, port }: { host: string | null; port: number }): string {
  const node = new URL(url);
  if (host && host !== '?') node.hostname = host.includes(':') ? `[${host}]` : host;
  node.port = String(port);
  return node.href;
}
