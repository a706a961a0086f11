// What a player can learn from a finished board: how much of it they found, and what they were close to.

import { formsOf, isMasked, type Language } from 'parlor/game';
import type { BoggleReview } from './info.ts';

/** The words of the board that the review names, longest first. */
export function listedWords({ sheets, missed }: BoggleReview): string[] {
  const found = sheets.flatMap(({ words }) => words).filter((word) => !isMasked(word));
  return [...new Set([...found, ...missed.common, ...missed.rare])].sort((a, b) => b.length - a.length);
}

/** Null for a review that does not say which of the found words are common. */
export function commonWords({ foundCommon, missed }: BoggleReview): string[] | null {
  return foundCommon ? [...foundCommon, ...missed.common] : null;
}

export const RELATIONS = ['plural', 'ending', 'stem', 'anagram'] as const;
export type Relation = (typeof RELATIONS)[number];

export interface NearMiss {
  word: string;
  /** The found word that leads to it. */
  from: string;
  relation: Relation;
}

/** Each missed word once, under the first of `RELATIONS` that holds. */
export function nearMisses(found: readonly string[], missed: readonly string[], language: Language): NearMiss[] {
  const left = new Set(missed);
  const near: NearMiss[] = [];
  function note(word: string, from: string | undefined, relation: Relation): void {
    if (from !== undefined && left.delete(word)) near.push({ word, from, relation });
  }

  for (const from of found) for (const word of formsOf(from, 'plurals', language)) note(word, from, 'plural');
  for (const from of found) for (const word of formsOf(from, 'endings', language)) note(word, from, 'ending');
  const has = new Set(found);
  for (const word of left) {
    const forms = [...formsOf(word, 'plurals', language), ...formsOf(word, 'endings', language)];
    const from = forms.find((form) => form.length > word.length && has.has(form));
    note(word, from, 'stem');
  }
  const byLetters = new Map(found.map((word) => [sortedLetters(word), word]));
  for (const word of left) note(word, byLetters.get(sortedLetters(word)), 'anagram');
  return near;
}

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}
