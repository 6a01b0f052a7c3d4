import { fileURLToPath } from 'node:url';
import express, { type Express } from 'express';
import helmet from 'helmet';
import { UNAVAILABLE } from '../failures.ts';
import type { ResourceFiles } from '../games/resources.ts';
import type { PictureCache } from '../previews/picture-cache.ts';
import type { Settings } from '../settings.ts';
import type { Backend } from '../sockets/connection.ts';
import { apiRoutes } from './api.ts';
import { errorHandler, sendFailure } from './errors.ts';
import { requireSecret } from './operator.ts';
import { pageRoutes } from './pages.ts';
import { pictureRoutes } from './pictures.ts';
import { resourceRoutes } from './resources.ts';

const contentSecurityPolicy = {
  // The defaults upgrade requests to https, which would break a plain-http LAN address.
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

const secureHeaders = helmet({ contentSecurityPolicy, strictTransportSecurity: { includeSubDomains: false } });
// Browsers ignore these three on plain http, and complain about them.
const plainHeaders = helmet({
  contentSecurityPolicy,
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Every HTTP route. */
export function createApp(
  backend: Backend,
  settings: Settings,
  assets: URL,
  files: ResourceFiles,
  pictures: PictureCache,
): Express {
  const { clock, metrics, log } = backend;
  const metricsGuards = settings.metricsToken ? [requireSecret('METRICS_TOKEN', settings.metricsToken, backend)] : [];
  return express()
    .set('trust proxy', settings.trustProxy)
    .use((request, response, next) => (request.secure ? secureHeaders : plainHeaders)(request, response, next))
    .get('/healthz', (_request, response) => response.json({ ok: true }))
    .get('/readyz', (_request, response) =>
      clock.isStoring ? response.json({ ok: true }) : sendFailure(response, UNAVAILABLE),
    )
    .get('/metrics', ...metricsGuards, async (_request, response) => {
      metrics.storing.set(backend.clocks.shareStoring);
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    })
    .use('/api/resources', resourceRoutes(files))
    .use('/api', apiRoutes(backend, settings))
    .use(pictureRoutes(backend, pictures))
    .use(pageRoutes(backend, settings, fileURLToPath(new URL('web', assets))))
    .use(errorHandler(log));
}
