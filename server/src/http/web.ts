// Everything over plain HTTP: probes, metrics, the API and the page.

import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { refuse, retryAfter } from '@parlor/shared/answer';
import type { ServerInfo } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/server';
import cors from 'cors';
import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { type Limits, slowDown } from '../limits.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Settings } from '../settings.ts';
import { requestedHost } from './origin.ts';
import { paced } from './pacing.ts';
import { qrRoute } from './qr-route.ts';
import { addressOf, bearer, reply } from './reply.ts';

const NOT_FOUND = refusals.notFound;

export interface WebParts {
  settings: Settings;
  api: Router[];
  page: Router;
  info(): ServerInfo;
  /** Why this node should be sent nobody. */
  problem(): string | null;
  limits: Limits;
  metrics: Metrics;
  log: Logger;
}

export function createWeb(parts: WebParts): RequestListener {
  const { basePath, trustProxy } = parts.settings;
  const app = express().set('trust proxy', trustProxy).use(securityHeaders(parts.settings));
  const probes = probeRoutes(parts);
  app.use(basePath || '/', Router().use(probes).use('/api', apiRoutes(parts)).use(parts.page));
  // Whatever watches the process should not need to know the base path.
  if (basePath) app.use(probes).get('/', (_request, response) => response.redirect(`${basePath}/`));
  return paced(app.use((_request, response) => reply(response, NOT_FOUND)).use(answerErrors(parts.log)));
}

function securityHeaders({ trustProxy, allowedOrigins }: Settings): RequestHandler {
  // Older Safari does not take 'self' to cover WebSocket.
  const ownSocket = (request: IncomingMessage): string => {
    const host = requestedHost(request, trustProxy);
    return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : "'self'";
  };
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        fontSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        manifestSrc: ["'self'"],
        connectSrc: ["'self'", ownSocket],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'", ...allowedOrigins],
      },
    },
    // That older header cannot name a site.
    xFrameOptions: allowedOrigins.length === 0,
    // Parlor is often served over plain HTTP on a LAN. TLS, and the headers that need it, are a proxy's business.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

function probeRoutes({ settings, problem, metrics }: WebParts): Router {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return Router()
    .get('/robots.txt', (_request, response) => response.type('text').send(robots(settings.basePath)))
    .get('/healthz', (_request, response) => response.type('text').send('ok\n'))
    .get('/readyz', (_request, response) => {
      const cause = problem();
      response.status(cause ? 503 : 200).type('text');
      response.send(cause ? `not ready\n${cause}\n` : 'ready\n');
    })
    .get('/metrics', async (request, response) => {
      if (!settings.metricsToken) return reply(response, NOT_FOUND);
      if (!timingSafeEqual(digest(bearer(request)), digest(settings.metricsToken))) {
        return reply(response, refuse('bad-token', 'Send the metrics token as a bearer token.'));
      }
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
}

/** The home page and what draws it. Every other page is somebody's. */
function robots(basePath: string): string {
  const allowed = ['$', 'assets/', 'preview.png'].map((path) => `Allow: ${basePath}/${path}\n`);
  return `User-agent: *\n${allowed.join('')}Disallow: ${basePath}/\n`;
}

function apiRoutes({ api, info, limits, settings }: WebParts): Router {
  const origin = settings.allowedOrigins.length > 0 && [...settings.allowedOrigins];
  // Without credentials, so that no other site can turn the cookie of an app that Parlor is inside into a token.
  return Router()
    .use(cors({ origin, exposedHeaders: ['Retry-After', 'Content-Disposition'], maxAge: 600 }))
    .use((request, response, next) => {
      response.set('Cache-Control', 'no-store');
      const wait = limits.requests.take(addressOf(request));
      if (wait > 0) reply(response, slowDown('network', wait));
      else next();
    })
    .get('/info', (_request, response) => reply(response, { ok: true, ...info() }))
    .get('/qr', qrRoute)
    .use(api)
    .use((_request, response) => reply(response, NOT_FOUND));
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (err: { status?: number }, _request, response, _next) => {
    const status = err.status ?? 503;
    const isTheirs = status >= 400 && status < 500;
    if (!isTheirs) log.warn({ err }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    response.removeHeader('Content-Encoding');
    response.type('json');
    if (status === 413) reply(response, refusals.tooLargeBody);
    else if (isTheirs) reply(response, refuse('bad-request', 'The server cannot read that request.'), status);
    else reply(response, retryAfter(1000, refusals.unavailableFailed));
  };
}
