import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { GAME_INFOS } from './games.ts';

/** By game. One that has none is played with its defaults. */
export const PROFILES = {};
for (const { id } of GAME_INFOS) {
  const file = join(import.meta.dirname, '..', '..', 'games', id, 'tests', 'profile.ts');
  PROFILES[id] = { variants: [{}], ...(existsSync(file) && (await import(file)).profile) };
}
