// Evil Hangman settles on no word. The family is worked out afresh from the board, so a round stores only one member.

import { entriesFor, type Folding, foldingOf } from 'parlor/game';
import { HIDDEN } from '../rules.ts';
import { fitting, indexOf } from './fitting.ts';
import type { HangmanContext, Round, StoredBoard } from './round.ts';

/** Families are compared on a sample when the words that fit have more letters than this: 10,000 words of eight. */
const MAX_LETTERS = 80_000;

interface Family {
  words: string[];
  /** How many letters the guess would uncover. */
  found: number;
}

/** A word from the largest family that this guess leaves. Between equal families, the one that shows least. */
export function dodge(round: Round, board: StoredBoard, text: string, context: HangmanContext): string {
  const folding = foldingOf(context.lexicon.language, context.settings);
  const families = new Map<number, Family>();
  for (const word of possibleWords(round, board, entriesFor(context), folding)) {
    const { key, found } = answerTo(text, word, folding);
    const family = families.get(key);
    if (family) family.words.push(word);
    else families.set(key, { words: [word], found });
  }
  const largest = [...families.values()].reduce((best, other) =>
    (other.words.length - best.words.length || best.found - other.found) > 0 ? other : best,
  );
  return context.random.pick(largest.words);
}

function possibleWords(
  round: Round,
  { mask, guesses }: StoredBoard,
  entries: readonly string[],
  folding: Folding,
): string[] {
  const index = indexOf(entries, mask.length, folding);
  const asked = guesses.map((guess) => guess.text);
  const taken = new Set(round.spent).add(round.word);
  const keys = new Uint8Array(2 ** 16);
  for (const key of round.keys) keys[key.charCodeAt(0)] = 1;
  const members = fitting(index, folding.fold(mask), asked);
  const { caseless } = folding;
  const stride = Math.ceil((members.length * mask.length) / MAX_LETTERS);
  const others = members
    .filter((_, each) => each % stride === 0)
    .map((member) => index.words[member] as string)
    .filter((word) => !taken.has(word) && canFinish(word, mask, keys, caseless));
  // The word in hand always fits, even if the host has since taken it off the list.
  return [round.word, ...others];
}

/** Its hidden letters must be on the keys, and an é or a capital that is already on the board has to stay there. */
function canFinish(word: string, mask: string, keys: Uint8Array, { foldCode }: Folding): boolean {
  for (let position = 0; position < word.length; position++) {
    const code = word.charCodeAt(position);
    if (mask[position] === HIDDEN ? keys[foldCode(code)] === 0 : code !== mask.charCodeAt(position)) return false;
  }
  return true;
}

/**
 * A hash of what a letter, or a try at the whole word, would uncover: far cheaper than 10,000 masks. If two families
 * clash they count as one, and the word picked from them still gives its own true answer.
 */
function answerTo(text: string, word: string, { foldCode }: Folding): { key: number; found: number } {
  let [key, found] = [0, 0];
  for (let position = 0; position < word.length; position++) {
    const code = word.charCodeAt(position);
    if (foldCode(code) === text.charCodeAt(text.length === 1 ? 0 : position)) {
      key = Math.imul(key ^ (key >>> 15) ^ ((position << 16) | code), 0x9e3779b1) >> 1;
      found += 1;
    } else if (text.length > 1) {
      return { key: 0, found: 0 };
    }
  }
  return { key, found };
}
