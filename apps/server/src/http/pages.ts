/** The web app. Every page is the same document; its status says whether the link leads anywhere. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, TOOL_PATHS } from '@taproom/protocol';
import { type Response, Router } from 'express';
import staticFiles from 'express-static-gzip';
import { explain } from '../failures.ts';
import type { Backend } from '../sockets/connection.ts';
import { sendFailure, statusOf } from './errors.ts';
import { type Lookup, lookUpGame, lookUpRoom } from './lookups.ts';

/** The routes that serve the built web app from `webRoot`. */
export function pageRoutes(backend: Backend, webRoot: string): Router {
  async function sendPage(response: Response, status: number): Promise<void> {
    const page = await readFile(join(webRoot, 'index.html'), 'utf8');
    response.status(status).set('Cache-Control', 'no-cache').type('html').send(page);
  }

  /** While the store is away the page still loads, and waits for it. */
  async function sendPageFor(response: Response, pending: Promise<Lookup<unknown>>): Promise<void> {
    const lookup = await pending.catch((error: unknown) => explain(error, backend.log));
    await sendPage(response, lookup.ok ? 200 : statusOf(lookup));
  }

  const forever = { immutable: true, maxAge: '1y' };
  return Router()
    .get(['/', '/replay', ...Object.values(TOOL_PATHS)], (_request, response) => sendPage(response, 200))
    .get('/r/:code', (request, response) => sendPageFor(response, lookUpRoom(request, backend)))
    .get('/g/:id', (request, response) => sendPageFor(response, lookUpGame(request, backend)))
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
        ? sendPage(response, 404)
        : sendFailure(response, fail('not-found', 'There is nothing at that address.'));
    });
}
