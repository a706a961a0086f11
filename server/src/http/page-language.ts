// The page is built once for each language. This finds the builds, and picks one for a request.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as t from '@parlor/shared/messages/page';
import type { Request, Response } from 'express';
import { type Separator, separatorFor } from '../text/csv.ts';
import { COOKIE_MS, readCookie } from './cookies.ts';

const UNBUILT = '<!doctype html><title>Parlor</title><p>The page has not been built. Run npm run build.</p>';
/** The page's switch sets it. */
const COOKIE = 'parlor-language';

/** For the page's head, with their `{parameters}` still to be put in. */
export type PageTexts = Record<'description' | 'invitation' | 'nightTitle' | 'nightDescription', string>;

export interface PageBuild extends PageTexts {
  language: string;
  html: string;
}

export interface PageBuilds {
  english: PageBuild;
  translations: Map<string, PageBuild>;
}

export function readBuilds(publicDir: string): PageBuilds {
  const names = existsSync(publicDir) ? readdirSync(publicDir) : [];
  const read = (name: string): string => readFileSync(join(publicDir, name), 'utf8');
  const translations = new Map<string, PageBuild>();
  for (const language of names.flatMap((name) => /^index\.(.+)\.json$/.exec(name)?.[1] ?? [])) {
    translations.set(language, {
      ...JSON.parse(read(`index.${language}.json`)),
      language,
      html: read(`index.${language}.html`),
    });
  }
  const html = names.includes('index.html') ? read('index.html') : UNBUILT;
  const texts: PageTexts = {
    description: t.description,
    invitation: t.invitation({ code: '{code}' }),
    nightTitle: t.nightTitle({ names: '{names}' }),
    nightDescription: t.nightDescription({ places: '{places}' }),
  };
  return { english: { language: 'en', html, ...texts }, translations };
}

/** For a CSV file. A spreadsheet follows its device, so the switch counts only where that is set to English. */
export function pickSeparator(request: Request): Separator {
  const { lang } = request.query;
  if (typeof lang === 'string') return separatorFor(lang);
  const [device = 'en'] = request.acceptsLanguages();
  return separatorFor((/^(en|\*)/i.test(device) && readCookie(request, COOKIE)) || device);
}

/** By `?lang=`, then by the switch, then by the device. */
export function pickBuild(builds: PageBuilds, request: Request, response: Response, basePath: string): PageBuild {
  const languages = ['en', ...builds.translations.keys()];
  const known = (wanted: unknown): string | undefined => languages.find((language) => language === wanted);
  const chosen = known(readCookie(request, COOKIE));
  // Safari keeps a cookie that a script has set for a week, and one from the server for as long as it asks.
  if (chosen) response.cookie(COOKIE, chosen, { path: `${basePath}/`, sameSite: 'lax', maxAge: COOKIE_MS });
  response.vary('Cookie').vary('Accept-Language');
  const language = known(request.query.lang) ?? chosen ?? (request.acceptsLanguages(languages) || 'en');
  return builds.translations.get(language) ?? builds.english;
}
