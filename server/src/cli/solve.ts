import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { shortestWord } from '@parlor/shared/games/boggle/rules';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGE_NAMES, LANGUAGES, type Language } from '@parlor/shared/language';
import type { Command } from 'commander';
import { solve } from '../games/boggle/solver.ts';
import { readFileWith } from '../text/read-file.ts';
import { UserError } from '../user-error.ts';
import type { Trie } from '../words/lexicon.ts';
import { Lexicons } from '../words/lexicons.ts';
import { loadLexicon } from '../words/load.ts';
import { buildTrie } from '../words/trie.ts';

interface SolveOptions {
  language: Language;
  words?: string;
  minLength?: number;
  json?: boolean;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('list every word on a Boggle board')
    .argument(
      '<board...>',
      '16 or 25 dice row by row, as they show (q will do for Qu); rows may be parted by spaces or slashes',
    )
    .option('--language <id>', `the language of the words: ${LANGUAGES.join(', ')}`, readLanguage, DEFAULT_LANGUAGE)
    .option('--words <file>', 'use this dictionary, one word a line, or - for standard input')
    .option('--min-length <n>', 'the shortest word (default: 3, or 4 on 5×5)', readMinLength)
    .option('--json', 'print {"score", "words": [{"word", "points", "path"}]}, with "spelling" where it differs')
    .addHelpText('after', '\nExample:\n  parlor solve perslatgsineters')
    .action(async (rows: string[], options: SolveOptions) =>
      console.log(await report(readBoard(rows.join(''), options.language), options)),
    );
}

function readBoard(text: string, language: Language): string {
  const { letters } = ALPHABETS[language];
  const typed = text.normalize('NFC').replace(/[\s/,]/g, '');
  const stray = [...typed].find((letter) => !letters.includes(letter.toLowerCase()));
  if (stray) {
    const home = LANGUAGES.find((other) => ALPHABETS[other].letters.includes(stray.toLowerCase()));
    const hint = home ? ` For ${LANGUAGE_NAMES[home]}, add --language ${home}.` : '';
    const range = `${letters.at(0)} to ${letters.at(-1)}`;
    throw new UserError(`A board holds only the letters ${range}, and this one has ${JSON.stringify(stray)}.${hint}`);
  }
  // Qu is one die, unless the count shows that its u is another.
  const readings = [typed, typed.replaceAll('Qu', 'q'), typed.replace(/qu/gi, 'q')];
  const board = readings.find(({ length }) => length === 16 || length === 25);
  if (board) return board.toLowerCase();
  const hint = /qu/i.test(typed) ? ' Write the face Qu as Qu or q.' : '';
  throw new UserError(`A board has 16 or 25 letters, and this one has ${typed.length}.${hint}`);
}

function readLanguage(text: string): Language {
  const language = text.toLowerCase();
  if (isLanguage(language)) return language;
  throw new UserError(`--language must be one of ${LANGUAGES.join(', ')}, not ${JSON.stringify(text)}.`);
}

function readMinLength(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UserError(`--min-length must be a whole number from 1 up, not ${JSON.stringify(text)}.`);
}

async function loadWords({
  language,
  words: file,
}: SolveOptions): Promise<{ trie: Trie; spell(word: string): string }> {
  if (file === undefined) {
    const lexicon = await new Lexicons(await loadLexicon()).load(language);
    return { trie: lexicon.board.all, spell: (word) => lexicon.spellings(word)[0] };
  }
  const { readDictionary } = await import('../words/dictionary.ts');
  const { words } = await readFileWith((bytes) => readDictionary(bytes, language), file);
  return { trie: buildTrie(words, ALPHABETS[language].letters), spell: (word) => word };
}

async function report(board: string, options: SolveOptions): Promise<string> {
  const { minLength = shortestWord(board), json } = options;
  const { trie, spell } = await loadWords(options);
  const words = solve(board, trie, minLength)
    .sort((a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1))
    .map((found) => ({ ...found, spelling: spell(found.word) === found.word ? undefined : spell(found.word) }));
  const score = words.reduce((sum, { points }) => sum + points, 0);
  if (json) return JSON.stringify({ score, words });
  const lines = words.map(({ word, spelling, points }) => `${String(points).padStart(2)}  ${spelling ?? word}`);
  const total = `${score} ${score === 1 ? 'point' : 'points'} in ${words.length} ${words.length === 1 ? 'word' : 'words'}`;
  return [...lines, total].join('\n');
}
