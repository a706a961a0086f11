/// <reference types="vite/client" />

import { type Chunk, chunk } from '../ui/lazy.tsx';
import type { GameIntro, GameScreens } from './screens.ts';

const INTROS = import.meta.glob<{ default: GameIntro }>('../../../games/*/screens/intro.{ts,tsx}');
const SCREENS = import.meta.glob<{ default: GameScreens }>('../../../games/*/screens/index.tsx');

/** A game's rules and settings, loaded on demand. */
export const gameIntro: (id: string) => Chunk<GameIntro> = chunksOf((id) => (loaderOf(INTROS, id) ?? screensOf(id))());

/** All of a game's screens, loaded on demand. */
export const gameChunk: (id: string) => Chunk<GameScreens> = chunksOf((id) => screensOf(id)());

function screensOf(id: string): () => Promise<{ default: GameScreens }> {
  return loaderOf(SCREENS, id) ?? (async () => (await import('./added.ts')).loadAdded(id));
}

function loaderOf<T>(modules: Record<string, T>, id: string): T | undefined {
  return Object.entries(modules).find(([path]) => path.includes(`/games/${id}/`))?.[1];
}

function chunksOf<T>(load: (id: string) => Promise<{ default: T }>): (id: string) => Chunk<T> {
  const chunks = new Map<string, Chunk<T>>();
  return (id) => {
    const known = chunks.get(id) ?? chunk(() => load(id));
    chunks.set(id, known);
    return known;
  };
}
