// Plain JavaScript, because it runs before anything is installed.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs npm through Node where it can, since on Windows `npm` is a batch file that only a shell can start.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [cli, ...args], options)
    : spawnSync('npm', args, { ...options, shell: process.platform === 'win32' });
}

/**
 * Installs what a folder's lock file names, unless it is all there.
 * @param {string} dir
 */
export function install(dir) {
  if (isInstalled(dir)) return;
  console.error('Installing dependencies…');
  // Under `npm install -g <git url>` this npm inherits "global" and the prefix, and would install nothing here.
  const local = ['--global=false', '--location=project', `--prefix=${dir}`, '--dry-run=false', '--include=dev'];
  const quiet = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { status } = npm(['install', ...local, ...quiet], { cwd: dir, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} dir */
function isInstalled(dir) {
  const { packages } = readJson(join(dir, 'package-lock.json'));
  /** @param {string} path */
  function isThere(path) {
    const [manifest, { version }] = [join(dir, path, 'package.json'), packages[path]];
    return existsSync(manifest) && (!version || readJson(manifest).version === version);
  }
  /** @param {string} path */
  const suitsThisMachine = (path) =>
    packages[path]?.os?.includes(process.platform) && packages[path].cpu?.includes(process.arch);

  return Object.entries(packages).every(([path, { optional, optionalDependencies = {} }]) => {
    if (!path || optional) return true;
    // A native part is optional only in that there is one for each kind of machine.
    const natives = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter(suitsThisMachine);
    return isThere(path) && (natives.length === 0 || natives.some(isThere));
  });
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}
