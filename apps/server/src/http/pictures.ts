import { fail } from '@taproom/protocol';
import { type Request, type Response, Router } from 'express';
import { inTurn } from '../pacing.ts';
import type { Picture, PictureCache } from '../previews/picture-cache.ts';
import { CARD_KINDS, cardScene } from '../previews/room-cards.ts';
import { roomScene, SITE_SCENE } from '../previews/scene.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure } from './errors.ts';
import { addressOf, lookUpGame, lookUpRoom } from './lookups.ts';

const BUSY = fail('unavailable', 'Too many pictures are waiting to be drawn. Try again in a moment.');
/** Replaying so much of a saved game is about the work of drawing one picture. */
const BYTES_PER_PICTURE = 500_000;

/** The number of events that a replay link points at, or null if it points at none. */
export function linkedMoment({ query: { at } }: Pick<Request, 'query'>): number | null {
  return typeof at === 'string' && /^\d{1,15}$/.test(at) ? Number(at) : null;
}

function sendPicture(response: Response, picture: Picture): void {
  if (picture) {
    response.set({ 'Cache-Control': 'public, max-age=60', 'Cross-Origin-Resource-Policy': 'cross-origin' });
    response.type('png').send(picture);
  } else sendFailure(response.set('Retry-After', '2'), BUSY);
}

/** The routes that serve links' pictures. */
export function pictureRoutes(backend: Backend, pictures: PictureCache): Router {
  const cards = Router();
  for (const kind of CARD_KINDS) {
    cards.get(`/r/:code/${kind}/:id/preview.png`, async (request, response) => {
      const lookup = await lookUpRoom(request, backend);
      if (!lookup.ok) return sendFailure(response, lookup);
      const { room } = lookup.found;
      const scene = await cardScene(backend.store, room, kind, request.params.id);
      if (!scene) return sendFailure(response, fail('not-found', `This room keeps no such ${kind}.`));
      // Requests that wait under one key share a picture, so each card needs its own.
      const key = scene.kind === kind ? `${room.code}/${request.params.id}` : room.code;
      sendPicture(response, await pictures.room(room.code, scene, key));
    });
  }
  return Router()
    .get('/preview.png', async (_request, response) => sendPicture(response, await pictures.unchanging(SITE_SCENE)))
    .get('/r/:code/preview.png', async (request, response) => {
      const lookup = await lookUpRoom(request, backend);
      if (!lookup.ok) return sendFailure(response, lookup);
      const { room } = lookup.found;
      sendPicture(response, await inTurn(addressOf(request), () => pictures.room(room.code, roomScene(room))));
    })
    .use(cards)
    .get('/g/:id/preview.png', async (request, response) => {
      const lookup = await lookUpGame(request, backend);
      if (!lookup.ok) return sendFailure(response, lookup);
      const cost = 1 + Math.floor(lookup.found.bytes.length / BYTES_PER_PICTURE);
      const tooMany = await backend.limits.spend('pictures', addressOf(request), cost);
      if (tooMany) return sendFailure(response, tooMany);
      sendPicture(response, await pictures.replay(lookup.found, linkedMoment(request)));
    });
}
