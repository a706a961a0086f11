// Whether a name is rude. A filter that matches inside words refuses Cummings and Scunthorpe; one that matches only
// whole words passes "bigdick". So a match inside a word counts only when nothing innocent explains the word.

import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { COMMON, type Trie } from './lexicon.ts';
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

export function rudeness(
  lists: Pick<Lists, 'rude' | 'innocentNames'>,
  accepted: Trie,
  commonness: (word: string) => number,
): (text: string) => boolean {
  const rude = new Set(lists.rude);
  const innocent = new Set(lists.innocentNames);
  const terms = { ...englishDataset.build(), ...englishRecommendedTransformers };
  const anyStem = new RegExpMatcher(terms);
  const unmistakable = new RegExpMatcher({ ...terms, blacklistedTerms: terms.blacklistedTerms.filter(isUnmistakable) });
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
    return unmistakable.hasMatch(word) || (isCompound(word) && anyStem.hasMatch(word));
  };

  return (text) => [...readings(text)].some(isRudeWord);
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

/** The words that a reader might see in a text, through accents, digits for letters, spacing and capitals. */
function readings(text: string): Set<string> {
  const plain = text.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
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
  // Runs of three or more letters and stars, with a letter at each end.
  return new Set([...spellings].join(' ').match(/[a-z][a-z*]+[a-z]/g));
}
