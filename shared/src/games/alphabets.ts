// The part of each language's pack that the page needs too.

import type { Language } from '../language.ts';

export interface Alphabet {
  /** The keys, in lower case and in dictionary order; at most 32. An accent that is not listed here folds away. */
  letters: string;
  /** The further keys when accents count. */
  accented: string;
}

export const ALPHABETS: Record<Language, Alphabet> = {
  en: {
    letters: 'abcdefghijklmnopqrstuvwxyz',
    accented: '',
  },
  de: {
    letters: 'aäbcdefghijklmnoöpqrstuüvwxyz',
    accented: '',
  },
  es: {
    letters: 'abcdefghijklmnñopqrstuvwxyz',
    accented: 'áéíóúü',
  },
  fr: {
    letters: 'abcdefghijklmnopqrstuvwxyz',
    accented: 'àâçéèêëîïôùûü',
  },
};

/** Takes the word in its proper spelling, since Wiktionary tells Essen from essen. */
export function wiktionaryUrl(language: Language, word: string): string {
  return `https://${language}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`;
}
