import type { Command } from 'commander';
import { readFileWith } from '../text/read-file.ts';

export function addWordsCommand(program: Command): void {
  program
    .command('words')
    .description('work with word lists for Hangman and Scramble')
    .command('check')
    .description('show what a word list holds, and what would be skipped')
    .argument('<file>', 'a text or CSV file, or - for standard input')
    .option('--json', 'print {"words", "skipped"}')
    .option('--no-limit', "lift a room's limits of 10,000 entries and 1 MB, as WORDS_FILE does")
    .addHelpText('after', '\nExample:\n  parlor words check spelling.csv')
    .action(check);
}

async function check(file: string, options: { json?: boolean; limit: boolean }): Promise<void> {
  const { readWordList } = await import('../words/word-list.ts');
  const { words, skipped } = await readFileWith((bytes) => readWordList(bytes, { limited: options.limit }), file);
  if (options.json) {
    console.log(JSON.stringify({ words, skipped }));
    return;
  }
  // The notes go to standard error, so that the words can be piped on.
  console.log(words.join('\n'));
  for (const { text, reason } of skipped) console.error(`Skipped "${text}". ${reason}`);
  console.error(`${words.length} ${words.length === 1 ? 'entry' : 'entries'}, ${skipped.length} skipped.`);
}
