// A game that the operator has added is a script of its own, which takes `parlor/game` and `parlor/ui` from the page.

import * as game from '@parlor/shared/games/kit';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { VNode } from 'preact';
import * as jsx from 'preact/jsx-runtime';
import { addSentences, type Sentences } from '../page/reword.ts';
import * as ui from './kit.ts';
import type { GameScreens } from './screens.ts';

interface AddedGame {
  default: GameScreens;
  art?: () => VNode[];
  sentences: Sentences;
}

const games: Record<string, AddedGame> = {};
const loading = new Map<string, Promise<AddedGame>>();
Object.assign(globalThis, { parlor: { game, ui, jsx, games } });

export function loadAdded(id: string): Promise<AddedGame> {
  const known = loading.get(id) ?? load(id);
  loading.set(id, known);
  return known;
}

async function load(id: string): Promise<AddedGame> {
  await Promise.all([
    append('link', { rel: 'stylesheet', href: `games/${id}/style.css` }),
    append('script', { src: `games/${id}/${LANGUAGE}.js` }),
  ]);
  const loaded = games[id];
  if (!loaded) throw new Error(`The screens of ${id} did not load.`);
  addSentences(loaded.sentences);
  return loaded;
}

function append(tag: 'link' | 'script', attributes: object): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), attributes, { onload, onerror }));
  });
}
