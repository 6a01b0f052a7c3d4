import proxyAddress from 'proxy-addr';
import { dataDirOf } from './data-dir.ts';
import { type WordListPaths, wordListPaths } from './games/lexicon.ts';

/** Whether the proxy at an address, so many hops away, is believed about the client behind it. */
export type Trust = (address: string, hop: number) => boolean;

/** What an operator can set. docs/hosting.md describes each. */
export interface Settings {
  readonly port: number;
  /** Undefined for all interfaces. */
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly redisUrl: string | null;
  readonly publicOrigin: string | null;
  /** Origins that may be pushed to, beside the browsers' own services. */
  readonly pushOrigins: readonly string[];
  readonly trustProxy: Trust;
  readonly rateLimits: boolean;
  readonly liveList: boolean;
  /** The paths of the host's own word lists. */
  readonly wordLists: WordListPaths;
  readonly roomPassword: string | null;
  readonly operatorToken: string | null;
  readonly metricsToken: string | null;
  /** How long an idle room with a name or a result is kept. */
  readonly keptRoomDays: number;
  /** Null keeps them for good. */
  readonly savedGameDays: number | null;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Reads one setting. `parse` returns undefined, or throws, for a value that it can't use. */
function read<Value>(
  env: Environment,
  name: string,
  expected: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  try {
    const value = parse(text);
    if (value !== undefined) return value;
  } catch {
    // The message below says more than the parser's would.
  }
  // The value is left out: it can hold a password.
  throw new Error(`${name} must be ${expected}.`);
}

function parsePort(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= 65_535 ? Number(text) : undefined;
}

function parseSwitch(text: string): boolean | undefined {
  if (/^(on|true)$/i.test(text)) return true;
  return /^(off|false)$/i.test(text) ? false : undefined;
}

function parseOrigin(text: string): string | undefined {
  const url = new URL(text);
  return /^https?:$/.test(url.protocol) && url.pathname === '/' ? url.origin : undefined;
}

function parseOrigins(text: string): string[] | undefined {
  const origins = text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)
    .map(parseOrigin);
  return origins.every((origin) => origin !== undefined) ? origins : undefined;
}

const SECRET = '16 or more characters, with no spaces';

function parseSecret(text: string): string | undefined {
  return /^[!-~]{16,}$/.test(text) ? text : undefined;
}

function parseDays(text: string): number | undefined {
  return Number(text) > 0 && Number(text) < 1e6 ? Number(text) : undefined;
}

function parseTrust(text: string): Trust {
  const trustsAll = parseSwitch(text);
  if (trustsAll !== undefined) return () => trustsAll;
  if (/^\d+$/.test(text)) return (_address, hop) => hop < Number(text);
  return proxyAddress.compile(text.split(',').map((part) => part.trim()));
}

/** Reads the settings from the environment. A bad value throws an error that names it. */
export function readSettings(env: Environment): Settings {
  return {
    port: read(env, 'PORT', 'a number from 0 to 65535', parsePort) ?? 3000,
    host: env.HOST?.trim() || undefined,
    dataDir: dataDirOf(env),
    redisUrl:
      read(env, 'REDIS_URL', 'a URL such as redis://localhost:6379', (text) =>
        /^rediss?:$/.test(new URL(text).protocol) ? text : undefined,
      ) ?? null,
    publicOrigin:
      read(env, 'PUBLIC_URL', 'an origin with no path, such as https://taproom.example', parseOrigin) ?? null,
    pushOrigins:
      read(env, 'PUSH_ORIGINS', 'a list of origins with no paths, such as https://push.example', parseOrigins) ?? [],
    trustProxy:
      read(env, 'TRUST_PROXY', 'true, false, a number of hops, or a list of addresses and subnets', parseTrust) ??
      (() => false),
    rateLimits: read(env, 'RATE_LIMITS', 'on or off', parseSwitch) ?? true,
    liveList: read(env, 'LIVE_LIST', 'on or off', parseSwitch) ?? true,
    wordLists: wordListPaths(env),
    roomPassword: env.ROOM_PASSWORD || null,
    operatorToken: read(env, 'OPERATOR_TOKEN', SECRET, parseSecret) ?? null,
    metricsToken: read(env, 'METRICS_TOKEN', SECRET, parseSecret) ?? null,
    keptRoomDays: read(env, 'KEPT_ROOM_DAYS', 'a number of days above 0', parseDays) ?? 400,
    savedGameDays: read(env, 'SAVED_GAME_DAYS', 'a number of days above 0', parseDays) ?? null,
  };
}
