import { join } from 'node:path';
import { buildWords } from '../../scripts/words/build.ts';
import { ASSETS_DIR } from '../../server/src/assets.ts';
import type { Trie } from '../../server/src/words/lexicon.ts';
import { Lexicons } from '../../server/src/words/lexicons.ts';
import { loadLexicon } from '../../server/src/words/load.ts';

await buildWords(join(ASSETS_DIR, 'words'));

/** The real word data, built on first use. */
export const lexicon = await loadLexicon();

/** Loads other languages when asked. */
export const lexicons = new Lexicons(lexicon);

export function* wordsIn(trie: Trie, node = 0, prefix = ''): Generator<string> {
  if (trie.isWord(node)) yield prefix;
  for (let letter = 0; letter < trie.alphabet.length; letter++) {
    const child = trie.child(node, letter);
    if (child !== 0) yield* wordsIn(trie, child, prefix + trie.alphabet[letter]);
  }
}

/** The filter masks a rude word, and a random board may begin with one. */
export function politeFirst(found: { word: string }[]) {
  const isMasked = (word: string) => Number(lexicon.isOffensive(word) || lexicon.isRude(word));
  return found.map(({ word }) => word).sort((a, b) => isMasked(a) - isMasked(b));
}
