// The running order of the results. The server takes its length from here and every screen its scenes, so they agree.

import type { Seat } from 'parlor/game';
import type { BoggleReview } from './info.ts';

export interface Scene {
  /** `shared` words are struck out, `unique` ones traced, and the `rest` of those are counted without ceremony. */
  kind: 'shared' | 'rest' | 'unique' | 'missed';
  words: string[];
  ms: number;
}

export interface Reveal {
  scenes: Scene[];
  ms: number;
}

/** However many play, only the longest few unique words get a scene each. */
const MAX_TRACED = 6;
const TRACE_MS = 1200;
const MISSED_MS = 3000;
const SHORTEST_MS = 1000;

const batch = (kind: Scene['kind'], words: string[]): Scene => ({
  kind,
  words,
  ms: Math.min(1000 + 100 * words.length, 2200),
});

export function planReveal(review: BoggleReview, finders: ReadonlyMap<string, readonly Seat[]>): Reveal {
  // Shortest first, so that the big words decide the game last.
  const found = [...finders.keys()].sort((a, b) => a.length - b.length);
  const shared = found.filter((word) => finders.get(word)?.length !== 1);
  const unique = found.filter((word) => finders.get(word)?.length === 1);
  const scenes: Scene[] = [
    batch('shared', shared),
    batch('rest', unique.slice(0, -MAX_TRACED)),
    ...unique.slice(-MAX_TRACED).map((word): Scene => ({ kind: 'unique', words: [word], ms: TRACE_MS })),
    { kind: 'missed', words: review.best ? [review.best.word] : [], ms: MISSED_MS },
  ];
  const shown = scenes.filter(({ words }) => words.length > 0);
  return { scenes: shown, ms: shown.reduce((sum, { ms }) => sum + ms, 0) || SHORTEST_MS };
}
