import { readName } from '@parlor/shared/name';
import type { Command } from 'commander';
import { PASSWORDS } from '../accounts/passwords.ts';
import { Administration } from '../admin/administration.ts';
import { UserError } from '../user-error.ts';
import { withStoreOptions } from './options.ts';
import { readPassword } from './password-prompt.ts';
import { withStore } from './with-store.ts';

const EXAMPLES = `
Examples:
  parlor admin add Ann                   asks for a password
  parlor admin add Ann < password.txt    reads it from standard input
  parlor admin remove Ann`;

export function addAdminCommand(program: Command): void {
  const admin = program.command('admin').description('make or unmake administrators').addHelpText('afterAll', EXAMPLES);
  withStoreOptions(admin.command('add <name>'))
    .description('make an administrator, or give one a new password')
    .action(add);
  withStoreOptions(admin.command('remove <name>'))
    .description('turn an administrator into an ordinary account')
    .action(remove);
}

async function add(name: string, _options: object, command: Command): Promise<void> {
  const read = readName(name);
  if (!read.ok) throw new UserError(read.message);
  await withStore(command, async (store, context) => {
    const made = await new Administration(context, PASSWORDS).appoint(name, await readPassword());
    if (!made.ok) throw new UserError(made.message);
    console.log(`${made.name} is an administrator in ${store.description}. Sign in at /admin.`);
    if (made.existed) console.log('The player of that name keeps their record, and is signed out everywhere.');
  });
}

async function remove(name: string, _options: object, command: Command): Promise<void> {
  const answer = await withStore(
    command,
    (_store, context) => new Administration(context, PASSWORDS).dismiss(name),
    'change',
  );
  if (!answer.ok) throw new UserError(answer.message);
  console.log(`${name} is no longer an administrator.`);
}
