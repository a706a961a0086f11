import { CLUE_TIMINGS, type ClueSettings } from '@parlor/shared/games/clues';
import { foldingOf } from '@parlor/shared/games/folding';
import { compose } from '@parlor/shared/games/letters';
import type { Language } from '@parlor/shared/language';
import { type ZodType, z } from 'zod';
import type { Setup } from './game.ts';
import { perList } from './list-cache.ts';

/** Always as long, so that it does not give the word's length away. */
const BLANK = '___';
/** A shorter word is blanked only where it stands alone: inside another it is chance, and a blank would be a hint. */
const MIN_INNER_LENGTH = 3;
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;

export const clueSetting: ZodType<ClueSettings['clues']> = z
  .enum(CLUE_TIMINGS, 'Clues show from the "start", after a "miss", or "never".')
  .optional();

/** What a round keeps of a clue that it will show. */
export interface RoundClue {
  /** Masked. */
  text: string;
  afterMiss: boolean;
}

type Listed = Pick<Setup<unknown>, 'list' | 'clues' | 'lexicon'>;

const placesOf = perList((list) => new Map(list.map((entry, at) => [compose(entry), at])));

/** As the list has it. */
export function clueOf(entry: string, { list, clues }: Listed): string | undefined {
  return (clues.length > 0 && clues[placesOf(list).get(compose(entry)) ?? -1]) || undefined;
}

/** Null if there is none to show, as when the clue is nothing but its word. */
export function roundClue(entry: string, timing: ClueSettings['clues'], setup: Listed): RoundClue | null {
  const clue = timing === 'never' ? undefined : clueOf(entry, setup);
  const text = clue ? maskClue(clue, entry, setup.lexicon.language) : '';
  return /[^\s\p{P}]/u.test(text) ? { text, afterMiss: timing === 'miss' } : null;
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
