// The endings of each language, in plain letters, and the words that they lead to. This goes by spelling alone.

import type { Language } from '../language.ts';

/** What a word must end in, and what takes the place of that match. */
type Rule = readonly [RegExp, string];

interface Inflections {
  plurals: Rule[];
  endings: Rule[];
}

function rules(end: RegExp, replacements: string): Rule[] {
  return replacements.split(' ').map((replacement) => [end, replacement]);
}

/** The last vowel takes an umlaut: Rad, Räder. */
const UMLAUTS = [
  ...rules(/a(u?[^aeiouäöü]+)$/, 'ä$1e ä$1er'),
  ...rules(/o([^aeiouäöü]+)$/, 'ö$1e ö$1er'),
  ...rules(/([^ae])u([^aeiouäöü]+)$/, '$1ü$2e $1ü$2er'),
];

/** A language without an entry is told of anagrams only. */
const INFLECTIONS: Partial<Record<Language, Inflections>> = {
  en: {
    plurals: [
      ...rules(/[^sxz]$/, '$&s'),
      ...rules(/([sxzo]|[cs]h)$/, '$&es'),
      ...rules(/([^aeiou])y$/, '$1ies'),
      ...rules(/fe?$/, 'ves'),
      ...rules(/man$/, 'men'),
      ...rules(/([ml])ouse$/, '$1ice'),
      ...rules(/(?:(f)oo(t)|(t)oo(th)|(g)oo(se))$/, '$1$3$5ee$2$4$6'),
      ...rules(/child$/, 'children'),
      ...rules(/person$/, 'people'),
      ...rules(/^ox$/, 'oxen'),
      ...rules(/(cact|fung|octop|hippopotam)us$/, '$1i'),
    ],
    endings: [
      ...rules(/e$/, 'ed er ers est ing'),
      // After one short vowel the consonant doubles: tap makes tapped, and taped is another word's.
      ...rules(/(^|[^aeiou])[aeiou]([bdglmnprt])$/, '$&$2ed $&$2er $&$2est $&$2ing $&$2y'),
      ...rules(/([^aeiou]{2}|[aeiou]{2}[^aeiou]|[aeiou][^aeiou]+[aeiou][^aeiou]|[owxy])$/, '$&ed $&er $&est $&ing $&y'),
      ...rules(/([^aeiou])y$/, '$1ied $1ier $1iest $1ily'),
      ...rules(/$/, 'ly ness less ful'),
    ],
  },
  de: {
    plurals: [
      ...rules(/[^e]$/, '$&e $&en $&er'),
      ...rules(/e[lr]?$/, '$&n'),
      ...rules(/([aiouy]|^(hotel|park|team|ticket|chef|club|job))$/, '$&s'),
      ...rules(/in$/, 'innen'),
      ...rules(/(nis|[bt]us)$/, '$&se'),
      ...rules(/([ei])um$/, '$1en'),
      ...UMLAUTS,
    ],
    endings: [
      ...rules(/[^e]$/, '$&em $&es $&s $&st $&t $&te $&ten $&ern $&in $&ig $&ung'),
      ...rules(/e$/, 'em er es est et st t te ten end'),
      ...rules(/en$/, 'e st t te ten end er ung'),
    ],
  },
  es: {
    plurals: [...rules(/[aeiou]$/, '$&s'), ...rules(/[^aeouz]$/, '$&es'), ...rules(/z$/, 'ces')],
    endings: [
      ...rules(/o$/, 'a as ito ita'),
      ...rules(/[ae]$/, '$&n $&r $&mos'),
      ...rules(/a$/, 'o os ado ada ando aba ita'),
      ...rules(/ar$/, 'o a as an e es en ado ada ando aba ara are aron'),
      ...rules(/[ei]r$/, 'o e es en a as an ido ida iendo ia io'),
    ],
  },
  fr: {
    plurals: [...rules(/[^sxz]$/, '$&s'), ...rules(/[aeo]u$/, '$&x'), ...rules(/ai?l$/, 'aux')],
    endings: [
      ...rules(/[^e]$/, '$&e $&es'),
      ...rules(/e$/, 'ee ees er ez ent ons a ai as ais ait ant era'),
      ...rules(/er$/, 'e es ee ees ez ent ons a ai as ais ait ant era'),
      ...rules(/ir$/, 'i is it ie ies ira'),
    ],
  },
};

/** What a word would be with each ending that fits it. Most are no words: look them up. */
export function formsOf(word: string, kind: keyof Inflections, language: Language): string[] {
  const fitting = (INFLECTIONS[language]?.[kind] ?? []).filter(([end]) => end.test(word));
  return fitting.map(([end, replacement]) => word.replace(end, replacement));
}
