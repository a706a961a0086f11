// The words that the server sets for guessing: known to most people, in their base form, and fit for a classroom.

import type { Lists } from '../../../server/src/words/pack.ts';
import { lemmasOf, ownList, scowlSizes, type Usage } from './sources.ts';

const MAX_SIZE = 35;
const MIN_COUNT = 50;

export function chooseSecrets(usage: ReadonlyMap<string, Usage>, isFit: (word: string) => boolean): Lists['secrets'] {
  const blocked = ownList('not-secrets');
  const secrets: Lists['secrets'] = { easy: [], medium: [], hard: [] };
  // Only spellings that all dialects share: nobody should lose over color or colour.
  const sizes = scowlSizes(['english']);
  for (const [word, size] of [...sizes].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { count = 0, capitalised = false } = usage.get(word) ?? {};
    if (word.length < 5 || word.length > 9 || size > MAX_SIZE || count < MIN_COUNT || capitalised) continue;
    if (blocked.has(word) || isInflected(word, sizes) || !isFit(word)) continue;
    secrets[difficultyOf(word, count)].push(word);
  }
  return secrets;
}

function isInflected(word: string, known: ReadonlyMap<string, number>): boolean {
  const stems = [word.replace(/(?<!s)s$/, ''), word.replace(/ly$/, ''), word.replace(/ily$/, 'y'), ...lemmasOf(word)];
  return stems.some((stem) => stem !== word && (known.get(stem) ?? Number.POSITIVE_INFINITY) <= MAX_SIZE);
}

/** Rarer is harder in any game. Longer is harder to unscramble, and to spell. */
function difficultyOf(word: string, count: number): keyof Lists['secrets'] {
  if (count >= 450 && word.length <= 7) return 'easy';
  return count >= (word.length <= 7 ? 130 : 350) ? 'medium' : 'hard';
}
