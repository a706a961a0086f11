// The page: one HTML file for every route, and its assets.

import { createHash } from 'node:crypto';
import { extname, join } from 'node:path';
import { readCode } from '@parlor/shared/code';
import type { Site } from '@parlor/shared/site';
import express, { type Request, type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { Game } from '../game/game.ts';
import type { Settings } from '../settings.ts';
import { addedScreens } from './added-games.ts';
import { id } from './json-route.ts';
import { homeUrl } from './origin.ts';
import { type PageBuild, type PageTexts, pickBuild, readBuilds } from './page-language.ts';
import { KEPT_PAGE, serviceWorker } from './service-worker.ts';

const ROOM_PATHS = ['/', '/tv', '/r/:code', '/r/:code/tv'];

interface PageParts {
  publicDir: string;
  settings: Settings;
  site: Site;
  games: readonly Game[];
  /** Where it is served, besides the home page and the rooms. */
  paths: string[];
  /** Of the page at one of `paths`, with this `:id`. */
  previewOf(path: string, id: string): Promise<Preview | null | undefined>;
  /** What the browser left with us, and gets back in its HTML. */
  identityOf(request: Request): string;
}

export interface Preview {
  /** A chat's crawler asks for none. */
  language: string;
  words(texts: PageTexts): Words;
}

interface Words {
  title: string;
  description: string;
}

export interface ServedPage {
  build: string;
  routes: Router;
}

export function servePage({ publicDir, settings, site, games, paths, previewOf, identityOf }: PageParts): ServedPage {
  const added = addedScreens(games);
  const builds = readBuilds(publicDir);
  // It names every asset by its hash, so it changes whenever they do.
  const build = createHash('sha256')
    .update(builds.english.html + added.hash)
    .digest('hex')
    .slice(0, 12);
  const about = `<meta name="parlor-site" content="${escapeAttribute(JSON.stringify(site))}">`;
  const send: RequestHandler = async (request, response) => {
    const key = id.safeParse(request.params.id).data;
    // The page must load even while the store is away.
    const preview = key ? await previewOf(request.route.path, key).catch(() => null) : null;
    const words = preview?.words(builds.translations.get(preview.language) ?? builds.english);
    const isKept = request.path === `/${KEPT_PAGE}`;
    const identity = isKept ? '' : identityOf(request);
    const own = isKept
      ? '<meta name="parlor-cached" content="">'
      : identity && `<meta name="parlor-identity" content="${escapeAttribute(identity)}">`;
    const picked = pickBuild(builds, request, response, settings.basePath);
    const infos = JSON.stringify(added.infosIn(picked.language));
    const named = added.hash && `<meta name="parlor-games" content="${escapeAttribute(infos)}">`;
    const page = picked.html.replace(
      '<title>Parlor</title>',
      () => head(request, settings, picked, build, words) + about + own + named,
    );
    // Under a base path, robots.txt is somebody else's.
    if (request.path !== '/') response.set('X-Robots-Tag', 'noindex');
    response.set('Cache-Control', identity ? 'private, no-cache' : 'no-cache');
    response.type('html').send(page);
  };

  const routes = Router();
  for (const path of [...ROOM_PATHS, ...paths, `/${KEPT_PAGE}`]) routes.get(path, send);
  routes
    .get(
      '/sw.js',
      serviceWorker(publicDir, builds, build + createHash('sha256').update(about).digest('hex').slice(0, 12)),
    )
    .get(/^\/index(\.[\w-]+)?\.html$/, (_request, response) => response.redirect(`${settings.basePath}/`))
    .use('/assets', hashedAssets(join(publicDir, 'assets')))
    .use(added.routes)
    .use(express.static(publicDir, { index: false, redirect: false, maxAge: '1h' }))
    .get('/{*anything}', (request, response, next) => {
      // A mistyped link gets the page, which says so and offers the way home.
      if (extname(request.path) !== '') return next();
      return send(request, response.status(404), next);
    });
  return { build, routes };
}

/** The room is not looked up: an invitation must not tell which codes exist. */
function head(request: Request, settings: Settings, page: PageBuild, build: string, words?: Words): string {
  const { basePath, siteName = 'Parlor' } = settings;
  const code = typeof request.params.code === 'string' ? readCode(request.params.code) : null;
  const title = escapeAttribute(words?.title ?? (code ? page.invitation.replace('{code}', code) : siteName));
  const description = escapeAttribute(words?.description ?? page.description);
  const home = homeUrl(request, settings);
  return [
    `<base href="${basePath}/">`,
    `<title>${title}</title>`,
    `<meta name="parlor-build" content="${build}">`,
    `<meta name="description" content="${description}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:site_name" content="${escapeAttribute(siteName)}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${escapeAttribute(home)}preview.png">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('');
}

function escapeAttribute(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Cached for good, and sent as the build compressed them. */
function hashedAssets(root: string): RequestHandler {
  return expressStaticGzip(root, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y', acceptRanges: false, redirect: false },
  });
}
