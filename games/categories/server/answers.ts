// Whether an answer has the round's letter, and when two are the same.

import { formsOf, joinWords, type Language, plainWords, withoutArticle } from 'parlor/game';

/** Prepositions, also run together with an article, and what stands before a reflexive verb. */
const LEAD_INS: Partial<Record<Language, RegExp>> = {
  en: /^(in|inside|into|on|at|under|over|above|below|behind|beside|between|by|near|next to|with|without|from|for|of|to|during|after|before) /,
  de: /^(in|im|ins|an|am|ans|auf|aufs|unter|unterm|uber|ueber|hinter|vor|neben|zwischen|bei|beim|mit|ohne|aus|von|vom|zu|zum|zur|nach|fur|fuer|sich) /,
  es: /^((debajo|encima|dentro|detras|delante|cerca) del?|en|a|al|de|del|con|sin|sobre|bajo|entre|por|para|tras) /,
  fr: /^(pres (de|du|des|d)|dans|sur|sous|a|au|aux|en|de|d|chez|avec|sans|pour|par|entre|devant|derriere|se|s) /,
};

/** Its words from the one that has the letter, less any preposition and article that can go. Null if none has it. */
function coreOf(text: string, letter: string, language: Language): string[] | null {
  const whole = plainWords(text);
  const led = whole.replace(LEAD_INS[language] ?? '', '');
  const forms = [withoutArticle(led, language), withoutArticle(whole, language), led, whole];
  return forms.find((form) => form.startsWith(plainWords(letter)))?.split(' ') ?? null;
}

/** The Hague will do for T and for H, and the room can object. */
export function beginsWith(text: string, letter: string, language: Language): boolean {
  return coreOf(text, letter, language) !== null;
}

/** A word, and what its plural would be. */
type Forms = [word: string, ...plurals: string[]];

export interface Wording {
  /** Without its spaces. */
  whole: Forms;
  words: Forms[];
}

export function wordingOf(text: string, letter: string, language: Language): Wording {
  const words = coreOf(text, letter, language) ?? [plainWords(text)];
  const withPlurals = (word: string): Forms => [
    joinWords(word, language),
    ...formsOf(word, 'plurals', language).map((plural) => joinWords(plainWords(plural), language)),
  ];
  return { whole: withPlurals(words.join('')), words: words.map(withPlurals) };
}

/** Any of the words may be in the plural: pomme de terre is pommes de terre. */
export function isSame(a: Wording, b: Wording): boolean {
  const match = (one: Forms, other: Forms): boolean => one.includes(other[0]) || other.includes(one[0]);
  if (match(a.whole, b.whole)) return true;
  return a.words.length === b.words.length && a.words.every((word, at) => match(word, b.words[at] as Forms));
}
