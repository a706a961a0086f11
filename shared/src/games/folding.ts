// Which letters count as the same in one language under one game's settings.

import type { Language } from '../language.ts';
import { ALPHABETS } from './alphabets.ts';
import { compose, foldCode } from './letters.ts';

export interface Strictness {
  caseSensitive?: boolean;
  accentsCount?: boolean;
}

export interface Folding {
  /** The same, but never minding case: keys and dictionaries are in lower case. */
  readonly caseless: Folding;
  /** Composed, and with ß, œ and æ written out: one character for each tile or blank. Keeps case and accents. */
  expand(text: string): string;
  /** Equal for expanded texts that count as the same. Keeps the length, so positions carry over. */
  fold(text: string): string;
  /** `fold` for one UTF-16 code unit. */
  foldCode(code: number): number;
  /** Expanded and folded: whatever was typed, ready to be compared. */
  plain(text: string): string;
}

const ASCII = /^[ -~]*$/;
const LIGATURES: Record<string, string> = { ß: 'ss', ẞ: 'SS', œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE' };
const LIGATURE = /[ßẞœŒæÆ](?=(\p{Ll})?)/gu;

const foldings = new Map<string, Folding>();

/** The same object for the same question, so it can key a cache. A game's settings will do as the strictness. */
export function foldingOf(language: Language, { caseSensitive, accentsCount }: Strictness = {}): Folding {
  const key = `${language}${caseSensitive ? ' case' : ''}${accentsCount ? ' accents' : ''}`;
  let folding = foldings.get(key);
  if (!folding) {
    folding = createFolding(language, { caseSensitive, accentsCount });
    foldings.set(key, folding);
  }
  return folding;
}

function createFolding(language: Language, { caseSensitive, accentsCount }: Strictness): Folding {
  const { letters } = ALPHABETS[language];
  // Filled as codes are met. 0 is not yet known.
  const folded = new Uint16Array(2 ** 16);

  const learn = (code: number): number => {
    const character = String.fromCharCode(code);
    const small = character.toLowerCase().charAt(0);
    // A final sigma is no accent: it is only how σ is written last.
    const kept = (accentsCount || letters.includes(small)) && small !== 'ς';
    folded[code] = kept ? (caseSensitive ? code : small.charCodeAt(0)) : foldCode(code, caseSensitive);
    return folded[code] as number;
  };

  const writeOut = (ligature: string, smallAfter: string | undefined): string => {
    if (letters.includes(ligature.toLowerCase())) return ligature;
    const pair = LIGATURES[ligature] as string;
    return smallAfter ? pair.charAt(0) + pair.charAt(1).toLowerCase() : pair;
  };

  const folding: Folding = {
    get caseless() {
      return caseSensitive ? foldingOf(language, { accentsCount }) : folding;
    },
    expand: (text) => (ASCII.test(text) ? text : compose(text).replace(LIGATURE, writeOut)),
    foldCode: (code) => folded[code] || learn(code),
    fold(text) {
      if (ASCII.test(text)) return caseSensitive ? text : text.toLowerCase();
      // Most characters stay as they are, and adding them one by one would leave a string for each.
      let [result, copied] = ['', 0];
      for (let at = 0; at < text.length; at++) {
        const code = folding.foldCode(text.charCodeAt(at));
        if (code === text.charCodeAt(at)) continue;
        result += text.slice(copied, at) + String.fromCharCode(code);
        copied = at + 1;
      }
      return result + text.slice(copied);
    },
    plain: (text) => folding.fold(folding.expand(text)),
  };
  return folding;
}
