import type { Command } from 'commander';
import type { Contents } from '../players/backup.ts';
import { withStoreOptions } from './options.ts';
import { showProgress } from './progress.ts';
import { withStore } from './with-store.ts';

const EXAMPLE = `
Example, moving from SQLite to Redis:
  parlor backup parlor.backup
  parlor restore parlor.backup --redis-url redis://localhost`;

export function addBackupCommand(program: Command): void {
  withStoreOptions(program.command('backup <file>'))
    .description('copy players, match pages, word lists, challenges and live rooms to a file')
    .addHelpText('after', EXAMPLE)
    .action(backUpTo);
  withStoreOptions(program.command('restore <file>'))
    .description('fill an empty store from a backup')
    .option('--force', 'delete what the store holds first')
    .addHelpText('after', EXAMPLE)
    .action(restoreFrom);
}

async function backUpTo(file: string, _options: object, command: Command): Promise<void> {
  const { backUp } = await import('../players/backup.ts');
  await withStore(command, async (store) => {
    console.log(`Saved ${describe(await backUp(store, file, showProgress))} from ${store.description} to ${file}.`);
  });
}

async function restoreFrom(file: string, { force = false }: { force?: boolean }, command: Command): Promise<void> {
  const { restore } = await import('../players/backup.ts');
  await withStore(command, async (store) => {
    console.log(
      `Restored ${describe(await restore(store, file, { replace: force, onProgress: showProgress }))} to ${store.description}.`,
    );
  });
}

function describe({ player, match, room, listEntries, challenge }: Contents): string {
  const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? '' : 's'}`;
  const lists = listEntries > 0 ? `, ${count(listEntries, 'word list')}` : '';
  const challenges = challenge > 0 ? `, ${count(challenge, 'challenge')}` : '';
  return `${count(player, 'player')}, ${count(match, 'match page')}${lists}${challenges} and ${count(room, 'room')}`;
}
