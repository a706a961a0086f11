// deploy/Caddyfile, in which only the addresses and the certificate's issuer are changed.

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { newToken } from '@parlor/client/api/token';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/root.ts';
import { freePort } from '../support/port.ts';
import { launch } from '../support/process.ts';
import { eventually } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { tempDir } from '../support/temp.ts';

const CADDY = findProgram('caddy');

test.skipIf(!CADDY)('behind Caddy, the page and its sockets are served over HTTPS', async () => {
  const [server, port, dir] = [await startServer({ trustProxy: 1 }), await freePort(), tempDir()];
  const site = readFileSync(join(ROOT, 'deploy/Caddyfile'), 'utf8')
    .replace('games.example.org {', `https://127.0.0.1:${port} {\nbind 127.0.0.1`)
    .replace('127.0.0.1:3000', `127.0.0.1:${server.port}`);
  const local = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
  writeFileSync(join(dir, 'Caddyfile'), `{\n${local.join('\n')}\n}\n${site}`);
  const caddy = launch([CADDY!, 'run', '--config', 'Caddyfile'], { XDG_DATA_HOME: dir, XDG_CONFIG_HOME: dir }, dir);
  caddy.stderr.resume();
  onTestFinished(() => void caddy.kill('SIGKILL'));

  const url = `https://127.0.0.1:${port}`;
  const root = () => readFileSync(join(dir, 'caddy/pki/authorities/local/root.crt'), 'utf8');
  const [page] = await eventually('Caddy', async () => once(get(url, { ca: root() }), 'response'));
  expect(page.headers['strict-transport-security']).toBeDefined();
  expect(await text(page)).toContain(`<meta property="og:image" content="${url}/preview.png">`);

  for (const transport of ['websocket', 'polling']) {
    const auth = { protocol: 2, token: newToken() };
    const socket = io(url, {
      ca: root(),
      auth,
      transports: [transport],
      extraHeaders: { origin: url },
      forceNew: true,
    });
    onTestFinished(() => void socket.disconnect());
    expect(await socket.emitWithAck('create', {})).toMatchObject({ ok: true });
  }
});
