/**
 * The routes under `/api/device`, which are private to the web app: its cookie, its vaults and its links. Browsers seal
 * what is stored, and name it by an id of which only a hash is kept, so the store and its backups give away no token.
 */
import { fail, LINK_MINUTES, MAX_KEEPSAKE_LENGTH, MAX_VAULT_LENGTH, type StoredVault } from '@taproom/protocol';
import { check, type Schema } from '@taproom/rules';
import { parse as parseCookies } from 'cookie';
import express, { type Request, type RequestHandler, type Response, Router } from 'express';
import * as v from 'valibot';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { digest } from '../secrets.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure } from './errors.ts';
import { addressOf } from './lookups.ts';

const DAY_MS = 86_400_000;
/** The longest that browsers keep a cookie. A vault lasts as long. */
const LIFETIME_MS = 400 * DAY_MS;
const MAX_LINK_LENGTH = 256;

const OTHER_SITE = fail('forbidden', "Only this site's own pages may use this route, and they send JSON.");
const NO_VAULT = fail('not-found', 'Nothing is kept under that key.');
const VAULT_CHANGED = fail('stale', 'Another of your devices was saving at the same moment. Try again.');
const LINK_EXISTS = fail('stale', 'There is already a link with that id.');
const NO_LINK = fail(
  'not-found',
  `That link has been used, is over ${LINK_MINUTES} minutes old, or was mistyped. Make a new one on your other device.`,
);

const id = v.pipe(v.string(), v.regex(/^[\w-]{43}$/, 'Expected 32 bytes in base64url.'));
const text = (pattern: RegExp, limit: number): Schema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(limit, `Expected at most ${limit} characters.`),
    v.regex(pattern, 'Expected URL-safe text.'),
  );
const sealed = (limit: number): Schema<string> => text(/^[\w-]+$/, limit);

/** A browser sends JSON to another site only after a preflight, which is never granted here. */
const ownPagesOnly: RequestHandler = (request, response, next) => {
  response.set('Cache-Control', 'no-store');
  const isOwn = request.is('json') && (request.get('sec-fetch-site') ?? 'same-origin') === 'same-origin';
  return isOwn ? next() : sendFailure(response, OTHER_SITE);
};

function withBody<Body>(
  schema: Schema<Body>,
  handle: (body: Body, request: Request, response: Response) => unknown,
  limit = MAX_MESSAGE_BYTES,
): RequestHandler[] {
  return [
    express.json({ limit }),
    async (request, response) => {
      const body = check(schema, request.body, 'body');
      await (body.ok ? handle(body.value, request, response) : sendFailure(response, body));
    },
  ];
}

/** Browsers share cookies between a host's ports, but not script storage, so each port's cookie has a name of its own. */
function cookieName(request: Request): string {
  return `taproom${/:(\d+)$/.exec(request.get('origin') ?? '')?.[1] ?? ''}`;
}

/** The cookie is the browser's own copy of who it is. The server only hands it back, and stores nothing. */
function cookieRoutes(): Router {
  const keepsakeSchema = v.object({ keepsake: text(/^[\w.*%&=+-]+$/, MAX_KEEPSAKE_LENGTH) });
  return Router()
    .post('/read', (request, response) => {
      const cookies = parseCookies(request.get('cookie') ?? '', { decode: String });
      response.json({ keepsake: cookies[cookieName(request)] ?? null });
    })
    .post(
      '/write',
      withBody(keepsakeSchema, ({ keepsake }, request, response) => {
        const secure = request.secure || request.get('origin')?.startsWith('https:') === true;
        const scope = { path: request.baseUrl, httpOnly: true, sameSite: 'strict', secure } as const;
        response.cookie(cookieName(request), keepsake, { ...scope, maxAge: LIFETIME_MS, encode: String }).json({});
      }),
    );
}

/** A vault's item is the day it was last used and its sealed text, so that reading renews it with one write a day. */
function vaultRoutes({ store: { items }, limits, clock }: Backend): Router {
  const keyOf = (vault: string): string => `vault:${digest(vault)}`;
  const stamp = (contents: string): string => `${Math.floor(clock.read().time / DAY_MS)} ${contents}`;
  const contentsOf = (item: string): string => item.slice(item.indexOf(' ') + 1);
  const costOf = (contents: string): number => Math.ceil(contents.length / 1024);
  const writeSchema = v.object({ id, version: v.nullable(v.string()), sealed: sealed(MAX_VAULT_LENGTH) });

  const read = withBody(v.object({ id }), async (body, request, response) => {
    const item = await items.get(keyOf(body.id));
    if (item === null) return sendFailure(response, NO_VAULT);
    const tooMuch = await limits.spend('vaultTraffic', addressOf(request), costOf(item));
    if (tooMuch) return sendFailure(response, tooMuch);
    const contents = contentsOf(item);
    if (stamp(contents) !== item) await items.swap(keyOf(body.id), item, stamp(contents), LIFETIME_MS);
    response.json({ sealed: contents, version: digest(contents) } satisfies StoredVault);
  });

  const write = withBody(
    writeSchema,
    async (body, request, response) => {
      const address = addressOf(request);
      const tooMuch = await limits.spend('vaultTraffic', address, costOf(body.sealed));
      if (tooMuch) return sendFailure(response, tooMuch);
      const item = await items.get(keyOf(body.id));
      if (body.version !== (item && digest(contentsOf(item)))) return sendFailure(response, VAULT_CHANGED);
      const tooMany =
        item === null && ((await limits.spend('newVaults', address)) ?? (await limits.spend('allNewVaults', 'all')));
      if (tooMany) return sendFailure(response, tooMany);
      if (await items.swap(keyOf(body.id), item, stamp(body.sealed), LIFETIME_MS)) response.json({});
      else sendFailure(response, VAULT_CHANGED);
    },
    MAX_VAULT_LENGTH + MAX_MESSAGE_BYTES,
  );
  return Router().post('/read', read).post('/write', write);
}

function linkRoutes({ store: { items }, limits }: Backend): Router {
  const keyOf = (link: string): string => `link:${digest(link)}`;
  const offer = withBody(v.object({ id, sealed: sealed(MAX_LINK_LENGTH) }), async (body, request, response) => {
    const tooMany = await limits.spend('newLinks', addressOf(request));
    if (tooMany) return sendFailure(response, tooMany);
    if (await items.swap(keyOf(body.id), null, body.sealed, LINK_MINUTES * 60_000)) response.json({});
    else sendFailure(response, LINK_EXISTS);
  });
  const take = withBody(v.object({ id }), async (body, request, response) => {
    const lookup = await limits.guess(addressOf(request), NO_LINK, async () => {
      const item = await items.get(keyOf(body.id));
      return item !== null && (await items.swap(keyOf(body.id), item, null)) ? item : null;
    });
    if (lookup.ok) response.json({ sealed: lookup.found });
    else sendFailure(response, lookup);
  });
  return Router().post('/offer', offer).post('/take', take);
}

/** The routes under `/api/device`. All are POSTs, so that no id reaches a log and no link preview changes anything. */
export function deviceRoutes(backend: Backend): Router {
  const paced: RequestHandler = async (request, response, next) => {
    const tooMany = await backend.limits.spend('deviceRequests', addressOf(request));
    return tooMany ? sendFailure(response, tooMany) : next();
  };
  return Router()
    .use(ownPagesOnly)
    .use('/cookie', cookieRoutes())
    .use('/vault', paced, vaultRoutes(backend))
    .use('/link', paced, linkRoutes(backend));
}
