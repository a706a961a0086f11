import type { GameTypes } from '@parlor/shared/game';
import { type Chunk, chunk } from '../ui/lazy.tsx';
import type { GameIntro, GameScreens } from './screens.ts';

interface GameChunks {
  intro: Chunk<GameIntro>;
  screens: Chunk<GameScreens>;
}

type Load<Module> = () => Promise<{ default: Module }>;

/** The server pairs each game's id with that game's views, so the frame may forget their types. */
function game<T extends GameTypes>(intro: Load<GameIntro<T>>, screens: Load<GameScreens<T>>): GameChunks {
  return { intro: chunk(intro), screens: chunk(screens) } as unknown as GameChunks;
}

// biome-ignore format: a line for each game
const GAMES: Record<string, GameChunks> = {
  boggle: game(() => import('./boggle/intro.ts'), () => import('./boggle/index.tsx')),
  hangman: game(() => import('./hangman/intro.ts'), () => import('./hangman/index.tsx')),
  scramble: game(() => import('./scramble/intro.ts'), () => import('./scramble/index.tsx')),
  nim: game(() => import('./nim/intro.ts'), () => import('./nim/index.tsx')),
  bluff: game(() => import('./bluff/intro.tsx'), () => import('./bluff/index.tsx')),
  categories: game(() => import('./categories/intro.tsx'), () => import('./categories/index.tsx')),
};

/** A game's rules and settings, loaded on demand. */
export function gameIntro(id: string): Chunk<GameIntro> {
  return (GAMES[id] ?? UNKNOWN).intro;
}

/** All of a game's screens, loaded on demand. */
export function gameChunk(id: string): Chunk<GameScreens> {
  return (GAMES[id] ?? UNKNOWN).screens;
}

const missing = (): Promise<never> => Promise.reject(new Error('The server has a game that this page lacks.'));
const UNKNOWN = game(missing, missing);
