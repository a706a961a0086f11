// Installs the package outside the checkout, as a user would. The git URL holds the last commit, not the working tree.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Language } from '@parlor/shared/language';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { npm } from '../../scripts/npm.js';
import { ROOT } from '../../scripts/root.ts';
import { runParlor, spawnServer } from '../support/process.ts';
import { tempDir } from '../support/temp.ts';
import { useClub } from './embedded.ts';
import { playSums } from './sums.ts';

const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
const GIT_URL = `git+${pathToFileURL(ROOT)}`;

function runNpm(cwd: string, ...args: string[]) {
  // What the npm above this one put in the environment would tie it to the checkout.
  const env = { ...process.env, npm_config_local_prefix: undefined, NODE_ENV: undefined };
  const { status, stdout, stderr } = npm([...args, '--no-audit', '--no-fund', '--prefer-offline'], { cwd, env });
  expect(status, `${stdout}${stderr}`).toBe(0);
}

const packed = mkdtempSync(join(tmpdir(), 'parlor-tarball-'));
afterAll(() => rmSync(packed, { recursive: true }));

function pack() {
  if (readdirSync(packed).length === 0) runNpm(ROOT, 'pack', '--pack-destination', packed);
  return join(packed, readdirSync(packed)[0]!);
}

function installInProject(spec: string) {
  const project = tempDir('project');
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  runNpm(project, 'install', spec);
  return { project, bin: join(project, 'node_modules', '.bin', 'parlor') };
}

function installGlobally(spec: string) {
  const prefix = tempDir('global');
  runNpm(tempDir(), 'install', '--global', '--prefix', prefix, spec);
  return { bin: join(prefix, 'bin', 'parlor') };
}

async function expectToServe(bin: string) {
  const home = tempDir('home');
  const options = {
    command: [bin],
    cwd: tempDir(),
    env: { DATA_DIR: undefined, XDG_DATA_HOME: undefined, HOME: home },
  };
  expect((await runParlor(['--version'], options)).stdout).toBe(`${manifest.version}\n`);
  const server = await spawnServer(options);
  onTestFinished(() => server.kill());
  expect(server.output).toContain(home);
  expect(readdirSync(options.cwd)).toEqual([]);

  const page = await (await fetch(server.url)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)![1]!, server.url));
  expect(script.headers.get('content-type')).toContain('javascript');
  await Promise.all(
    ['boggle', 'hangman', 'scramble', 'nim', 'bluff', 'categories', 'quips'].map((game) =>
      expectToDeal(server.url, game),
    ),
  );
  await Promise.all((['de', 'es', 'fr'] as const).map((language) => expectToDeal(server.url, 'boggle', language)));
  expect(await (await fetch(`${server.url}?lang=fr`)).text()).toContain('lang="fr"');
  expect(await server.stop()).toBe(0);
}

async function expectToDeal(url: string, game: string, language?: Language) {
  const client = new ParlorClient({ url, token: newToken() });
  onTestFinished(() => client.close());
  const created = await client.create({ language });
  if (!created.ok) throw new Error(created.message);
  await client.join({ code: created.code, as: 'player', name: 'Ann' });
  for (const action of [{ type: 'choose', game }, { type: 'addBot' }, { type: 'start' }] as const) {
    expect(await client.send(action)).toMatchObject({ ok: true });
  }
  const { room } = await client.until((state) => Boolean(state.room?.match?.view));
  expect(room?.match?.game).toBe(game);
}

test('with the tarball, a copy of the example game builds, passes its tests and is played in a browser', async () => {
  const folder = join(tempDir('elsewhere'), 'my-game');
  cpSync(join(ROOT, 'examples', 'sums'), folder, { recursive: true });
  runNpm(folder, 'install', '--save-dev', pack());
  runNpm(folder, 'test');
  execFileSync(process.execPath, [TSC], { cwd: folder, encoding: 'utf8' });
  await playSums({ command: [join(folder, 'node_modules', '.bin', 'parlor')], env: { GAMES: folder } });
});

test('the tarball serves every game, and its exports work with their types', async () => {
  const { project, bin } = installInProject(pack());
  await expectToServe(bin);

  const modules = join(project, 'node_modules');
  const read = (path: string) => readFileSync(join(modules, 'parlor', path), 'utf8');
  expect(read('CHANGELOG.md')).toContain('Upgrading');
  for (const [, file] of read('docs/hosting.md').matchAll(/\]\(\.\.\/(deploy\/[^)]+)\)/g))
    expect(read(file!)).not.toBe('');
  expect(read('deploy/Caddyfile')).toContain('reverse_proxy');
  expect(read('LICENSE')).toContain('MIT License');
  expect(read('NOTICE.md')).toContain('Hasbro');
  expect(read('dist/words/en.NOTICES.txt')).toContain('Princeton');
  for (const work of ['preact', 'socket.io-client', 'Fredoka'])
    expect(read('dist/public/licenses.txt')).toContain(work);
  expect(read('dist/licenses.txt')).toContain('openskill');
  const tools = Object.keys(manifest.devDependencies).filter((name) => !name.startsWith('@types/'));
  expect(tools.filter((name) => existsSync(join(modules, name)))).toEqual([]);

  cpSync(join(import.meta.dirname, 'embed.ts'), join(project, 'embed.ts'));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  node(TSC, 'embed.ts', '--strict', '--module', 'nodenext', '--types', 'node');
  expect(node('embed.js', tempDir())).toBe('200 Ann\n');

  const club = join(project, 'club');
  cpSync(join(modules, 'parlor', 'examples', 'embedded'), club, { recursive: true });
  runNpm(club, 'install');
  await useClub(club);
});

test('a git URL installs in a project', () => expectToServe(installInProject(GIT_URL).bin));
test('a git URL installs globally', () => expectToServe(installGlobally(GIT_URL).bin));
test('a packed file installs globally', () => expectToServe(installGlobally(pack()).bin));
