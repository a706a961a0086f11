import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { checkTimeZone } from '../settings.ts';
import { VERSION } from '../version.ts';
import { settingsOf, withAllOptions } from './options.ts';

/** Under the 10 s that Docker allows between SIGTERM and SIGKILL. */
const DRAIN_LIMIT_MS = 9000;

export function addServeCommand(program: Command): void {
  withAllOptions(program).action(() => serve(program));
  withAllOptions(program.command('serve'))
    .description('serve the games (the same as no command)')
    .addHelpText('after', '\nExample:\n  parlor serve --port 8080 --data-dir ./data')
    .action((_flags, command: Command) => serve(command));
}

async function serve(command: Command): Promise<void> {
  const settings = settingsOf(command);
  checkTimeZone();
  // V8 would collect the whole heap every 5 s on a busy node, which holds moves up for 100 ms. This makes it every 30 s.
  setFlagsFromString('--heap-growing-percent=200');
  // Loaded here, so that other commands do not wait for express and socket.io.
  const { createParlor } = await import('../app.ts');
  const parlor = await createParlor(settings);
  drainOnSignal(() => parlor.close());
  const adminLink = await parlor.firstAdminLink().catch(() => null);
  process.stdout.write(welcome({ ...parlor, publicUrl: settings.publicUrl, adminLink }));
}

interface Whereabouts {
  url: string;
  lanUrl: string | null;
  publicUrl?: string | null;
  storage: string;
  adminLink: string | null;
}

function welcome({ url, lanUrl, publicUrl, storage, adminLink }: Whereabouts): string {
  const facts = Object.entries({ Local: url, Network: lanUrl, Public: publicUrl, Data: storage });
  const lines = facts.filter(([, value]) => value).map(([label, value]) => `  ${`${label}:`.padEnd(9)}${value}`);
  if (adminLink)
    lines.push('', '  There is no administrator yet. Whoever opens this link becomes the first:', `  ${adminLink}`);
  const invitation = publicUrl ?? lanUrl;
  if (invitation) lines.push('', `  Friends can scan this to open ${invitation}`, '', ...qrLines(invitation));
  return `\nParlor ${VERSION} is ready. Press Ctrl+C to stop it.\n\n${lines.join('\n')}\n\n`;
}

function qrLines(text: string): string[] {
  // The blocks are the light squares, so on a light terminal they need colours of their own to scan.
  const paint = (line: string) => (process.stdout.hasColors?.() ? `\x1b[97;40m${line}\x1b[0m` : line);
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return lines.map((line) => `  ${paint(line)}`);
}

function drainOnSignal(close: () => Promise<void>): void {
  let draining = false;
  const drain = () => {
    // Ctrl+C under npm arrives twice, once from the terminal and once passed on.
    if (draining) return;
    draining = true;
    setTimeout(() => abort(`it took more than ${DRAIN_LIMIT_MS / 1000} s`), DRAIN_LIMIT_MS);
    close().then(() => process.exit(0), abort);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, drain);
}

function abort(cause: unknown): never {
  console.error(`parlor: could not stop cleanly: ${cause instanceof Error ? cause.message : cause}`);
  process.exit(1);
}
