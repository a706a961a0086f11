// Tunes a language's dice, and writes its dice.txt. Usage: npx tsx test/bench/dice.ts LANGUAGE
//
// Letters get faces by their share of the common words that fit a board, which keeps boards varied. Then faces change
// dice whenever that makes a fresh sample of boards better.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@parlor/server/game/random';
import { COMMON } from '@parlor/server/words/lexicon';
import { buildTrie } from '@parlor/server/words/trie';
import { isLanguage, LANGUAGES } from '@parlor/shared/language';
import { shortestWord } from '../../games/boggle/rules.ts';
import { findWords } from '../../games/boggle/server/solver.ts';
import { ROOT } from '../../scripts/root.ts';
import { lexicons, wordsIn } from '../support/lexicon.ts';

const FACES = 6;
const SWAPS = 1500;
const BOARDS_PER_SWAP = 60;
/** Above 1, common letters get more than their share. */
const FAVOUR = 1.1;
/** Rarer letters, such as the Spanish k, get no face. */
const LEAST_SHARE = 0.002;

const language = process.argv[2];
if (!isLanguage(language)) throw new Error(`Name a language: ${LANGUAGES.join(', ')}.`);
const lexicon = await lexicons.load(language);
const { alphabet } = lexicon.accepted;
const common = [...wordsIn(lexicon.board.everyday)].filter((word) => lexicon.commonness(word) >= COMMON);
const trie = buildTrie(common, alphabet);
const random = seededRandom('dice');

function facesFor(count: number, shortest: number): string[] {
  const text = common.filter(({ length }) => length >= shortest && length <= shortest + 3).join('');
  const letters = [...alphabet]
    .map((letter) => ({ letter, share: (text.split(letter).length - 1) / text.length, faces: 1 }))
    .filter(({ share }) => share >= LEAST_SHARE);
  const claim = ({ share, faces }: (typeof letters)[number]) => share ** FAVOUR / (faces + 0.5);
  for (let left = count - letters.length; left > 0; left--) {
    letters.reduce((best, other) => (claim(other) > claim(best) ? other : best)).faces++;
  }
  return letters.flatMap(({ letter, faces }) => Array(faces).fill(letter));
}

function tune(side: number): string {
  const dice = [...Array(side * side).keys()];
  let faces = random.shuffled(facesFor(dice.length * FACES, shortestWord('.'.repeat(dice.length))));
  // The logarithm minds a poor board more than it likes a rich one.
  const worth = (from: string[], shown: number[]) => {
    const board = shown.map((face) => from[face]).join('');
    return Math.log(5 + findWords(board, trie, shortestWord(board)).length);
  };
  for (let swap = 0; swap < SWAPS; swap++) {
    const pair = [random.int(faces.length), random.int(faces.length)] as const;
    const swapped = faces.with(pair[0], faces[pair[1]]!).with(pair[1], faces[pair[0]]!);
    let gain = 0;
    for (let board = 0; board < BOARDS_PER_SWAP; board++) {
      // A swap matters only to boards that show one of its faces. Each is tried with the one, and with the other.
      const shown = random.shuffled(dice).map((die) => die * FACES + random.int(FACES));
      for (const forced of pair) {
        const showing = shown.map((face) => (Math.floor(face / FACES) === Math.floor(forced / FACES) ? forced : face));
        gain += worth(swapped, showing) - worth(faces, showing);
      }
    }
    if (gain > 0) faces = swapped;
  }
  const facesOf = (die: number) => faces.slice(die * FACES, (die + 1) * FACES);
  return dice
    .map((die) => facesOf(die).sort().join(''))
    .sort()
    .join(' ');
}

const text = `# The faces of each die: a line for the 4×4 board and one for the 5×5. q is Qu.\n${tune(4)}\n${tune(5)}\n`;
writeFileSync(join(ROOT, 'scripts', 'words', language, 'dice.txt'), text);
console.log(text);
