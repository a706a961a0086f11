// The on-screen keys for a word. They must hold its letters without singling them out, so they come as whole
// alphabets, and a script too large for a keyboard gets decoys.

import { compose, fold, isLetter } from '@parlor/shared/games/letters';
import { perList } from '../list-cache.ts';
import type { Random } from '../random.ts';

const KEYS_WITH_DECOYS = 40;
const ENTRIES_FOR_DECOYS = 60;
/** Decoys that a list cannot supply come from the same aligned run of code points as a letter of the word. */
const NEIGHBOURHOOD = 128;

function span(first: string, last: string): string {
  const start = first.charCodeAt(0);
  const all = Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, step) => String.fromCharCode(start + step));
  return all.filter(isLetter).join('');
}

/** Each script's usual letters, then sets that only some of its languages use. */
const SCRIPTS: readonly (readonly [string, ...string[]])[] = [
  [span('a', 'z'), 'ßæœðþ'],
  [span('а', 'я'), 'ґєіїў', 'ђјљњћџѓѕќ'],
  [span('α', 'ρ') + span('σ', 'ω')],
  [span('ա', 'և')],
  [span('א', 'ת')],
  [span('ء', 'غ') + span('ف', 'ي'), 'پچژکگیٹڈڑںھہے'],
  [span('ა', 'ჰ')],
  [`${span('ぁ', 'ん')}ー`],
  [`${span('ァ', 'ヴ')}ー`],
];

/** `entries` is the list that the word came from, or empty for a word that a player set. */
export function keysFor(word: string, entries: readonly string[], random: Random): string {
  const letters = lettersOf(word);
  const alphabets = SCRIPTS.filter((sets) => sets.some((set) => letters.some((letter) => set.includes(letter))));
  // The rarer sets appear for every word of a list or for none, so that seeing them tells nothing.
  const inUse = fold(word) + rareLettersOf(entries);
  const known = alphabets.flatMap(([usual, ...rarer]) => [
    usual,
    ...rarer.filter((set) => [...set].some((letter) => inUse.includes(letter))),
  ]);
  const keys = [...new Set(known.join(''))].join('');
  const others = letters.filter((letter) => !keys.includes(letter));
  return others.length === 0 ? keys : keys + withDecoys(others, entries, random);
}

/** No character from here on folds to a rare letter. */
const END_OF_ALPHABETS = 0x2000;
const RARE = SCRIPTS.flatMap(([, ...rarer]) => rarer).join('');

/** The letters of the rarer sets that a list uses. */
const rareLettersOf = perList((entries) => {
  const met = new Uint8Array(2 ** 16);
  for (const entry of entries) markCodes(entry, met);
  let rare = '';
  for (let code = met.indexOf(1); code >= 0 && code < END_OF_ALPHABETS; code = met.indexOf(1, code + 1)) {
    const letter = fold(String.fromCharCode(code));
    if (RARE.includes(letter)) rare += letter;
  }
  return rare;
});

function markCodes(entry: string, met: Uint8Array): void {
  for (let position = 0; position < entry.length; position++) met[entry.charCodeAt(position)] = 1;
}

function withDecoys(letters: string[], entries: readonly string[], random: Random): string {
  const wanted = Math.max(KEYS_WITH_DECOYS, letters.length * 2);
  const sample = Array.from({ length: entries.length && ENTRIES_FOR_DECOYS }, () => random.pick(entries));
  const inAlphabets = SCRIPTS.flat().join('');
  const keys = new Set(letters);
  const add = (text: string): void => {
    for (const letter of lettersOf(text)) if (keys.size < wanted && !inAlphabets.includes(letter)) keys.add(letter);
  };
  for (const entry of sample) if (keys.size < wanted) add(compose(entry));
  const starts = new Set(letters.map((letter) => letter.charCodeAt(0) - (letter.charCodeAt(0) % NEIGHBOURHOOD)));
  const neighbours: number[] = [];
  for (const start of starts) for (let step = 0; step < NEIGHBOURHOOD; step++) neighbours.push(start + step);
  while (keys.size < wanted && neighbours.length > 0) {
    add(String.fromCharCode(...neighbours.splice(random.int(neighbours.length), 1)));
  }
  return [...keys].sort().join('');
}

function lettersOf(text: string): string[] {
  // A letter that composing would change could never be guessed.
  return [...new Set(fold(text))].filter((each) => each.length === 1 && isLetter(each) && compose(each) === each);
}
