import { join } from 'node:path';
import { buildWords } from '../../scripts/words/build.ts';
import { ASSETS_DIR } from '../../server/src/assets.ts';
import { loadLexicon } from '../../server/src/words/load.ts';

await buildWords(join(ASSETS_DIR, 'words'));

/** The real word data, built on first use. */
export const lexicon = await loadLexicon();
