// Prints a sample of what Boggle calls common, to be labelled: from each of so many seeded boards one
// word, and the longest, which is the best missed word until somebody finds it.
// Usage: tsx test/bench/common-words.ts [SEED] [BOARDS]

import { seededRandom } from '@parlor/server/game/random';
import { COMMON } from '@parlor/server/words/lexicon';
import { LANGUAGES } from '@parlor/shared/language';
import { info } from '../../games/boggle/info.ts';
import { rollPlayable } from '../../games/boggle/server/dice.ts';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicons } from '../support/lexicon.ts';

const [seed = '1', boards = '200'] = process.argv.slice(2);

for (const language of LANGUAGES) {
  const lexicon = await lexicons.load(language);
  const random = seededRandom(seed);
  const sample = Array.from({ length: Number(boards) }, () => {
    const words = solve(rollPlayable(info.defaults, lexicon, random), lexicon.board.everyday, 3).map(
      ({ word }) => word,
    );
    const common = words.filter((word) => lexicon.commonness(word) >= COMMON && !lexicon.isOffensive(word));
    const [longest] = common.toSorted((a, b) => b.length - a.length || lexicon.commonness(b) - lexicon.commonness(a));
    return [random.pick(common), longest!].map((word) => lexicon.spellings(word)[0]);
  });
  for (const [at, name] of ['any', 'longest'].entries())
    console.log(
      `${language}, ${name}: ${sample
        .map((words) => words[at])
        .sort()
        .join(' ')}\n`,
    );
}
