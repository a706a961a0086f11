import { type Answer, refuse } from '@parlor/shared/answer';
import { decodeText } from '../text/decode.ts';
import { entriesOf, guessColumns, jsonEntries, parseListJson } from './entries.ts';
import { tableOf } from './table.ts';
import { isPlainWord } from './trie.ts';

/**
 * The words of a file that dice can spell: in lower case, without accents, each once.
 * Phrases and words with punctuation or other letters are left out.
 */
export function readDictionary(bytes: Uint8Array): Answer<{ words: string[] }> {
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const text = decoded.text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

  const words = new Set<string>();
  for (const entry of split(text)) {
    // Hunspell's dictionaries put flags after a slash.
    const word = entry.replace(/\/\w*$/, '');
    if (isPlainWord(word)) words.add(word);
  }
  if (words.size > 0) return { ok: true, words: [...words] };
  return refuse('no-words', 'No words were found. A dictionary has one word a line, in the letters a to z.');
}

/** Most dictionaries are bare words, which need none of a typed list's care, and where "word" is no heading. */
function split(text: string): string[] {
  const isBare = /^[a-z\n'-]*$/.test(text) || /^[a-z ]*$/.test(text);
  if (isBare) return text.split(/\s/);
  const table = tableOf(text);
  // Nobody sees a preview of a dictionary, so only a header can say that a column holds something else.
  const found = jsonEntries(parseListJson(text)) ?? entriesOf(table, table.header && guessColumns(table).columns);
  return Array.from(found, (entry) => (entry && 'word' in entry ? entry.word : ''));
}
