import { plainForm } from '@parlor/shared/games/entry';
import type { Settings } from '../settings.ts';
import { readFileWith } from '../text/read-file.ts';
import type { Sheet } from '../text/workbook.ts';
import type { LexiconOptions } from '../words/load.ts';

/** The words of `WORDS_FILE` and `DICTIONARY_FILE`. Their readers are slow to load, and few servers need them. */
export async function readOperatorFiles({
  wordsFile,
  dictionaryFile,
}: Pick<Settings, 'wordsFile' | 'dictionaryFile'>): Promise<LexiconOptions> {
  const own: LexiconOptions = {};
  if (wordsFile) {
    const { readWordList } = await import('./reader/word-list.ts');
    const read = (bytes: Uint8Array, sheet?: Sheet) => readWordList(bytes, { limited: false }, sheet);
    const { words } = await readFileWith(read, wordsFile, `WORDS_FILE ${wordsFile}`);
    // Its clues are not used, so a word that has two is one secret.
    own.secrets = [...new Set(words.map(plainForm))];
  }
  if (dictionaryFile) {
    const { readDictionary } = await import('./reader/dictionary.ts');
    const read = (bytes: Uint8Array) => readDictionary(bytes);
    own.dictionary = (await readFileWith(read, dictionaryFile, `DICTIONARY_FILE ${dictionaryFile}`)).words;
  }
  return own;
}
