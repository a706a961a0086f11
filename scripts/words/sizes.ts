// Prints the sizes of the built-in lists, for docs/words.md.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS_DIR } from '../../server/src/assets.ts';
import { COMMON, type Trie } from '../../server/src/words/lexicon.ts';
import { loadLexicon } from '../../server/src/words/load.ts';
import { decodePack, PACK_FILE } from '../../server/src/words/pack.ts';
import { buildWords } from './build.ts';

function* wordsOf(trie: Trie, node = 0, prefix = ''): Generator<string> {
  if (trie.isWord(node)) yield prefix;
  for (let letter = 0; letter < 26; letter++) {
    const child = trie.child(node, letter);
    if (child !== 0) yield* wordsOf(trie, child, prefix + String.fromCharCode(97 + letter));
  }
}

const dir = join(ASSETS_DIR, 'words');
await buildWords(dir);
const file = readFileSync(join(dir, PACK_FILE));
const lists = decodePack(file)?.lists;
const lexicon = await loadLexicon();
const accepted = [...wordsOf(lexicon.accepted)];
const common = accepted.filter((word) => lexicon.commonness(word) >= COMMON);

console.table({
  accepted: accepted.length,
  everyday: [...wordsOf(lexicon.board.everyday)].length,
  common: common.length,
  'easy secrets': lexicon.secrets('easy').length,
  'medium secrets': lexicon.secrets('medium').length,
  'hard secrets': lexicon.secrets('hard').length,
  defined: accepted.filter(lexicon.define).length,
  'common and defined': common.filter(lexicon.define).length,
  slurs: lists?.slurs.length,
  rude: lists?.rude.length,
  offensive: lists?.offensive.length,
  bytes: file.length,
});
