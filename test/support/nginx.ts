// One or two nodes on Redis behind deploy/nginx.conf, in which only the addresses are changed.

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/root.ts';
import { freePort } from './port.ts';
import { launch, spawnServer } from './process.ts';
import { eventually, hasRedis, startRedis } from './redis.ts';
import { tempDir } from './temp.ts';

const PROGRAM = findProgram('nginx');
export const canDeploy = PROGRAM !== null && hasRedis;

export type Deployment = Awaited<ReturnType<typeof deploy>>;

/** `dists` holds each node's build. */
export async function deploy(dists: string[], basePath: string, settings = {}) {
  const [redis, port] = await Promise.all([startRedis(), freePort()]);
  const env = { REDIS_URL: redis.url, TRUST_PROXY: '1', BASE_PATH: basePath, ...settings };
  const nodes = await Promise.all(
    dists.map((dist) => spawnServer({ command: [process.execPath, join(dist, 'cli.js')], env })),
  );

  const dir = tempDir('nginx');
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/ *server parlor2:.*\n/g, (line) => (nodes.length > 1 ? line : ''))
    .replace(/parlor([12]):3000/g, (_, number) => `127.0.0.1:${nodes[number - 1]!.port}`)
    .replace('listen 8080;', `listen 127.0.0.1:${port};`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  // One process, so that ending it leaves no workers behind.
  const main = readFileSync(join(ROOT, 'deploy/nginx-main.conf'), 'utf8').replace(
    'include conf.d/*.conf;',
    () => `access_log off; ${folders.join(' ')}\n${site}`,
  );
  writeFileSync(join(dir, 'nginx.conf'), `daemon off; master_process off; pid nginx.pid;\n${main}`);
  const nginx = launch([PROGRAM!, '-p', dir, '-c', 'nginx.conf', '-e', 'stderr']);
  let errors = '';
  nginx.stderr.on('data', (text) => (errors += text));

  const url = `http://127.0.0.1:${port}${basePath}/`;
  await eventually('nginx', async () => nginx.exitCode !== null || (await fetch(`${url}readyz`)).ok);
  if (nginx.exitCode !== null) throw new Error(`nginx did not start:\n${errors}`);
  return {
    url,
    nodes,
    errors: () => errors,
    async stop() {
      nginx.kill('SIGKILL');
      await Promise.all([once(nginx, 'exit'), ...nodes.map((node) => node.kill())]);
      await redis.stop();
    },
  };
}
