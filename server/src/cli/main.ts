import { Command } from 'commander';
import { UserError } from '../user-error.ts';
import { VERSION } from '../version.ts';
import { addAdminCommand } from './admin.ts';
import { addBackupCommand } from './backup.ts';
import { addGameCommands } from './game-commands.ts';
import { addPlayersCommand } from './players.ts';
import { addServeCommand } from './serve.ts';
import { addWordsCommand } from './words.ts';

const COMMANDS = [addServeCommand, addWordsCommand, addAdminCommand, addPlayersCommand, addBackupCommand];

const EPILOGUE = `
Each option can also be set in the environment: DATA_DIR for --data-dir.

Examples:
  parlor                       serve on port 3000
  parlor --port 8080           serve on another port
  parlor help solve            explain one command`;

export async function main(argv: string[]): Promise<void> {
  const program = new Command('parlor')
    .description('Party games for any browser. With no command, serves them.')
    .version(VERSION, '-v, --version', 'print the version')
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error: /, 'parlor: ')) })
    .enablePositionalOptions()
    .addHelpText('after', EPILOGUE);
  for (const add of COMMANDS) add(program);
  program.helpCommand(true);
  refuseUnknownCommands(program);
  process.stdout.on('error', leaveWhenUnread);

  try {
    await addGameCommands(program, argv);
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`parlor: ${error.message}`);
    process.exitCode = 1;
  }
}

// A program that has an action of its own would call a mistyped command "too many arguments".
function refuseUnknownCommands(program: Command): void {
  program.allowExcessArguments().hook('preAction', (_program, chosen) => {
    const [name] = program.args;
    if (chosen === program && name) throw new UserError(`There is no command "${name}". See parlor --help.`);
  });
}

// As in `parlor players export | head`.
function leaveWhenUnread(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
}
