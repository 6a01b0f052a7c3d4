/** The routes of a room's book. A locked room answers them only to a token that may enter it. */
import { type Failure, fail } from '@taproom/protocol';
import { bookPageOf, check, type Room, standingsOf } from '@taproom/rules';
import { GAMES } from '@taproom/rules/catalog';
import { type Request, type RequestHandler, Router } from 'express';
import * as v from 'valibot';
import { readNight, readResults } from '../rooms/stored-results.ts';
import { isGameId } from '../secrets.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure } from './errors.ts';
import { guestOf, lookUpRoom } from './lookups.ts';

const PAGE = { usual: 50, most: 200 };
const GAME_IDS = GAMES.map(({ id }) => id);

const GUESTS_ONLY = fail('forbidden', "This room is locked, and its book is for the room's guests alone.");
const NO_SUCH_RESULT = fail('not-found', "query.before: This room's book has no such game.");

const NO_SUCH_NIGHT = fail('not-found', "query.until: This room's book has no such game.");

const limitSchema = v.pipe(v.string(), v.regex(/^0*[1-9]\d*$/, 'Expected a whole number from 1.'), v.transform(Number));
const resultsQuery = v.object({ limit: v.optional(limitSchema), before: v.optional(v.string('Expected one id.')) });
const nightQuery = v.object({ until: v.string("Expected one saved game's id.") }, "Expected a saved game's id.");
const standingsQuery = v.object({ game: v.optional(v.picklist(GAME_IDS, `Expected one of ${GAME_IDS.join(', ')}.`)) });

/** A parameter that is there but empty, as in `?limit=&before=`, counts as absent. */
function givenParameters({ query }: Pick<Request, 'query'>): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
}

/** The routes under `/api/rooms`. */
export function bookRoutes(backend: Backend): Router {
  function forGuests(
    answer: (room: Room, query: unknown) => Promise<object | Failure> | object | Failure,
  ): RequestHandler<{ code: string }> {
    return async (request, response) => {
      const lookup = await lookUpRoom(request, backend);
      if (!lookup.ok) return sendFailure(response, lookup);
      const { room } = lookup.found;
      const body =
        room.guestList && !guestOf(request, room) ? GUESTS_ONLY : await answer(room, givenParameters(request));
      if ('error' in body) sendFailure(response, body as Failure);
      else response.json(body);
    };
  }

  async function results(room: Room, query: unknown): Promise<object | Failure> {
    const asked = check(resultsQuery, query, 'query');
    if (!asked.ok) return asked;
    const { limit = PAGE.usual, before } = asked.value;
    if (before !== undefined && !isGameId(before)) return NO_SUCH_RESULT;
    return (await readResults(backend.store, room, Math.min(limit, PAGE.most), before)) ?? NO_SUCH_RESULT;
  }

  async function night(room: Room, query: unknown): Promise<object | Failure> {
    const asked = check(nightQuery, query, 'query');
    return asked.ok ? ((await readNight(backend.store, room, asked.value.until)) ?? NO_SUCH_NIGHT) : asked;
  }

  function standings(room: Room, query: unknown): object | Failure {
    const asked = check(standingsQuery, query, 'query');
    return asked.ok ? { standings: standingsOf(room, asked.value.game ?? null) } : asked;
  }

  return Router()
    .get('/:code/results', forGuests(results))
    .get('/:code/night', forGuests(night))
    .get('/:code/standings', forGuests(standings))
    .get(
      '/:code/book',
      forGuests((room) => bookPageOf(room, GAME_IDS, backend.catalog)),
    );
}
