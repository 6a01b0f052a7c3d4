import { createHash } from 'node:crypto';
import { Router } from 'express';
import { bytesOf, type ResourceFile, unpack } from '../games/resource.ts';
import type { ResourceFiles } from '../games/resources.ts';

const ENCODINGS = ['br', 'gzip'] as const;

type Encoding = (typeof ENCODINGS)[number];

function represent(file: ResourceFile, encoding: Encoding | undefined): { body: Uint8Array; tag: string } {
  const compressed = encoding && file[encoding];
  const body = compressed ? bytesOf(compressed) : unpack(file);
  return { body, tag: `W/"${createHash('sha256').update(body).digest('base64url')}"` };
}

/** Lists the keys of the games' data, and serves each at `/KEY`. Browsers keep it, and check its tag in case the host has changed it. */
export function resourceRoutes(files: ResourceFiles): Router {
  const router = Router().get('/', (_request, response) => {
    response.set('Cache-Control', 'no-cache').json({ keys: [...files.keys()] });
  });
  for (const [key, file] of files) {
    const asked = new Map<Encoding | undefined, ReturnType<typeof represent>>();
    router.get(`/${key}`, (request, response) => {
      const encoding = ENCODINGS.find((name) => file[name] && request.acceptsEncodings(name));
      const { body, tag } = asked.get(encoding) ?? represent(file, encoding);
      asked.set(encoding, { body, tag });
      if (encoding) response.set('Content-Encoding', encoding);
      response.set({ ETag: tag, 'Cache-Control': 'no-cache' }).vary('Accept-Encoding').type('bin').send(body);
    });
  }
  return router;
}
