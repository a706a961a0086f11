import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RequestHandler } from 'express';
import type { PageBuilds } from './page-language.ts';

/** The page as a device keeps it. */
export const KEPT_PAGE = 'offline';

/** With a list of what to keep in front. `revision` must change whenever the page does. */
export function serviceWorker(publicDir: string, builds: PageBuilds, revision: string): RequestHandler {
  const read = (name: string): Promise<string> => readFile(join(publicDir, name), 'utf8');
  return async (request, response) => {
    const { language } = builds.translations.get(String(request.query.lang)) ?? builds.english;
    const [list, worker] = await Promise.all([read(`offline.${language}.json`), read('service-worker.js')]);
    // An asset's name is its hash.
    const assets = (JSON.parse(list) as string[]).map((url) => ({ url, revision: null }));
    const kept = [{ url: `${KEPT_PAGE}?lang=${language}`, revision }, { url: 'icon.svg', revision }, ...assets];
    response
      .set('Cache-Control', 'no-cache')
      .type('js')
      .send(`const KEPT=${JSON.stringify(kept)};\n${worker}`);
  };
}
