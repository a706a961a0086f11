// The rules of a single board, which the server plays by and the page replays by.
//
// A word, its folded spelling and its mask all have the same length, so a position means the same in each.

import {
  type Answer,
  compose,
  type Folding,
  foldingOf,
  isLetter,
  isLetterCode,
  type Language,
  nearlyRight,
  type Refusal,
} from 'parlor/game';
import * as t from './generated/messages.ts';
import * as refusals from './generated/refusals.ts';
import type { Guess, HangmanSettings } from './info.ts';

export const HIDDEN = '_';
export const MAX_ROUNDS = 20;
export const USUAL_RACE_SECONDS = 120;
export const MAX_TURNS_PLAYERS = 16;
export const MAX_WORD_LENGTH = 60;
export const CLASSIC_MISSES = 6;
export const POINTS_PER_LETTER = 10;
const FRAGMENT_SPARE_MISSES = 3;
const MIN_FRAGMENTS_LETTERS = 6;
const MAX_FRAGMENTS_LETTERS = 30;

export const WIN_MESSAGE: string = t.saved;

export interface Rules {
  rules: HangmanSettings['rules'];
  folding: Folding;
}

export function rulesOf(settings: HangmanSettings, language: Language): Rules {
  return { rules: settings.rules, folding: foldingOf(language, settings) };
}

export function lossMessage(word: string): string {
  return t.lost({ word });
}

export function shapeOf(word: string): string {
  return word.replace(/./gu, (character) => (isLetter(character) ? HIDDEN : character));
}

export function countHidden(mask: string): number {
  let count = 0;
  for (let position = 0; position < mask.length; position++) if (mask[position] === HIDDEN) count++;
  return count;
}

export function missesAllowed(word: string, { rules, folding }: Rules): number {
  return rules === 'classic' ? CLASSIC_MISSES : new Set(folding.fold(word)).size + FRAGMENT_SPARE_MISSES;
}

/** The mask with every occurrence of a folded guess shown, overlapping ones too. Null if it does not occur. */
export function uncover(word: string, mask: string, text: string, folding: Folding): string | null {
  const spelling = folding.fold(word);
  let start = text === '' ? -1 : spelling.indexOf(text);
  if (start < 0) return null;
  let shown = mask;
  for (; start >= 0; start = spelling.indexOf(text, start + 1)) {
    const end = start + text.length;
    shown = shown.slice(0, start) + word.slice(start, end) + shown.slice(end);
  }
  return shown;
}

/** Why an expanded word cannot be the secret under these rules, if it cannot. */
export function whyUnfit(word: string, { rules, folding }: Rules): Refusal | null {
  if (word.length > MAX_WORD_LENGTH) return refusals.wordTooLongHangman({ max: MAX_WORD_LENGTH });
  let letters = 0;
  for (let position = 0; position < word.length; position++) if (isLetterCode(word.charCodeAt(position))) letters++;
  if (letters < word.length && cannotShow(word)) {
    return refusals.wordNotLettersBoard;
  }
  if (rules === 'classic') return letters < 2 ? refusals.wordTooShortClassic : null;
  if (letters < word.length) {
    return refusals.wordNotLettersFragments;
  }
  if (letters < MIN_FRAGMENTS_LETTERS) {
    return refusals.wordTooShortFragments({ min: MIN_FRAGMENTS_LETTERS });
  }
  if (letters > MAX_FRAGMENTS_LETTERS) return refusals.wordTooLongHangman({ max: MAX_FRAGMENTS_LETTERS });
  const thrice = letterMetThrice(word, folding);
  if (thrice === null) return null;
  return refusals.wordRepeatsLetter({ letter: thrice });
}

/** The mask's own sign, control characters, and letters that would take two positions. */
function cannotShow(word: string): boolean {
  return word.includes(HIDDEN) || /\p{C}|(?=[^\0-\uffff])(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{M}]/u.test(word);
}

/** By character code, and all zeros between uses: a whole list may be checked at once. */
const timesMet = new Uint8Array(2 ** 16);

function letterMetThrice(word: string, { foldCode }: Folding): string | null {
  let thrice: string | null = null;
  for (let position = 0; position < word.length; position++) {
    const code = foldCode(word.charCodeAt(position));
    timesMet[code] = (timesMet[code] as number) + 1;
  }
  for (let position = 0; position < word.length; position++) {
    const code = foldCode(word.charCodeAt(position));
    if ((timesMet[code] as number) > 2) thrice ??= String.fromCharCode(code);
    timesMet[code] = 0;
  }
  return thrice;
}

/** What was typed as a folded guess. A try at a whole phrase may leave out its spaces and punctuation. */
export function readGuess(
  typed: string,
  board: { shape: string; keys: string },
  { rules, folding }: Rules,
): Answer<{ text: string }> {
  // A round that an earlier release dealt may have ß on its keys, and then in its word.
  const spelled = board.keys.includes('ß') ? compose(typed.trim()) : folding.expand(typed.trim());
  const characters = [...folding.fold(spelled)];
  const letters = characters.filter(isLetter);
  const length = countHidden(board.shape);
  const whole = letters.length === length;
  const punctuated = letters.length < characters.length && !(whole && board.shape.length > length);
  if (letters.length === 0 || punctuated) return refusals.notLetters;

  const stranger = letters.find((letter) => !board.keys.includes(folding.caseless.fold(letter)));
  if (stranger) return refusals.notAKey({ letter: stranger });
  if (whole) return { ok: true, text: board.shape.replaceAll(HIDDEN, () => letters.shift() ?? '') };
  if (rules === 'classic' && letters.length > 1) {
    return refusals.wrongLengthClassic({ length });
  }
  if (letters.length > length) return refusals.wrongLengthFragments({ length });
  return { ok: true, text: letters.join('') };
}

/** What a guess did, in a sentence. */
export function describeGuess({ text, hit, found, slip }: Pick<Guess, 'text' | 'hit' | 'found' | 'slip'>): string {
  if (slip) return nearlyRight({ slip }).message;
  return hit ? t.guessHit({ text, found }) : t.guessMissed({ text });
}
