// Whether an answer is right, nearly right or wrong. Games, homework and reports all ask here.

import { DEFAULT_LANGUAGE, type Language } from '../language.ts';
import { alternativesOf, type Form, splitArticle } from './entry.ts';
import { type Folding, foldingOf, type Strictness } from './folding.ts';

/** An entry of a list, as one round asks it. */
export interface Question {
  /** The one plain form that tiles and blanks show. */
  word: string;
  /** Without its note, and empty if there is none. */
  clue: string;
  /** For the reveal. */
  note?: string;
  /** With its alternatives and optional parts, if it has any. */
  written?: string;
  /** The list's other words for the same clue, as they are written. They are right too. */
  synonyms?: string[];
}

export interface MarkingSettings extends Strictness {
  /** `Katze` will do for `die Katze`. A wrong article never does. */
  articleOptional?: boolean;
}

/** What is off in an answer that is nearly right. */
export type Slip = 'noArticle' | 'article' | 'capital' | 'accent' | 'letter';

export type Verdict = { is: 'right' | 'wrong'; slip?: undefined } | { is: 'nearly'; slip: Slip };

/** `unchecked` has an article where the list has none. It comes after `article`, as another form may know better. */
const BEST_FIRST = ['right', 'article', 'unchecked', 'noArticle', 'capital', 'accent', 'letter', 'wrong'] as const;
type Match = (typeof BEST_FIRST)[number];

/** In a shorter word, one letter is most of it. */
const MIN_LETTERS_FOR_SLIP = 3;
const ENGLISH = /^(to|the|an?)$/;

/** Spaces and punctuation never count. A game's settings will do as the `settings`. */
export function markAnswer(
  answer: string,
  { word, written = word, synonyms = [] }: Pick<Question, 'word' | 'written' | 'synonyms'>,
  language: Language,
  settings: MarkingSettings = {},
): Verdict {
  const forms = [written, ...synonyms].flatMap((side) => [...alternativesOf(side), [side]]);
  const bestFor = (text: string): Match => {
    const matches = forms.map((form) => compare(text, form, language, settings));
    return BEST_FIRST.find((match) => matches.includes(match)) ?? 'wrong';
  };
  const isRight = (match: Match): match is 'right' | 'unchecked' => match === 'right' || match === 'unchecked';
  const best = bestFor(answer.trim());
  if (isRight(best)) return { is: 'right' };
  // Several at once are right if each is.
  const several = answer.split(/[/,;]/).map((part) => part.trim());
  if (several.length > 1 && several.every((part) => isRight(bestFor(part)))) return { is: 'right' };
  return best === 'wrong' ? { is: best } : { is: 'nearly', slip: best };
}

function compare(answer: string, form: Form, language: Language, settings: MarkingSettings): Match {
  const strict = foldingOf(language, settings);
  if (distance(answer, form, strict) === 0) return 'right';

  const [given, wanted] = [splitArticle([answer]), splitArticle(form)];
  const stem = given.rest.join('');
  const loose = foldingOf(DEFAULT_LANGUAGE);
  const off = Math.min(distance(stem, wanted.rest, loose), distance(answer, form, loose));
  if (off > 0) return off === 1 && lettersOf(stem, loose).length >= MIN_LETTERS_FOR_SLIP ? 'letter' : 'wrong';
  const matches = (folding: Folding): boolean =>
    distance(stem, wanted.rest, folding) === 0 || distance(answer, form, folding) === 0;
  if (!matches(strict)) return matches(strict.caseless) ? 'capital' : 'accent';

  if (!wanted.article) return 'unchecked';
  if (!given.article) {
    return wanted.optional || settings.articleOptional || ENGLISH.test(wanted.article) ? 'right' : 'noArticle';
  }
  const isAlike = [given, wanted].every(({ article }) => /^(the|an?)$/.test(article));
  return isAlike || given.article === wanted.article ? 'right' : 'article';
}

/** The fewest letters to add, drop or change. An optional part is one more choice in the table, so none is expanded. */
function distance(answer: string, form: Form, folding: Folding): number {
  const typed = lettersOf(answer, folding);
  let row = Array.from({ length: typed.length + 1 }, (_, at) => at);
  for (const [place, part] of form.entries()) {
    const skipped = row;
    for (const letter of lettersOf(part, folding)) row = nextRow(row, typed, letter);
    if (place % 2 === 1) row = row.map((cost, at) => Math.min(cost, skipped[at] as number));
  }
  return row[typed.length] as number;
}

function nextRow(above: number[], typed: string[], letter: string): number[] {
  const row = [(above[0] as number) + 1];
  for (let at = 0; at < typed.length; at++) {
    const changed = (above[at] as number) + Number(typed[at] !== letter);
    row.push(Math.min(changed, (above[at + 1] as number) + 1, (row[at] as number) + 1));
  }
  return row;
}

function lettersOf(text: string, { plain }: Folding): string[] {
  return [...plain(text).replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, '')];
}
