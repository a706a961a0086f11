import { bluff } from './bluff/index.ts';
import { boggle } from './boggle/index.ts';
import { categories } from './categories/index.ts';
import type { Game } from './game.ts';
import { hangman } from './hangman/index.ts';
import { nim } from './nim/index.ts';
import { scramble } from './scramble/index.ts';

/** A new room is set to the first. */
export const GAMES: readonly Game[] = [boggle, hangman, scramble, nim, bluff, categories];
