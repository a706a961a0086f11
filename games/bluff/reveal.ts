// The running order of the reveal. The server times it and every screen plays it, so they keep in step.

import type { BluffReview, Meaning } from './info.ts';
import { favouritesOf } from './rules.ts';

/** Any more, and the laughs run out before the truth comes. */
const MOST_UNMASKED = 7;
/** A bluff that fooled nobody gets its moment only while the show is this short. */
const SHORT_SHOW = 5;

const MS = { read: 1100, perCharacter: 18, fell: 1400, unmasked: 2100, rest: 4500, drumroll: 1400, truth: 2800 };

export interface Scene {
  /** `rest` is all the bluffs that have no scene of their own. */
  kind: 'rest' | 'bluff' | 'truth';
  meanings: Meaning[];
  /** When the text shows, then who picked it, then whose it is, and when the scene ends. */
  textAt: number;
  pickersAt: number;
  authorsAt: number;
  end: number;
}

export function planReveal({ bluffs, truth }: BluffReview): Scene[] {
  // One that is struck during the show keeps its scene, so that the others keep their times.
  const worthShowing = bluffs.filter(
    ({ text, authors, pickers }) => authors.length > 0 || (text && pickers.length > 0),
  );
  const [favourite] = favouritesOf(bluffs);
  const fooling = worthShowing.filter(({ pickers }) => pickers.length > 0).length;
  const count = Math.min(MOST_UNMASKED, Math.max(SHORT_SHOW, fooling));
  const isSingle = (each: Meaning, at: number): boolean => each === favourite || at >= worthShowing.length - count;
  const rest = worthShowing.filter((each, at) => !isSingle(each, at)).reverse();

  const scenes: Scene[] = [];
  const add = (kind: Scene['kind'], meanings: Meaning[], ...[wait, read, fell, hold]: Beats): void => {
    const textAt = (scenes.at(-1)?.end ?? 0) + wait;
    const authorsAt = textAt + read + fell;
    scenes.push({ kind, meanings, textAt, pickersAt: textAt + read, authorsAt, end: authorsAt + hold });
  };
  const reading = ({ text }: Meaning): number => MS.read + MS.perCharacter * (text?.length ?? 0);
  if (rest.length > 1) add('rest', rest, 0, 0, 0, MS.rest);
  for (const bluff of rest.length > 1 ? worthShowing.filter(isSingle) : worthShowing) {
    add('bluff', [bluff], 0, reading(bluff), bluff.pickers.length > 0 ? MS.fell : 0, MS.unmasked);
  }
  add('truth', [truth], MS.drumroll, reading(truth), 0, MS.truth);
  return scenes;
}

type Beats = [wait: number, read: number, fell: number, hold: number];
