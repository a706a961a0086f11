import type { Command } from 'commander';
import type { Contents } from '../backup/backup.ts';
import { DamagedStore, type Store } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { settingsOf, withStoreOptions } from './options.ts';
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
  const { backUp } = await import('../backup/backup.ts');
  await withStore(
    command,
    async (store) => {
      console.log(`Saved ${describe(await backUp(store, file, showProgress))} from ${store.description} to ${file}.`);
    },
    'read',
  );
}

async function restoreFrom(file: string, { force = false }: { force?: boolean }, command: Command): Promise<void> {
  if (command.optsWithGlobals().dataDir && settingsOf(command).redisUrl) {
    throw new UserError('--data-dir names a SQLite store, but REDIS_URL or --redis-url names Redis. Leave one out.');
  }
  const { restore } = await import('../backup/backup.ts');
  async function fill(store: Store): Promise<void> {
    const contents = await restore(store, file, { replace: force, onProgress: showProgress });
    console.log(`Restored ${describe(contents)} to ${store.description}.`);
  }
  try {
    await withStore(command, fill, 'restore');
  } catch (error) {
    if (!(error instanceof DamagedStore)) throw error;
    await setDamagedAside(file, command);
    await withStore(command, fill, 'restore');
  }
}

/** Only for a backup that is sound. */
async function setDamagedAside(backup: string, command: Command): Promise<void> {
  const [{ readItems }, { setAside }] = await Promise.all([
    import('../backup/file.ts'),
    import('../store/sqlite/file.ts'),
  ]);
  for await (const _item of readItems(backup));
  const aside = setAside(settingsOf(command).dataDir, Date.now());
  console.error(`The store was damaged, and is kept as ${aside}. Delete that once you no longer need it.`);
}

function describe({ player, match, room, listEntries, challenge }: Contents): string {
  const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? '' : 's'}`;
  const lists = listEntries > 0 ? `, ${count(listEntries, 'word list')}` : '';
  const challenges = challenge > 0 ? `, ${count(challenge, 'challenge')}` : '';
  return `${count(player, 'player')}, ${count(match, 'match page')}${lists}${challenges} and ${count(room, 'room')}`;
}
