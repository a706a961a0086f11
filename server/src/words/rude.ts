// Whether a name is rude. A filter that matches inside words refuses Cummings and Scunthorpe; one that matches only
// whole words passes "bigdick". So a match inside a word counts only when nothing innocent explains the word.

import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { foldingOf } from '@parlor/shared/games/folding';
import type { Language } from '@parlor/shared/language';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { COMMON, type Lexicon } from './lexicon.ts';
import type { Lists } from './pack.ts';

/** No ordinary name holds these by chance, as Yoshito, Hancock and Anusha hold others. */
const UNMISTAKABLE = new Set(
  `bastard bitch blowjob bollocks buttplug chingchong cunt deepthroat dildo doggystyle ejaculate fellatio fuck gangbang
  handjob hentai jizz masturbate nigger orgasm vagina whore`.split(/\s+/),
);

const LOOKALIKES: Record<string, string> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i' },
  ...{ а: 'a', е: 'e', і: 'i', к: 'k', о: 'o', р: 'p', с: 'c', ѕ: 's', у: 'y', х: 'x' },
};

const LOOKALIKE = new RegExp(`[${Object.keys(LOOKALIKES).join('')}]`, 'g');

/** Finds rude words inside a longer one that the dictionary does not explain. */
interface Stems {
  any(word: string): boolean;
  unmistakable(word: string): boolean;
}

/**
 * English swearing travels, so every other language is given the English filter to ask about the words that are not
 * its own: "dick" is a fine German word, and "fuck" is none.
 */
export function rudeness(
  lists: Pick<Lists, 'rude' | 'rudeStems' | 'innocentNames'>,
  { language, accepted, commonness }: Pick<Lexicon, 'language' | 'accepted' | 'commonness'>,
  isRudeInEnglish?: Lexicon['isRude'],
): Lexicon['isRude'] {
  const rude = new Set(lists.rude);
  const innocent = new Set(lists.innocentNames);
  const stems = isRudeInEnglish ? listedStems(lists.rudeStems, isRudeInEnglish) : englishStems();
  const readings = reader(language, lists.innocentNames);
  const isFamiliar = (part: string): boolean => part.length >= 3 && commonness(part) >= COMMON;

  /** A rude word joined to a familiar one or to another rude one, as in "dickface". */
  const isCompound = (word: string): boolean =>
    [...word.slice(0, 24)].some((_, cut) => {
      const [head, tail] = [word.slice(0, cut), word.slice(cut)];
      return rude.has(head) ? isFamiliar(tail) || rude.has(tail) : rude.has(tail) && isFamiliar(head);
    });

  const isRudeWord = (word: string): boolean => {
    if (innocent.has(word)) return false;
    if (rude.has(word)) return true;
    if (accepted.has(word)) return false;
    if (['$1', '$1$1'].some((run) => rude.has(word.replace(/(.)\1{2,}/g, run)))) return true;
    return stems.unmistakable(word) || (isCompound(word) && stems.any(word));
  };

  // A round's end asks of every word played, and a word of the dictionary has one reading.
  return (text) => (text.length >= 3 && accepted.has(text) ? [text] : [...readings(text)]).some(isRudeWord);
}

function englishStems(): Stems {
  const terms = { ...englishDataset.build(), ...englishRecommendedTransformers };
  const any = new RegExpMatcher(terms);
  const unmistakable = new RegExpMatcher({ ...terms, blacklistedTerms: terms.blacklistedTerms.filter(isUnmistakable) });
  return { any: (word) => any.hasMatch(word), unmistakable: (word) => unmistakable.hasMatch(word) };
}

/** With no library to confirm a compound, only a stem counts: Concha and Constance begin as rude words do. */
function listedStems(stems: readonly string[], isRudeInEnglish: Lexicon['isRude']): Stems {
  return {
    any: () => false,
    unmistakable: (word) => stems.some((stem) => word.includes(stem)) || isRudeInEnglish(word),
  };
}

function isUnmistakable({ id }: { id: number }): boolean {
  const { phraseMetadata } = englishDataset.getPayloadWithPhraseMetadata({
    termId: id,
    startIndex: 0,
    endIndex: 0,
    matchLength: 0,
  });
  return UNMISTAKABLE.has(phraseMetadata?.originalWord ?? '');
}

/** Gives the words that a reader might see in a text, through accents, digits for letters, spacing and capitals. */
function reader(language: Language, innocent: readonly string[]): (text: string) => Set<string> {
  // "Pique-nique" is one word, with a hyphen or without, and its parts are not read by themselves.
  const compounds = innocent.filter((word) => word.includes('-')).map((word) => word.replaceAll('-', "[-‐‑–'’ ]"));
  const compound = new RegExp(`(?<![\\p{L}\\p{N}])(?:${compounds.join('|')})s?(?![\\p{L}\\p{N}])`, 'giu');
  const folding = foldingOf(language, { caseSensitive: true });
  const letter = `a-z${ALPHABETS[language].letters}`;
  // Runs of three or more letters and stars, with a letter at each end.
  const runs = new RegExp(`[${letter}][${letter}*]+[${letter}]`, 'g');
  return (text) => {
    const plain = folding.plain(text.normalize('NFKC')).replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
    return new Set(
      spellingsIn(compounds.length > 0 ? plain.replace(compound, ' ') : plain)
        .join(' ')
        .match(runs),
    );
  };
}

function spellingsIn(plain: string): string[] {
  const closedUp = plain.replace(/(?<=(?<![\p{L}\p{N}'’])[\p{L}\p{N}])[ ._*-]+(?=[\p{L}\p{N}](?![\p{L}\p{N}]))/gu, '');
  // A capital inside a word may start another.
  const parted = closedUp.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = (parted === closedUp ? closedUp : `${closedUp} ${parted}`).toLowerCase().split(/[^\p{L}\p{N}@$!*]+/u);
  const spellings = new Set<string>();
  for (const word of new Set(words)) {
    if (!/\p{L}/u.test(word)) continue;
    for (const each of [word, word.replace(/[\d!]+$/, '')]) {
      spellings.add(each).add(each.replace(LOOKALIKE, (char) => LOOKALIKES[char] as string));
    }
  }
  return [...spellings];
}
