// `npm run dev [LANGUAGE]`: Vite serves the page and reloads it, and passes the rest to a server that restarts on each change.

import { spawn } from 'node:child_process';
import { existsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createLogger, createServer, type Plugin } from 'vite';
import { freePort } from '../test/support/port.ts';
import { inLanguage } from './build/language.ts';
import { CATALOGUES, gameFolders, ownCatalogues, writeMessages } from './messages/write.ts';
import { ROOT } from './root.ts';
import { buildWords } from './words/build.ts';

await buildWords(join(ROOT, '.cache', 'words'));

const port = await freePort();
const backEnd = { target: `http://127.0.0.1:${port}`, ws: true };
/** The real server puts this element in. */
const baseElement: Plugin = {
  name: 'base-element',
  transformIndexHtml: () => [{ tag: 'base', attrs: { href: '/' }, injectTo: 'head-prepend' }],
};

// Open pages keep knocking while the server restarts.
const logger = createLogger();
const { error } = logger;
logger.error = (message, options) => /proxy (socket )?error/.test(message) || error(message, options);

const language = process.argv[2] ?? 'en';
const startVite = async () =>
  (
    await createServer({
      configFile: join(ROOT, 'vite.config.ts'),
      clearScreen: false,
      customLogger: logger,
      plugins: [baseElement, inLanguage(language, ownCatalogues())],
      server: {
        host: process.env.HOST ?? '127.0.0.1',
        port: Number(process.env.PORT ?? 3000),
        proxy: { '/api/': backEnd, '/socket.io/': backEnd, '/healthz': backEnd },
      },
    })
  ).listen();
let vite = await startVite();
vite.printUrls();

// The catalogues are compiled as Vite starts.
let restarted = Promise.resolve();
const texts = gameFolders().flatMap((folder) => [join(folder, 'messages'), join(folder, 'content')]);
for (const folder of [CATALOGUES, ...texts].filter(existsSync)) watch(folder, { recursive: true }, restart);

function restart(): void {
  restarted = restarted
    .then(async () => {
      writeMessages();
      await vite.close();
      vite = await startVite();
    })
    .catch((error: Error) => console.error(error.message));
}

const tsx = join(ROOT, 'node_modules', 'tsx', 'dist', 'cli.mjs');
const server = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', 'scripts/dev/server.ts'], {
  cwd: ROOT,
  stdio: 'inherit',
  env: {
    DATA_DIR: join(ROOT, 'data'),
    PUBLIC_URL: vite.resolvedUrls?.network[0],
    ...process.env,
    HOST: '127.0.0.1',
    PORT: String(port),
  },
});
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());
