import {
  CLUE_TIMINGS,
  type ClueSettings,
  DIFFICULTIES,
  type Difficulty,
  hasClues,
  type Revealed,
  type WordSettings,
} from '@parlor/shared/games/clues';
import { plainForm, splitArticle, writtenForms } from '@parlor/shared/games/entry';
import { foldingOf } from '@parlor/shared/games/folding';
import { compose } from '@parlor/shared/games/letters';
import { markAnswer, type Question } from '@parlor/shared/games/marking';
import type { Language } from '@parlor/shared/language';
import { type ZodType, z } from 'zod';
import type { Setup } from './game.ts';
import { perList } from './list-cache.ts';

/** Always as long, so that it does not give the word's length away. */
const BLANK = '___';
/** A shorter word is blanked only where it stands alone: inside another it is chance, and a blank would be a hint. */
const MIN_INNER_LENGTH = 3;
const MAX_COMPARED = 200;
const MAX_SYNONYMS = 20;
const ANY_ARTICLE = { articleOptional: true };
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;

export const clueSetting: ZodType<ClueSettings['clues']> = z
  .enum(CLUE_TIMINGS, 'Clues show from the "start", after a "miss", or "never".')
  .optional();

export const difficultySetting: ZodType<Difficulty> = z.enum(
  DIFFICULTIES,
  'The difficulty is "kids", "easy", "medium" or "hard".',
);

/** What a round keeps of a clue that it will show. */
export interface RoundClue {
  /** Masked. */
  text: string;
  afterMiss: boolean;
}

type Listed = Pick<Setup<unknown>, 'list' | 'clues' | 'entries'>;

const placesOf = perList((list) => new Map(list.map((entry, at) => [compose(entry), at])));

/** What the list asks at a place, or for a word: then its last entry for that word. */
export function questionOf(which: number | string, { list, clues, entries }: Listed): Question {
  const at = typeof which === 'number' ? which : (placesOf(list).get(compose(which)) ?? -1);
  const word = list[at] ?? String(which);
  const { word: written = word, note } = entries?.[at] ?? {};
  return { word, clue: clues[at] ?? '', ...(note && { note }), ...(written !== word && { written }) };
}

/** What a drawn word asks: the list's entry, or a word for kids with its emoji. Null for any other built-in word. */
export function questionFor({ word, at }: { word: string; at: number }, setup: Setup<WordSettings>): Question | null {
  if (setup.settings.source === 'list') return questionOf(at, setup);
  return hasClues(setup.settings) ? { word, clue: setup.lexicon.emojiFor(word) ?? '' } : null;
}

/** The list's other words whose clue is the same, or the same with further alternatives. */
export function synonymsOf(at: number, { list, clues, entries }: Listed): string[] {
  const clue = clues[at];
  if (!clue) return [];
  const [plain, own] = [plainForm(clue), writtenForms(clue)];
  const isSame = (other: string): boolean => {
    const forms = writtenForms(other);
    return own.every((form) => forms.includes(form)) || forms.every((form) => own.includes(form));
  };
  const mayBeSame = (other = ''): boolean => other !== '' && (other.includes(plain) || clue.includes(other));
  return [...clues.keys()]
    .filter((other) => other !== at && mayBeSame(clues[other]))
    .sort((a, b) => Number(clues[b] === clue) - Number(clues[a] === clue))
    .slice(0, MAX_COMPARED)
    .filter((other) => isSame(clues[other] ?? ''))
    .slice(0, MAX_SYNONYMS)
    .map((other) => entries?.[other]?.word ?? list[other] ?? '');
}

/** A question's part in a review. `questionIn` gives it back. */
export function revealed({ word: _word, clue, ...more }: Question): Revealed {
  return { ...(clue && { clue }), ...more };
}

export function questionIn(word: string, { clue = '', note, written, synonyms }: Revealed): Question {
  return { word, clue, ...(note && { note }), ...(written && { written }), ...(synonyms && { synonyms }) };
}

/** Null if there is none to show, as when the clue is nothing but its word. */
export function roundClue(
  { word, clue }: Question,
  timing: ClueSettings['clues'],
  language: Language,
): RoundClue | null {
  const masked = clue && timing !== 'never' ? maskClue(clue, word, language) : '';
  if (!/[^\s\p{P}]/u.test(masked)) return null;
  // `borrow` gives away `to borrow`.
  const bare = splitArticle([word]).rest.join('');
  const text = bare === word ? masked : maskClue(masked, bare, language);
  // A translation may be spelled like its word, and `das ___` would ask nothing.
  const isSame = (form: string): boolean => markAnswer(form, { word: clue }, language, ANY_ARTICLE).is === 'right';
  const isTranslation = text !== clue && [word, bare].some(isSame);
  return { text: isTranslation ? clue : text, afterMiss: timing === 'miss' };
}

/** The `clue` of a view, for someone who has or has not missed yet. */
export function shownClue(clue: RoundClue | undefined, hasMissed: boolean): { clue?: string } {
  return clue && (hasMissed || !clue.afterMiss) ? { clue: clue.text } : {};
}

/** Blanks the word wherever the clue has it, whatever the case, the accents and the punctuation within it. */
export function maskClue(clue: string, word: string, language: Language): string {
  const { plain } = foldingOf(language);
  const keysOf = (text: string) => [...compose(text)].map((each) => (WORD_CHARACTER.test(each) ? plain(each) : ' '));
  const wanted = keysOf(word).join('').trim();
  if (wanted === '') return clue;
  const edge = wanted.length < MIN_INNER_LENGTH ? ['(?<![^ ])', '(?![^ ])'] : ['', ''];
  const pattern = new RegExp(edge.join(wanted.split(/ +/).join(' *')), 'g');

  const characters = [...compose(clue)];
  const keys = keysOf(clue);
  // ß is two letters of the key.
  const origins = keys.flatMap((key, at) => Array<number>(key.length).fill(at));
  for (const { index, 0: found } of keys.join('').matchAll(pattern)) {
    const [first = 0, last = 0] = [origins[index], origins[index + found.length - 1]];
    characters.fill('', first, last + 1)[first] = BLANK;
  }
  return characters.join('');
}
