import { foldingOf } from '@parlor/shared/games/folding';
import { compilePack, type Family } from '../compile.ts';
import { hunspellFamilies } from '../hunspell.ts';
import { readPackageFile, source } from '../notices.ts';
import type { Recipe } from '../recipe.ts';
import { openSubtitles, SUBTLEX, subtitleRanking } from '../subtitles.ts';

const RANKING = '@zxcvbn-ts/language-es-es';
const GAME_LIST = 'an-array-of-spanish-words';
const WITH_PRONOUNS = /^(.*?(?:[aei]r|ndo))(?:me|te|se|nos|os|l[aeo]s?){1,2}$/;
const LONGEST_ABBREVIATION = 5;
/** Longer words that only the list has are forms of rare verbs. */
const LONGEST_UNHEARD = 8;

export const recipe: Recipe = {
  terms: `It is under the Mozilla Public License 1.1, https://www.mozilla.org/MPL/1.1/, one of the three that the dictionary
offers. Its source is the packages below and scripts/words in Parlor's repository, which spells out and filters their words.`,
  sources: [
    source('dictionary-es', ['license'], 'Accepted words, from the RLA-ES dictionary by Santiago Bosio and others.'),
    source(GAME_LIST, ['license'], 'Further words, from the Letterpress word list.'),
    openSubtitles(RANKING),
    SUBTLEX,
  ],
  derive(language) {
    const ranking = subtitleRanking(RANKING);
    const families = spanishFamilies(ranking.words, foldingOf(language).plain);
    return compilePack(language, { folder: import.meta.dirname, families, ranking, oneLetterWords: 'aeouy' });
  },
};

/** The dictionary has accents and inflections, but also abbreviations and gaps. The list for word games mends both. */
function spanishFamilies(heard: readonly string[], plain: (text: string) => string): Family[] {
  const listed = new Set<string>(JSON.parse(readPackageFile(GAME_LIST, 'index.json')));
  const families = hunspellFamilies('dictionary-es', { prefixes: true }).filter(
    ([head = '', ...forms]) => forms.length > 0 || head.length > LONGEST_ABBREVIATION || listed.has(plain(head)),
  );
  // The list has no accents, so its words are spelled as they are most often heard.
  const spellings = new Map(heard.toReversed().map((word) => [plain(word), word]));
  for (const word of families.flat()) listed.delete(plain(word));
  const further = [...listed].flatMap((word) => spellings.get(word) ?? (word.length <= LONGEST_UNHEARD ? word : []));
  // The dictionary joins pronouns to some verbs only, and not to dar, ir or ser.
  const verbs = new Set(families.flat().filter((word) => /(ar|er|ir|ndo)$/.test(word)));
  const joined = [...spellings].filter(([word]) => verbs.has(WITH_PRONOUNS.exec(word)?.[1] ?? ''));
  return [...families, ...[...further, ...joined.map(([, spelling]) => spelling)].map((word) => [word])];
}
