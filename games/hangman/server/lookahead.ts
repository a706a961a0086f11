// The hard bot's choice in Classic. The commonest letter is not always the best: among -ight words it spends a miss on
// each first letter. So the few commonest are each played out, greedily, against every word that fits.

/** A set of letters is one integer. Where accents make more, the last in the alphabet are not asked for. */
const MOST_LETTERS = 32;
const LETTERS_TRIED = 8;
/** Letters tried times words. With more words, fewer letters are tried, which bounds the time that a move takes. */
const BUDGET = 3000;
/** Beyond this there is no time to compare even two letters. */
export const MOST_WORDS: number = BUDGET / 2;

/** `words` are distinct, folded, of one length under 32, and all fit the board. Null if they have no letter left. */
export function bestLetter(words: readonly string[], guessed: string, missesLeft: number): string | null {
  const open = [...new Set(words.join(''))].filter((letter) => !guessed.includes(letter));
  const alphabet = open.sort().slice(0, MOST_LETTERS).join('');
  const search = new Search(words, alphabet);
  const all = words.map((_, word) => word);
  const counts = [...search.count(all, 0)];
  const letters = counts
    .map((_, letter) => letter)
    .filter((letter) => counts[letter] !== 0)
    .sort((a, b) => (counts[b] as number) - (counts[a] as number))
    .slice(0, Math.max(1, Math.min(LETTERS_TRIED, Math.floor(BUDGET / words.length))));

  let [best] = letters;
  if (best === undefined) return null;
  // A letter that every word has is free.
  if (letters.length > 1 && counts[best] !== words.length) {
    let fewest = Number.POSITIVE_INFINITY;
    for (const letter of letters) {
      const lost = search.lostAfter(all, letter, 0, missesLeft);
      if (lost < fewest) [best, fewest] = [letter, lost];
      if (fewest === 0) break;
    }
  }
  return alphabet.charAt(best);
}

function letterBits(word: string, alphabet: string): number {
  let bits = 0;
  for (const character of word) {
    const letter = alphabet.indexOf(character);
    if (letter >= 0) bits |= 1 << letter;
  }
  return bits;
}

class Search {
  private readonly words: readonly string[];
  private readonly letters: number[];
  private readonly alphabet: string;
  private readonly counts: Int32Array;

  constructor(words: readonly string[], alphabet: string) {
    this.words = words;
    this.letters = words.map((word) => letterBits(word, alphabet));
    this.alphabet = alphabet;
    this.counts = new Int32Array(alphabet.length);
  }

  /** How many words of the group have each letter not yet asked. The next call reuses the array. */
  count(group: number[], asked: number): Int32Array {
    const counts = this.counts.fill(0);
    for (const word of group) {
      for (let bits = (this.letters[word] as number) & ~asked; bits !== 0; bits &= bits - 1) {
        const letter = 31 - Math.clz32(bits & -bits);
        counts[letter] = (counts[letter] as number) + 1;
      }
    }
    return counts;
  }

  /** How many of the group are lost by asking for this letter, and for the commonest from then on. */
  lostAfter(group: number[], letter: number, asked: number, missesLeft: number): number {
    const missed: number[] = [];
    const families = new Map<number, number[]>();
    for (const word of group) {
      if (((this.letters[word] as number) & (1 << letter)) === 0) {
        missed.push(word);
        continue;
      }
      const places = placesOf(this.words[word] as string, this.alphabet.charCodeAt(letter));
      const family = families.get(places);
      if (family) family.push(word);
      else families.set(places, [word]);
    }
    const known = asked | (1 << letter);
    let lost = this.lost(missed, known, missesLeft - 1);
    for (const family of families.values()) lost += this.lost(family, known, missesLeft);
    return lost;
  }

  private lost(group: number[], asked: number, missesLeft: number): number {
    if (missesLeft === 0) return group.length;
    // Every miss rules out a word, so a group this small is always won.
    if (group.length <= missesLeft) return 0;
    const counts = this.count(group, asked);
    let commonest = 0;
    for (let letter = 1; letter < counts.length; letter++) {
      if ((counts[letter] as number) > (counts[commonest] as number)) commonest = letter;
    }
    return counts[commonest] === 0 ? 0 : this.lostAfter(group, commonest, asked, missesLeft);
  }
}

function placesOf(word: string, code: number): number {
  let places = 0;
  for (let position = 0; position < word.length; position++) {
    if (word.charCodeAt(position) === code) places |= 1 << position;
  }
  return places;
}
