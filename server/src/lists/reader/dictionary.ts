import { type Answer, refuse } from '@parlor/shared/answer';
import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { foldingOf } from '@parlor/shared/games/folding';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import { decodeText } from '../../text/decode.ts';
import { wordTest } from '../../words/trie.ts';
import { tableOf } from './header.ts';
import { readJson } from './json.ts';
import { entriesOf, guessColumns } from './roles.ts';
import { readText } from './text.ts';

/**
 * The words of a file that dice can spell: in lower case, folded to the language's alphabet, each once.
 * Phrases and words with punctuation or other letters are left out.
 */
export function readDictionary(bytes: Uint8Array, language: Language = DEFAULT_LANGUAGE): Answer<{ words: string[] }> {
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const { letters } = ALPHABETS[language];
  const isPlainWord = wordTest(letters);
  const text = decoded.text.normalize('NFKC').toLowerCase().trim();
  const { plain } = foldingOf(language);

  const read = split(text);
  if (!read.ok) return read;
  const words = new Set<string>();
  for (const entry of read.entries) {
    // Hunspell's dictionaries put flags after a slash.
    const word = plain(entry.replace(/\/[\p{L}\w]*$/u, ''));
    if (isPlainWord(word)) words.add(word);
  }
  if (words.size > 0) return { ok: true, words: [...words] };
  return refuse(
    'no-words',
    `No words were found. A dictionary has one word a line, in the letters ${letters.at(0)} to ${letters.at(-1)}.`,
  );
}

/** Most dictionaries are bare words, which need none of a typed list's care, and where "word" is no heading. */
function split(text: string): Answer<{ entries: string[] }> {
  const isBare = !/[^\p{L}\n'-]/u.test(text) || !/[^\p{L} ]/u.test(text);
  if (isBare) return { ok: true, entries: text.split(/\s/) };
  const grid = readJson(text) ?? readText(text, {});
  if (!grid.ok) return grid;
  const table = tableOf(grid);
  // Nobody sees a preview of a dictionary, so only a header can say that a column holds something else.
  const found = entriesOf(table, table.header && guessColumns(table).columns);
  return { ok: true, entries: Array.from(found, (entry) => (entry && 'word' in entry ? entry.word : '')) };
}
