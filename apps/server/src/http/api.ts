import { type CreatedRoom, type DescribedRoom, fail, isToken, newRoomSchema, type Site } from '@taproom/protocol';
import {
  type Catalog,
  check,
  missingResource,
  type PersonId,
  type Room,
  summarise,
  withoutNames,
} from '@taproom/rules';
import { GAMES } from '@taproom/rules/catalog';
import express, { type RequestHandler, Router } from 'express';
import { BAD_TOKEN } from '../failures.ts';
import { MAX_MESSAGE_BYTES, NEW_ROOM_BYTES } from '../limits.ts';
import { digest, matchesSecret } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import type { Backend } from '../sockets/connection.ts';
import { bookRoutes } from './book.ts';
import { deviceRoutes } from './devices.ts';
import { sendFailure } from './errors.ts';
import { addressOf, bearerToken, guestOf, lookUpGame, lookUpRoom } from './lookups.ts';
import { myRooms } from './my-rooms.ts';
import { operatorRoutes } from './operator.ts';
import { publicOrigin, shareableOrigin } from './public-origin.ts';
import { sendGame } from './send-game.ts';

const readJson = express.json({ limit: MAX_MESSAGE_BYTES, type: () => true });

const NEEDS_PASSWORD = fail('forbidden', "Opening a room here needs the server's password.");

function createRoom(backend: Backend, settings: Settings): RequestHandler {
  return async (request, response) => {
    const token = bearerToken(request);
    if (!isToken(token)) return sendFailure(response.set('WWW-Authenticate', 'Bearer'), BAD_TOKEN);
    const body = check(newRoomSchema, request.body, 'body');
    if (!body.ok) return sendFailure(response, body);
    if (settings.roomPassword !== null) {
      const isRight = async (): Promise<true | null> =>
        matchesSecret(body.value.password, settings.roomPassword) || null;
      const guess = await backend.limits.guess(addressOf(request), NEEDS_PASSWORD, isRight);
      if (!guess.ok) return sendFailure(response, guess);
    }
    const game = backend.catalog(body.value.game);
    if (!game)
      return sendFailure(
        response,
        fail('invalid', `body.game: Expected one of ${GAMES.map(({ id }) => id).join(', ')}.`),
      );
    const options = check(game.optionsSchema, body.value.options ?? {}, 'options');
    if (!options.ok) return sendFailure(response, options);
    const missing = missingResource(game, options.value, backend);
    if (missing) return sendFailure(response, missing);
    const address = addressOf(request);
    const tooMany = backend.storage.refusal(address) ?? (await backend.limits.spend('newRooms', address));
    if (tooMany) return sendFailure(response, tooMany);

    backend.storage.charge(address, NEW_ROOM_BYTES);
    const code = await backend.rooms.create(digest(token), game.id, options.value);
    response.status(201).json({ code, url: `${publicOrigin(request, settings)}/r/${code}` } satisfies CreatedRoom);
  };
}

/** What a guest, or with null a stranger, may know of a room. */
function describeRoom(room: Room, you: PersonId | null, catalog: Catalog): DescribedRoom {
  const summary = summarise(room, catalog);
  if (you) return { ...summary, you, finishedGames: room.finishedGames };
  return room.guestList ? withoutNames(summary) : summary;
}

/** The routes under `/api`. */
export function apiRoutes(backend: Backend, settings: Settings): Router {
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-cache');
      next();
    })
    .post('/rooms', readJson, createRoom(backend, settings))
    .post('/my-rooms', readJson, myRooms(backend))
    .get('/rooms/:code', async (request, response) => {
      const lookup = await lookUpRoom(request, backend);
      if (lookup.ok)
        response.json(describeRoom(lookup.found.room, guestOf(request, lookup.found.room), backend.catalog));
      else sendFailure(response, lookup);
    })
    .get('/games/:id', async (request, response) => {
      const lookup = await lookUpGame(request, backend);
      if (lookup.ok) await sendGame(response, lookup.found);
      else sendFailure(response, lookup);
    })
    .use('/device', deviceRoutes(backend))
    .use('/rooms', bookRoutes(backend))
    .use(operatorRoutes(backend, settings))
    .get('/live', (_request, response) => response.json({ rooms: backend.liveList?.current() ?? [] }))
    .get('/site', (request, response) => {
      response.json({
        origin: shareableOrigin(request, settings),
        liveList: settings.liveList,
        pushKey: backend.push.publicKey,
      } satisfies Site);
    })
    .use((_request, response) => sendFailure(response, fail('not-found', 'There is no such route.')));
}
