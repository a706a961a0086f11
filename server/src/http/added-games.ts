// The screens of the games that the operator has added, as `parlor-build` made them.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameInfo } from '@parlor/shared/game';
import express, { Router } from 'express';
import type { AddedGame } from '../game/game.ts';

export interface AddedScreens {
  routes: Router;
  /** Changes whenever they do. */
  hash: string;
  infosIn(language: string): GameInfo[];
}

export function addedScreens(games: readonly AddedGame[]): AddedScreens {
  const routes = Router();
  const hash = createHash('sha256');
  const infos: Record<string, GameInfo>[] = [];
  for (const { info, built } of games) {
    if (!built) continue;
    const { pageDir } = built;
    for (const name of readdirSync(pageDir).sort()) hash.update(readFileSync(join(pageDir, name)));
    infos.push(JSON.parse(readFileSync(join(pageDir, 'info.json'), 'utf8')));
    routes.use(`/games/${info.id}`, express.static(pageDir, { index: false, redirect: false }));
    // A language that Parlor has gained since the game was built.
    routes.get(`/games/${info.id}/:language.js`, (_request, response) => response.sendFile('en.js', { root: pageDir }));
  }
  return {
    routes,
    hash: infos.length > 0 ? hash.digest('hex') : '',
    infosIn: (language) => infos.flatMap((byLanguage) => byLanguage[language] ?? byLanguage.en ?? []),
  };
}
