import { pipeline } from 'node:stream/promises';
import type { Tally } from '@parlor/shared/game';
import { type ImportPreview, type ImportResult, importGame } from '@parlor/shared/records';
import type { Command } from 'commander';
import { GAMES } from '../../../games/index.ts';
import { Transfer } from '../admin/transfer.ts';
import { readFileWith } from '../text/read-file.ts';
import { withStoreOptions } from './options.ts';
import { showProgress } from './progress.ts';
import { withStore } from './with-store.ts';

const EXAMPLES = `
A file has one player a line: <name> <rounds> <won> <lost>

Examples:
  parlor players import players.txt
  parlor players import players.txt --game GAME --preview
  parlor players export > players.txt
  parlor players export --csv > players.csv`;

export function addPlayersCommand(program: Command): void {
  const usual = importGame(GAMES.map(({ info }) => info));
  const players = program
    .command('players')
    .description('import or export players’ figures')
    .addHelpText('afterAll', EXAMPLES);
  withStoreOptions(players.command('import <file>'))
    .description('add the players in a file whose names are new')
    .option('--game <game>', `set this game’s figures, for existing players too (without it, new ones’ go to ${usual})`)
    .option('--preview', 'say what would change, and change nothing')
    .action(importFile);
  withStoreOptions(players.command('export'))
    .description('write every player’s figures to standard output')
    .option('--game <game>', 'one game’s figures instead of the overall ones')
    .option('--csv', 'for spreadsheets')
    .option('--lang <language>', 'of the spreadsheet, such as de or es-MX, which decides between commas and semicolons')
    .action(exportFile);
}

async function importFile(
  file: string,
  { game, preview }: { game?: string; preview?: true },
  command: Command,
): Promise<void> {
  const { readPlayerFile } = await import('../admin/player-file.ts');
  const { rows, guessed } = await readFileWith((bytes) => readPlayerFile(bytes), file);
  if (guessed) console.error(`${file} was read as ${guessed}. If a name’s accents look wrong, save it as UTF-8.`);
  // In order, each batch touches fewer pages of the store's indexes.
  rows.sort((a, b) => (a.name < b.name ? -1 : 1));
  const result: Partial<ImportPreview> & ImportResult = await withStore(
    command,
    (_store, context) =>
      new Transfer(context)[preview ? 'preview' : 'import'](rows, { game, onProgress: showProgress }),
    preview && 'read',
  );
  const { added, changed, unchanged, leftAlone, examples = [] } = result;
  console.log(
    `${preview ? 'Preview of' : 'Imported'} ${file}: ${added} added, ${changed} changed, ${unchanged} unchanged.`,
  );
  const figures = ({ rounds, won, lost }: Tally) => `${rounds} ${won} ${lost}`;
  for (const { name, before, after } of examples) {
    if (before) console.log(`${name}: ${figures(before)} would become ${figures(after)}`);
  }
  if (game || unchanged === 0) return;
  const more = unchanged > leftAlone.length ? ` and ${unchanged - leftAlone.length} more` : '';
  console.log(`Left alone, as a record has the name: ${leftAlone.join(', ')}${more}. To replace figures, add --game.`);
}

async function exportFile(
  { game, csv, lang }: { game?: string; csv?: true; lang?: string },
  command: Command,
): Promise<void> {
  const [{ exportText }, { separatorFor }] = await Promise.all([
    import('../admin/export-text.ts'),
    import('../text/csv.ts'),
  ]);
  const options = { game, separator: csv && separatorFor(lang) };
  await withStore(
    command,
    (_store, context) => pipeline(exportText(new Transfer(context), options), process.stdout),
    'read',
  );
}
