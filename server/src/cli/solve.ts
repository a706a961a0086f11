import { shortestWord } from '@parlor/shared/games/boggle/rules';
import type { Command } from 'commander';
import { solve } from '../games/boggle/solver.ts';
import { readFileWith } from '../text/read-file.ts';
import { UserError } from '../user-error.ts';
import type { Trie } from '../words/lexicon.ts';
import { loadLexicon } from '../words/load.ts';
import { buildTrie } from '../words/trie.ts';

interface SolveOptions {
  words?: string;
  minLength?: number;
  json?: boolean;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('list every word on a Boggle board')
    .argument('<board...>', '16 or 25 letters row by row, q standing for Qu; rows may be parted by spaces or slashes')
    .option('--words <file>', 'use this dictionary, one word a line, or - for standard input')
    .option('--min-length <n>', 'the shortest word (default: 3, or 4 on 5×5)', readMinLength)
    .option('--json', 'print {"score", "words": [{"word", "points", "path"}]}')
    .addHelpText('after', '\nExample:\n  parlor solve perslatgsineters')
    .action(async (rows: string[], options: SolveOptions) =>
      console.log(await report(readBoard(rows.join('')), options)),
    );
}

function readBoard(text: string): string {
  const letters = text.replace(/[\s/,]/g, '');
  const [stray] = letters.match(/[^a-zA-Z]/u) ?? [];
  if (stray) throw new UserError(`A board holds only the letters a to z, and this one has ${JSON.stringify(stray)}.`);
  if (letters.length === 16 || letters.length === 25) return letters.toLowerCase();
  const hint = /qu/i.test(letters) ? ' Write the face Qu as q.' : '';
  throw new UserError(`A board has 16 or 25 letters, and this one has ${letters.length}.${hint}`);
}

function readMinLength(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UserError(`--min-length must be a whole number from 1 up, not ${JSON.stringify(text)}.`);
}

async function loadWords(file?: string): Promise<Trie> {
  if (file === undefined) return (await loadLexicon()).board.all;
  const { readDictionary } = await import('../words/dictionary.ts');
  return buildTrie((await readFileWith(readDictionary, file)).words);
}

async function report(board: string, options: SolveOptions): Promise<string> {
  const { minLength = shortestWord(board), json } = options;
  const trie = await loadWords(options.words);
  const words = solve(board, trie, minLength).sort(
    (a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1),
  );
  const score = words.reduce((sum, { points }) => sum + points, 0);
  if (json) return JSON.stringify({ score, words });
  const lines = words.map(({ word, points }) => `${String(points).padStart(2)}  ${word}`);
  const total = `${score} ${score === 1 ? 'point' : 'points'} in ${words.length} ${words.length === 1 ? 'word' : 'words'}`;
  return [...lines, total].join('\n');
}
