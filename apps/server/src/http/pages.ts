/** The web app. Every page is the same document; its status and tags say where the link leads. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, TOOL_PATHS } from '@taproom/protocol';
import { type Request, type Response, Router } from 'express';
import staticFiles from 'express-static-gzip';
import { explain } from '../failures.ts';
import type { SavedGame } from '../games/saved-games.ts';
import { inTurn } from '../pacing.ts';
import { type Caption, MISSING, replayCaption, roomCaption, SITE_CAPTION } from '../previews/captions.ts';
import { CARD_KINDS, type CardKind, cardScene } from '../previews/room-cards.ts';
import { roomScene, sceneDigest } from '../previews/scene.ts';
import { withTags } from '../previews/tags.ts';
import type { Lookup } from '../rate-limits.ts';
import type { FoundRoom } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import type { Backend } from '../sockets/connection.ts';
import type { Store } from '../store/store.ts';
import { sendFailure, statusOf, withRetryAfter } from './errors.ts';
import { addressOf, lookUpGame, lookUpRoom } from './lookups.ts';
import { linkedMoment } from './pictures.ts';
import { publicOrigin } from './public-origin.ts';

/** A page's title and description, with its picture's path. */
interface Listing extends Caption {
  readonly image?: string;
}

function roomListing({ room }: FoundRoom): Listing {
  const scene = roomScene(room);
  return { ...roomCaption(scene), image: `/r/${room.code}/preview.png?v=${sceneDigest(scene)}` };
}

async function cardListing(store: Store, { room }: FoundRoom, kind: CardKind, id: string): Promise<Listing | null> {
  const scene = await cardScene(store, room, kind, id);
  const path = `/r/${room.code}/${kind}/${encodeURIComponent(id)}`;
  return scene && { ...roomCaption(scene), image: `${path}/preview.png?v=${sceneDigest(scene)}` };
}

function replayListing(request: Request<{ id: string }>, { outline }: SavedGame): Listing {
  const at = linkedMoment(request);
  const query = at === null ? '' : `?at=${at}`;
  return { ...replayCaption(outline, at !== null), image: `/g/${request.params.id}/preview.png${query}` };
}

/** The routes that serve the built web app from `webRoot`. */
export function pageRoutes(backend: Backend, settings: Settings, webRoot: string): Router {
  async function sendPage(response: Response, status: number, listing: Listing): Promise<void> {
    const page = await readFile(join(webRoot, 'index.html'), 'utf8');
    const { req: request } = response;
    const origin = publicOrigin(request, settings);
    const at = linkedMoment(request);
    const url = origin + request.path + (at === null ? '' : `?at=${at}`);
    const tagged = withTags(page, { ...listing, url, image: origin + (listing.image ?? '/preview.png') });
    response.status(status).set('Cache-Control', 'no-cache').type('html').send(tagged);
  }

  /** While the store is away the page still loads, and waits for it. */
  async function sendPageFor<Found>(
    response: Response,
    pending: Promise<Lookup<Found>>,
    missing: Caption,
    describe: (found: Found) => Promise<Listing | null> | Listing,
  ): Promise<void> {
    const lookup = await pending
      .then(async (found) =>
        found.ok ? { ...found, listing: await inTurn(addressOf(response.req), () => describe(found.found)) } : found,
      )
      .catch((error: unknown) => explain(error, backend.log));
    if (lookup.ok) return sendPage(response, lookup.listing ? 200 : 404, lookup.listing ?? missing);
    await sendPage(
      withRetryAfter(response, lookup),
      statusOf(lookup),
      lookup.error.code === 'not-found' ? missing : SITE_CAPTION,
    );
  }

  const cards = Router();
  for (const kind of CARD_KINDS) {
    cards.get(`/r/:code/${kind}/:id`, (request, response) =>
      sendPageFor(response, lookUpRoom(request, backend), MISSING[kind], (found) =>
        cardListing(backend.store, found, kind, request.params.id),
      ),
    );
  }

  const forever = { immutable: true, maxAge: '1y' };
  return Router()
    .get(['/', '/replay', '/devices', ...Object.values(TOOL_PATHS)], (_request, response) =>
      sendPage(response, 200, SITE_CAPTION),
    )
    .get('/r/:code{/screen}{/book}', (request, response) =>
      sendPageFor(response, lookUpRoom(request, backend), MISSING.room, roomListing),
    )
    .use(cards)
    .get('/g/:id{/race}', (request, response) =>
      sendPageFor(response, lookUpGame(request, backend), MISSING.game, (saved) => replayListing(request, saved)),
    )
    .use(
      '/assets',
      staticFiles(join(webRoot, 'assets'), {
        enableBrotli: true,
        orderPreference: ['br'],
        index: false,
        serveStatic: forever,
      }),
    )
    .use(staticFiles(webRoot, { index: false }))
    .use((request, response) => {
      const wantsPage = request.method === 'GET' && !request.path.startsWith('/assets/');
      return wantsPage
        ? sendPage(response, 404, MISSING.page)
        : sendFailure(response, fail('not-found', 'There is nothing at that address.'));
    });
}
