// Keeps the page and the all-day board's code. The server's own page always comes first, so the kept one, which may be
// an older release's, is shown only while the server does not answer.

import { clientsClaim } from 'workbox-core';
import { addRoute, matchPrecache, type PrecacheEntry, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute, setCatchHandler } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

/** The server puts this in front, so that each release is a new worker. The page is first. */
declare const KEPT: [PrecacheEntry, ...PrecacheEntry[]];
declare function skipWaiting(): void;

precache(KEPT);
addRoute();
// Downloads and other files are left alone.
registerRoute(new NavigationRoute(new NetworkOnly({ networkTimeoutSeconds: 8 }), { denylist: [/\/api\/|\.\w+$/] }));
setCatchHandler(
  async ({ request }) => (request.mode === 'navigate' && (await matchPrecache(KEPT[0].url))) || Response.error(),
);
skipWaiting();
clientsClaim();
