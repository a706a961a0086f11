import type { GameInfo } from '../game.ts';
import { bluffInfo } from './bluff/index.ts';
import { boggleInfo } from './boggle/index.ts';
import { categoriesInfo } from './categories/index.ts';
import { hangmanInfo } from './hangman/index.ts';
import { nimInfo } from './nim/index.ts';
import { scrambleInfo } from './scramble/index.ts';

/** In the picker's order. */
export const GAME_INFOS: readonly GameInfo[] = [
  boggleInfo,
  hangmanInfo,
  scrambleInfo,
  nimInfo,
  bluffInfo,
  categoriesInfo,
];

export function gameInfo(id: string): GameInfo | undefined {
  return GAME_INFOS.find((info) => info.id === id);
}
