import type { Response } from 'express';
import type { SavedGame } from '../games/saved-games.ts';
import { inTurn } from '../pacing.ts';

/** The system copies what is written before it returns, and megabytes to each of many clients would hold every room up. */
const BYTES_PER_STEP = 64 * 1024;

/** Answers with a saved game's file, a step at a time and no faster than the client reads. */
export async function sendGame(response: Response, { id, bytes, version }: SavedGame): Promise<void> {
  response.type('json').set({ ETag: `W/"${version}"`, 'Content-Length': String(bytes.length) });
  const { fresh, method } = response.req;
  if (bytes.length <= BYTES_PER_STEP || fresh || method === 'HEAD') return void response.send(bytes);
  for (let from = 0; from < bytes.length && !response.destroyed; from += BYTES_PER_STEP) {
    const piece = bytes.subarray(from, from + BYTES_PER_STEP);
    await inTurn(
      id,
      () =>
        new Promise((taken) => {
          // Node would otherwise write at the end of the tick, outside the step's time.
          response.cork();
          response.write(piece, taken);
          response.uncork();
        }),
    );
  }
  response.end();
}
