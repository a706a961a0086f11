// The part of each language's pack that the page needs too.

import type { Language } from '../language.ts';

export interface Alphabet {
  /** In lower case and in dictionary order; at most 32. An accent that is not listed here folds away. */
  letters: string;
  /** The same letters, in the rows of the language's usual keyboard. */
  keyboard: readonly string[];
  /** The further keys when accents count. */
  accented: string;
}

export const ALPHABETS: Record<Language, Alphabet> = {
  en: {
    letters: 'abcdefghijklmnopqrstuvwxyz',
    keyboard: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
    accented: '',
  },
  de: {
    letters: 'aäbcdefghijklmnoöpqrstuüvwxyz',
    keyboard: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'],
    accented: '',
  },
  es: {
    letters: 'abcdefghijklmnñopqrstuvwxyz',
    keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    accented: 'áéíóúü',
  },
  fr: {
    letters: 'abcdefghijklmnopqrstuvwxyz',
    keyboard: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
    accented: 'àâçéèêëîïôùûü',
  },
};

/** Takes the word in its proper spelling, since Wiktionary tells Essen from essen. */
export function wiktionaryUrl(language: Language, word: string): string {
  return `https://${language}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`;
}
