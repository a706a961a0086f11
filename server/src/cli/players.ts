import { pipeline } from 'node:stream/promises';
import { GAME_INFOS } from '@parlor/shared/games/index';
import { IMPORT_GAME } from '@parlor/shared/records';
import { type Command, Option } from 'commander';
import type { ExportOptions } from '../players/export-text.ts';
import { readFileWith } from '../text/read-file.ts';
import { withStoreOptions } from './options.ts';
import { showProgress } from './progress.ts';
import { withStore } from './with-store.ts';

const EXAMPLES = `
A file has one player a line: <name> <rounds> <won> <lost>

Examples:
  parlor players import players.txt
  parlor players export > players.txt
  parlor players export --csv > players.csv`;

export function addPlayersCommand(program: Command): void {
  const game = (help: string) => new Option('--game <game>', help).choices(GAME_INFOS.map(({ id }) => id));
  const players = program
    .command('players')
    .description('import or export players’ figures')
    .addHelpText('afterAll', EXAMPLES);
  withStoreOptions(players.command('import <file>'))
    .description('set players’ figures from a file, adding those who are new')
    .addOption(game(`the game that the figures are for, if not ${IMPORT_GAME}`))
    .action(importFile);
  withStoreOptions(players.command('export'))
    .description('write every player’s figures to standard output')
    .addOption(game('one game’s figures instead of the overall ones'))
    .option('--csv', 'for spreadsheets')
    .action(exportFile);
}

async function importFile(file: string, { game }: { game?: string }, command: Command): Promise<void> {
  const { readPlayerFile } = await import('../text/player-file.ts');
  const { rows, guessed } = await readFileWith(readPlayerFile, file);
  if (guessed) console.error(`${file} was read as ${guessed}. If a name’s accents look wrong, save it as UTF-8.`);
  // In order, each batch touches fewer pages of the store's indexes.
  rows.sort((a, b) => (a.name < b.name ? -1 : 1));
  const { added, changed, unchanged, outdated } = await withStore(command, (_store, { transfer }) =>
    transfer.import(rows, { game, onProgress: showProgress }),
  );
  console.log(`Imported ${file}: ${added} added, ${changed} changed, ${unchanged} unchanged.`);
  if (!outdated) return;
  const advice = game ? '' : ` To set a registered or imported player’s all the same, add --game ${IMPORT_GAME}.`;
  console.log(`Of the unchanged, ${outdated} had figures from before the player’s latest matches.${advice}`);
}

async function exportFile(options: ExportOptions, command: Command): Promise<void> {
  const { exportText } = await import('../players/export-text.ts');
  await withStore(command, (_store, { transfer }) => pipeline(exportText(transfer, options), process.stdout));
}
