import {
  ALPHABETS,
  type Command,
  type CommandTools,
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
  type Trie,
  UserError,
} from 'parlor/game';
import { shortestWord } from '../rules.ts';
import { solve } from './solver.ts';

interface SolveOptions {
  language: Language;
  words?: string;
  minLength?: number;
  json?: boolean;
}

export function addSolveCommand(program: Command, tools: CommandTools): void {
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
      console.log(await report(readBoard(rows.join(''), options.language), options, tools)),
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

async function loadWords(
  { language, words: file }: SolveOptions,
  tools: CommandTools,
): Promise<{ trie: Trie; spell(word: string): string }> {
  if (file !== undefined) return { trie: await tools.dictionary(file, language), spell: (word) => word };
  const lexicon = await tools.lexicon(language);
  return { trie: lexicon.board.all, spell: (word) => lexicon.spellings(word)[0] };
}

async function report(board: string, options: SolveOptions, tools: CommandTools): Promise<string> {
  const { minLength = shortestWord(board), json } = options;
  const { trie, spell } = await loadWords(options, tools);
  const words = solve(board, trie, minLength)
    .sort((a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1))
    .map((found) => ({ ...found, spelling: spell(found.word) === found.word ? undefined : spell(found.word) }));
  const score = words.reduce((sum, { points }) => sum + points, 0);
  if (json) return JSON.stringify({ score, words });
  const lines = words.map(({ word, spelling, points }) => `${String(points).padStart(2)}  ${spelling ?? word}`);
  const total = `${score} ${score === 1 ? 'point' : 'points'} in ${words.length} ${words.length === 1 ? 'word' : 'words'}`;
  return [...lines, total].join('\n');
}
