// The built-in games. The page finds them by their folders.

import type { Game } from 'parlor/game';
import bluff from './bluff/server/index.ts';
import boggle from './boggle/server/index.ts';
import categories from './categories/server/index.ts';
import hangman from './hangman/server/index.ts';
import nim from './nim/server/index.ts';
import quips from './quips/server/index.ts';
import scramble from './scramble/server/index.ts';
import sketch from './sketch/server/index.ts';

export const GAMES: readonly Game[] = [boggle, hangman, scramble, nim, bluff, categories, quips, sketch];

// For `parlor/client`.
export type { BluffTypes } from './bluff/info.ts';
export type { BoggleTypes } from './boggle/info.ts';
export type { CategoriesTypes } from './categories/info.ts';
export type { HangmanTypes } from './hangman/info.ts';
export type { NimTypes } from './nim/info.ts';
export type { QuipsTypes } from './quips/info.ts';
export type { ScrambleTypes } from './scramble/info.ts';
export type { SketchTypes } from './sketch/info.ts';
