// The on-screen keys for a word. They must hold its letters without singling them out, so they come as whole
// alphabets, and a script too large for a keyboard gets decoys.

import { ALPHABETS, type Folding, foldingOf, isLetter, perFolding, type Random } from 'parlor/game';
import type { HangmanContext } from './round.ts';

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
  [span('a', 'z'), 'ðþ'],
  [span('а', 'я'), 'ґєіїў', 'ђјљњћџѓѕќ'],
  [span('α', 'ρ') + span('σ', 'ω')],
  [span('ա', 'և')],
  [span('א', 'ת')],
  [span('ء', 'غ') + span('ف', 'ي'), 'پچژکگیٹڈڑںھہے'],
  [span('ა', 'ჰ')],
  [`${span('ぁ', 'ん')}ー`],
  [`${span('ァ', 'ヴ')}ー`],
];

/** For a set word with an accent that its language lacks, where one more key would give the letter away. */
const USUAL_ACCENTS = 'àáâãäåçèéêëìíîïñòóôõöùúûü';

/** `entries` is the list that the word came from, or empty for a word that a player set. */
export function keysFor(word: string, entries: readonly string[], context: HangmanContext): string {
  const { language } = context.lexicon;
  const { accentsCount } = context.settings;
  const folding = foldingOf(language, { accentsCount });
  const letters = lettersOf(word, folding);
  const own = ALPHABETS[language].letters + (accentsCount ? ALPHABETS[language].accented : '');
  const loose = foldingOf(language).fold;
  const alphabets = scriptsWith(own).filter((sets) =>
    sets.some((set) => letters.some((letter) => set.includes(loose(letter)))),
  );
  // The rarer sets and accents appear for every word of a list or for none, so that seeing them tells nothing.
  const inUse = [...new Set([...letters, ...listedLetters(entries, folding)])].sort();
  const known = alphabets
    .flatMap(([usual, ...rarer]) => [usual, ...rarer.filter((set) => inUse.some((letter) => set.includes(letter)))])
    .join('');
  const accents = inUse.filter((letter) => !known.includes(letter) && known.includes(loose(letter))).join('');
  const usual = accents !== '' && entries.length === 0 && known.includes('a') ? USUAL_ACCENTS : '';
  const keys = [...new Set(known + usual + accents)].join('');
  const others = letters.filter((letter) => !keys.includes(letter));
  return others.length === 0 ? keys : keys + withDecoys(others, entries, folding, context.random);
}

/** A language's own keys take the place of its script's usual letters, and those that it lacks become a rarer set. */
function scriptsWith(own: string): typeof SCRIPTS {
  const script = SCRIPTS.find(([usual]) => usual.includes(own.charAt(0))) ?? [''];
  const rarer = script.map((set) => [...set].filter((letter) => !own.includes(letter)).join(''));
  return [[own, ...rarer], ...SCRIPTS.filter((other) => other !== script)];
}

/** No character from here on is a rare letter or an accented one. */
const END_OF_ALPHABETS = 0x2000;

/** The folded letters that a list uses, as far as alphabets go. */
const listedLetters = perFolding((entries, folding) => {
  const met = new Uint8Array(2 ** 16);
  for (const entry of entries) markCodes(entry, met);
  let used = '';
  for (let code = met.indexOf(1); code >= 0 && code < END_OF_ALPHABETS; code = met.indexOf(1, code + 1)) {
    used += String.fromCharCode(code);
  }
  return lettersOf(used, folding);
});

function markCodes(entry: string, met: Uint8Array): void {
  for (let position = 0; position < entry.length; position++) met[entry.charCodeAt(position)] = 1;
}

function withDecoys(letters: string[], entries: readonly string[], folding: Folding, random: Random): string {
  const wanted = Math.max(KEYS_WITH_DECOYS, letters.length * 2);
  const sample = Array.from({ length: entries.length && ENTRIES_FOR_DECOYS }, () => random.pick(entries));
  const inAlphabets = SCRIPTS.flat().join('');
  const keys = new Set(letters);
  const add = (text: string): void => {
    for (const letter of lettersOf(text, folding))
      if (keys.size < wanted && !inAlphabets.includes(letter)) keys.add(letter);
  };
  for (const entry of sample) if (keys.size < wanted) add(folding.expand(entry));
  const starts = new Set(letters.map((letter) => letter.charCodeAt(0) - (letter.charCodeAt(0) % NEIGHBOURHOOD)));
  const neighbours: number[] = [];
  for (const start of starts) for (let step = 0; step < NEIGHBOURHOOD; step++) neighbours.push(start + step);
  while (keys.size < wanted && neighbours.length > 0) {
    add(String.fromCharCode(...neighbours.splice(random.int(neighbours.length), 1)));
  }
  return [...keys].sort().join('');
}

function lettersOf(text: string, { fold, expand }: Folding): string[] {
  // A letter that composing or writing out would change could never be guessed.
  return [...new Set(fold(text))].filter((each) => each.length === 1 && isLetter(each) && expand(each) === each);
}
