import { compilePack } from '../compile.ts';
import { hunspellFamilies } from '../hunspell.ts';
import { source } from '../notices.ts';
import type { Recipe } from '../recipe.ts';
import { openSubtitles, SUBTLEX, subtitleRanking } from '../subtitles.ts';

const RANKING = '@zxcvbn-ts/language-fr';
/** The dictionary's marks for symbols such as kg, and for forbidden spellings. */
const NO_WORDS = ['||', '{}', 'U.'];

export const recipe: Recipe = {
  terms: `It is under the Mozilla Public License 2.0, https://www.mozilla.org/MPL/2.0/, as the dictionary is. Its source is the
packages below and scripts/words in Parlor's repository, which spells out and filters their words.`,
  sources: [
    source('dictionary-fr', ['license'], 'Accepted words, from the Grammalecte dictionary by Olivier R. and others.'),
    openSubtitles(RANKING),
    SUBTLEX,
  ],
  derive: (language) =>
    compilePack(language, {
      folder: import.meta.dirname,
      // What has no vowel is an abbreviation.
      families: hunspellFamilies('dictionary-fr', { prefixes: false, skipFlags: NO_WORDS }).filter(([head = '']) =>
        /[aeiouyœæ]/.test(head.normalize('NFD')),
      ),
      ranking: subtitleRanking(RANKING),
      oneLetterWords: 'ay',
      // The second leaves "au" of aujourd'hui.
      clitics: ["^([cdjlmnst]|[a-z]*qu)'", "jourd'hui$"],
    }),
};
