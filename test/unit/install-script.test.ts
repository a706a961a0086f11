import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { tempDir } from '../support/temp.ts';

const script = (name: string) => JSON.stringify(pathToFileURL(join(ROOT, 'scripts', name)).href);
const run = (code: string, env = {}) =>
  spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is told which versions work', (version) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  const { status, stderr } = run(`${pretend} await import(${script('install.js')});`);
  expect([status, stderr]).toEqual([
    1,
    `Parlor needs Node.js 20 from 20.19, or 22.12 or later, and this is ${version}.\n`,
  ]);
});

test.each([
  [[], true],
  [['tool-here'], false],
])('with the native parts %j, installing again is %s', (natives, needed) => {
  const dir = tempDir();
  const packages = {
    'node_modules/tool': { version: '1', optionalDependencies: { 'tool-here': '1', 'tool-elsewhere': '1' } },
    'node_modules/tool-here': { version: '1', optional: true, os: [process.platform], cpu: [process.arch] },
    'node_modules/tool-elsewhere': { version: '1', optional: true, os: ['plan9'], cpu: [process.arch] },
  };
  writeFileSync(join(dir, 'package-lock.json'), JSON.stringify({ packages }));
  for (const name of ['tool', ...natives]) {
    mkdirSync(join(dir, 'node_modules', name), { recursive: true });
    writeFileSync(join(dir, 'node_modules', name, 'package.json'), '{"version":"1"}');
  }
  writeFileSync(join(dir, 'npm-cli.js'), "require('node:fs').writeFileSync('installed', '')");
  const install = `(await import(${script('npm.js')})).install(${JSON.stringify(dir)})`;
  expect(run(install, { npm_execpath: join(dir, 'npm-cli.js') }).status).toBe(0);
  expect(existsSync(join(dir, 'installed'))).toBe(needed);
});
