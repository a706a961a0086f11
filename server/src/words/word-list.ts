// Word lists from hosts and operators. docs/words.md describes the formats.

import { type Answer, refuse } from '@parlor/shared/answer';
import {
  LIST_TOO_LARGE,
  MAX_ENTRY_LENGTH,
  MAX_LIST_BYTES,
  MAX_LIST_ENTRIES,
  type Skipped,
  type WordList,
} from '@parlor/shared/word-list';
import { decodeText } from '../text/decode.ts';
import { excerpt } from '../text/excerpt.ts';
import { entriesOf } from './entries.ts';

/** A file with this many skipped entries for each one allowed is not a word list, and is not read to its end. */
const SKIPPED_PER_ENTRY = 3;
const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

/** Reads a file within a room's limits, or without any for the operator's own. */
export function readWordList(bytes: Uint8Array, { limited = true } = {}): Answer<WordList> {
  if (limited && bytes.length > MAX_LIST_BYTES) return refuse('too-large', LIST_TOO_LARGE);
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const list = checkEntries(entriesOf(decoded.text), limited ? MAX_LIST_ENTRIES : Number.POSITIVE_INFINITY);
  if (!list.ok || list.words.length > 0) return list;
  const last = list.skipped.at(-1);
  const cause = last ? `"${last.text}" was skipped. ${last.reason}` : 'Write one a line, or put commas between them.';
  return refuse('no-words', `No words were found. ${cause}`);
}

/** Tidies entries that are already apart, drops those that cannot be played, and sorts the rest. */
export function checkEntries(entries: Iterable<string | Skipped | null>, limit = MAX_LIST_ENTRIES): Answer<WordList> {
  const kept = new Map<string, string>();
  const skipped: Skipped[] = [];
  let empty = 0;
  for (const entry of entries) {
    if (entry === null) empty++;
    else if (typeof entry !== 'string') skipped.push(entry);
    else {
      const text = tidy(entry);
      const key = text.toLowerCase().replaceAll('’', "'");
      const reason = faultOf(text) ?? (kept.has(key) ? `It repeats "${kept.get(key)}".` : null);
      if (reason) skipped.push({ text: excerpt(text), reason });
      else kept.set(key, text);
    }
    if (kept.size > limit || skipped.length + empty > SKIPPED_PER_ENTRY * limit) {
      return refuse('too-many-words', `A word list can have at most ${limit.toLocaleString('en')} entries. Split it.`);
    }
  }
  return { ok: true, words: [...kept.values()].sort(alphabetically), skipped };
}

function tidy(entry: string): string {
  return (
    entry
      .replace(/\s+/g, ' ')
      // Still too long to be kept, but quick to compose.
      .slice(0, 10 * MAX_ENTRY_LENGTH)
      // Joiners stay, as Persian and the scripts of India are spelled with them.
      .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
      // Text copied from a PDF has ﬁ and ﬂ as single characters.
      .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/ {2,}/g, ' ')
      .normalize('NFC')
      .trim()
  );
}

function faultOf(text: string): string | null {
  if (text.length > MAX_ENTRY_LENGTH) {
    const advice = text.includes(' ') ? ' If these are separate words, put commas between them.' : '';
    return `It is longer than ${MAX_ENTRY_LENGTH} characters.${advice}`;
  }
  if (text.includes('\ufffd')) return 'One of its letters was lost when the file was saved.';
  if (/^#(N\/A|[A-Z/0]+[!?])$/.test(text)) return 'It is an error from a spreadsheet.';
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (letters === 0) return 'It has no letters.';
  return letters === 1 ? 'It has only one letter.' : null;
}
