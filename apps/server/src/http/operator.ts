/** What only the server's operator may do. */
import { fail } from '@taproom/protocol';
import { type Request, type RequestHandler, Router } from 'express';
import { isGameId, matchesSecret } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure } from './errors.ts';
import { addressOf, bearerToken, lookUpRoom, NO_SUCH_GAME } from './lookups.ts';

/** Lets through only requests that bear a setting's secret. Wrong guesses count against the address. */
export function requireSecret(setting: string, secret: string | null, { limits }: Backend): RequestHandler {
  const refusal = fail('unauthorized', `This needs the server's ${setting}, as a bearer token.`);
  return async (request, response, next) => {
    const guess = await limits.guess(
      addressOf(request),
      refusal,
      async () => matchesSecret(bearerToken(request), secret) || null,
    );
    if (guess.ok) next();
    else sendFailure(response.set('WWW-Authenticate', 'Bearer'), guess);
  };
}

/** The routes under `/api` that close a room and delete a saved game. */
export function operatorRoutes(backend: Backend, { operatorToken }: Settings): Router {
  const { store, log } = backend;
  const operatorOnly = requireSecret('OPERATOR_TOKEN', operatorToken, backend);
  return Router()
    .delete('/rooms/:code', operatorOnly, async (request: Request<{ code: string }>, response) => {
      const lookup = await lookUpRoom(request, backend);
      if (!lookup.ok) return sendFailure(response, lookup);
      await store.deleteRoom(lookup.found.room.code);
      // This node's viewers hear at once, and other nodes' at their next upkeep.
      await lookup.found.live.current();
      log.info('the operator closed a room');
      response.status(204).end();
    })
    .delete('/games/:id', operatorOnly, async ({ params: { id } }: Request<{ id: string }>, response) => {
      if (!isGameId(id) || !(await store.deleteGame(id))) return sendFailure(response, NO_SUCH_GAME);
      log.info('the operator deleted a saved game');
      response.status(204).end();
    });
}
