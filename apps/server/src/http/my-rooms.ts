/** `POST /api/my-rooms`. The server can't list a token's rooms, so a browser keeps its own list and asks about all at once. */
import { setImmediate } from 'node:timers/promises';
import { isToken, type MyRoom, myRoomsSchema } from '@taproom/protocol';
import {
  belongsHere,
  check,
  type PersonId,
  parseRoomCode,
  personOnTurn,
  type Room,
  removalRefusal,
  summarise,
  turnDeadline,
  viewerOf,
} from '@taproom/rules';
import type { RequestHandler } from 'express';
import { BAD_TOKEN } from '../failures.ts';
import { digest, personId } from '../secrets.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure } from './errors.ts';
import { addressOf, bearerToken } from './lookups.ts';

/** Rooms are read so many at a time, so that a long list holds no live room up. */
const ROOMS_PER_SLICE = 8;

function describe(room: Room, you: PersonId, { catalog, clocks }: Backend): MyRoom {
  const { time, now } = clocks.of(room.code).read();
  const deadline = turnDeadline(room);
  return {
    ...summarise(room, catalog),
    yourTurn: personOnTurn(room) === you,
    deadline: deadline === null ? null : deadline + time - now,
    pace: room.pace,
    yourSeats:
      room.phase === 'playing'
        ? viewerOf(room, you)
        : room.seats.flatMap(({ owner }, seat) => (owner === you ? [seat] : [])),
    you,
    finishedGames: room.finishedGames,
  };
}

/** Answers with those of some rooms in which the bearer has a seat or a role. The rest look the same whether or not they exist. */
export function myRooms(backend: Backend): RequestHandler {
  return async (request, response) => {
    const token = bearerToken(request);
    if (!isToken(token)) return sendFailure(response.set('WWW-Authenticate', 'Bearer'), BAD_TOKEN);
    const body = check(myRoomsSchema, request.body, 'body');
    if (!body.ok) return sendFailure(response, body);
    const codes = [...new Set(body.value.codes.flatMap((typed) => parseRoomCode(typed) ?? []))];
    const tooMany = await backend.limits.spend('roomLists', addressOf(request), codes.length);
    if (tooMany) return sendFailure(response, tooMany);

    const rooms: MyRoom[] = [];
    for (let from = 0; from < codes.length; from += ROOMS_PER_SLICE) {
      for (const room of await Promise.all(
        codes.slice(from, from + ROOMS_PER_SLICE).map((code) => backend.rooms.peek(code)),
      )) {
        const you = room && personId(digest(token), room.code);
        if (room && you && belongsHere(room, you) && !removalRefusal(room, you))
          rooms.push(describe(room, you, backend));
      }
      await setImmediate();
    }
    response.json({ rooms });
  };
}
