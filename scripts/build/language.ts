// Makes a build of the page speak one language.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { type Catalogue, pageText } from '../messages/catalogue.ts';
import { areaOf } from '../messages/game.ts';
import { modulesFor } from '../messages/modules.ts';
import { ROOT } from '../root.ts';

const IMPORT = /^@parlor\/shared\/((?:messages|refusals)\/[\w-]+)$|^(\..*)\/generated\/(messages|refusals)\.ts$/;
const VIRTUAL = /^\0((?:messages|refusals)\/[^~]+)~/;

/** Answers imports of texts from these modules. */
export function withTexts(modules: Map<string, string>): Plugin {
  return {
    name: 'texts',
    enforce: 'pre',
    // A module is never split between chunks. With a copy for each importer, a text goes only where it is used.
    resolveId: {
      filter: { id: IMPORT },
      handler(id, importer = '') {
        const [, shared, folder = '', kind] = IMPORT.exec(id) ?? [];
        const name = shared ?? `${kind}/${areaOf(join(dirname(importer), folder))}`;
        return { id: `\0${name}~${importer.replace(ROOT, '').replace(/\W/g, '-')}`, moduleSideEffects: false };
      },
    },
    load: { filter: { id: VIRTUAL }, handler: (id) => modules.get(VIRTUAL.exec(id)?.[1] ?? '') },
  };
}

export function inLanguage(language: string, catalogues: Map<string, Catalogue>): Plugin[] {
  const suffix = language === 'en' ? '' : `.${language}`;
  const text = (key: string): string => pageText(catalogues.get(language), key);
  const escaped = (key: string): string => text(key).replace(/[&<]/g, (each) => `&#${each.charCodeAt(0)};`);

  const html: Plugin = {
    name: 'language-html',
    enforce: 'pre',
    transformIndexHtml: (html) =>
      html
        .replace('lang="en"', `lang="${language}"`)
        .replace('manifest.webmanifest', `manifest${suffix}.webmanifest`)
        .replace('<noscript>', (tag) => tag + escaped('noScript'))
        .replace('<p class="too-old">', (tag) => tag + escaped('tooOld')),
  };

  const files: Plugin = {
    name: 'language-files',
    enforce: 'post',
    generateBundle(_, bundle) {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName, source });
      const manifest = JSON.parse(readFileSync(join(ROOT, 'client', 'manifest.json'), 'utf8'));
      const description = text('description');
      emit(`manifest${suffix}.webmanifest`, JSON.stringify({ ...manifest, lang: language, description }));

      const page = bundle['index.html'];
      if (!suffix || page?.type !== 'asset') return;
      delete bundle['index.html'];
      emit(`index${suffix}.html`, page.source);
      // The server words the rest of the head, and has only the English catalogue.
      const keys = ['description', 'invitation', 'nightTitle', 'nightDescription'] as const;
      emit(`index${suffix}.json`, JSON.stringify(Object.fromEntries(keys.map((key) => [key, text(key)]))));
    },
  };
  return [withTexts(modulesFor(language, catalogues, false)), html, files];
}
