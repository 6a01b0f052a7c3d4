import { createHash } from 'node:crypto';
import { Router } from 'express';
import type { ResourceFiles } from '../games/resources.ts';

/** Serves each game's data at `/GAME`. Browsers keep it, and check its tag in case the host has changed it. */
export function resourceRoutes(files: ResourceFiles): Router {
  const router = Router();
  for (const [game, { bytes, encoded }] of files) {
    const tag = `W/"${createHash('sha256').update(bytes).digest('base64url')}"`;
    router.get(`/${game}`, (request, response) => {
      const [encoding, body] = Object.entries(encoded).find(([name]) => request.acceptsEncodings(name)) ?? [
        null,
        bytes,
      ];
      if (encoding) response.set('Content-Encoding', encoding);
      response.set({ ETag: tag, 'Cache-Control': 'no-cache' }).vary('Accept-Encoding').type('bin').send(body);
    });
  }
  return router;
}
