import { inPlainWords, lineOfEntry, type ReadOptions } from '@parlor/shared/word-list';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readFileWith } from '../text/read-file.ts';

const EXAMPLES = `
Examples:
  parlor words check spelling.csv
  parlor words check vocabulary.xlsx --word 2 --clue 1`;

export function addWordsCommand(program: Command): void {
  program
    .command('words')
    .description('work with word lists')
    .command('check')
    .description('show what a word list holds, and what would be skipped')
    .argument('<file>', 'a text, CSV or .xlsx file, or - for standard input')
    .option('--json', 'print {"words", "entries", "skipped", "warnings"}')
    .option('--word <column>', 'the column of the words, counted from 1', readColumn)
    .option('--clue <column>', 'the column of the clues, or "none"', (text) => (text === 'none' ? 0 : readColumn(text)))
    .option('--note <column>', 'the column of the notes, or "none"', (text) => (text === 'none' ? 0 : readColumn(text)))
    .option('--separator <text>', 'what stands between a word and its clue')
    .option('--row-separator <text>', 'what stands between entries')
    .option('--sheet <name>', "a workbook's sheet")
    .addOption(new Option('--just-words', 'every cell is a word, and none a clue').conflicts(['word', 'clue']))
    .option('--header', 'the first line names the columns')
    .option('--no-header', 'the first line is an entry')
    .option('--encoding <name>', 'how the file was saved, such as windows-1250')
    .option('--no-limit', "lift a room's limits of 10,000 entries and 1 MB, as WORDS_FILE does")
    .addHelpText('after', EXAMPLES)
    .action(check);
}

function readColumn(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A column is a whole number from 1 up.');
}

async function check(
  file: string,
  { json, limit, ...flags }: ReadOptions & { json?: boolean; limit: boolean },
): Promise<void> {
  const { readWordList } = await import('../lists/reader/word-list.ts');
  const options = {
    ...flags,
    clue: flags.clue === 0 ? null : flags.clue,
    note: flags.note === 0 ? null : flags.note,
    limited: limit,
  };
  const list = inPlainWords(
    await readFileWith((bytes, sheet) => readWordList(bytes, options, sheet), file, file, flags.sheet),
  );
  if (json) {
    console.log(JSON.stringify(list));
    return;
  }
  const { entries, skipped, warnings } = list;
  // The notes go to standard error, so that the entries can be piped on.
  console.log(entries.map(lineOfEntry).join('\n'));
  for (const { text, reason } of skipped) console.error(`Skipped "${text}". ${reason}`);
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  console.error(`${entries.length} ${entries.length === 1 ? 'entry' : 'entries'}, ${skipped.length} skipped.`);
}
