// Each part is built by the first worker that needs it, and kept for later runs on the same sources.

import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sourceStamp } from '../../scripts/build/stamp.ts';
import { ROOT } from '../../scripts/root.ts';
import { runDir } from './temp.ts';

type Part = 'server' | 'page' | 'translations' | 'pseudo';

/** A folder laid out as dist/ is: `server` brings cli.js and words/, `page` brings public/ in English. */
export async function built(...parts: Part[]) {
  const out = join(runDir(), 'build', 'dist');
  await Promise.all(parts.map((part) => buildOnce(part, out)));
  return out;
}

/** Starts a run from a copy of the last one's build, if the sources are the same. Returns what keeps this one's. */
export function reuseBuild(run: string) {
  const stamp = sourceStamp();
  const [own, kept] = [join(run, 'build'), join(ROOT, '.cache', 'test-build', stamp)];
  const copy = (from: string, to: string) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  const parts = () => (existsSync(own) ? readdirSync(join(own, 'parts')) : []);
  const succeeded = (outcome: string) => existsSync(outcome) && readFileSync(outcome, 'utf8') === '';
  if (existsSync(kept)) copy(kept, own);
  const reused = parts().length;
  return () => {
    const isWhole = parts().every((part) => succeeded(join(own, 'parts', part, 'outcome')));
    if (parts().length === reused || !isWhole || sourceStamp() !== stamp) return;
    rmSync(dirname(kept), { recursive: true, force: true });
    copy(own, `${kept}.tmp`);
    renameSync(`${kept}.tmp`, kept);
  };
}

async function buildOnce(part: Part, out: string) {
  if (part === 'translations' || part === 'pseudo') await buildOnce('page', out);
  const claim = join(runDir(), 'build', 'parts', part);
  const outcome = join(claim, 'outcome');
  mkdirSync(dirname(claim), { recursive: true });
  if (mkdirSync(claim, { recursive: true })) {
    const args = ['--import', 'tsx', 'scripts/build.ts', '--out', out, '--only', part];
    const failure = await promisify(execFile)(process.execPath, args, { cwd: ROOT }).then(() => '', String);
    writeFileSync(`${outcome}.tmp`, failure);
    renameSync(`${outcome}.tmp`, outcome);
  }
  while (!existsSync(outcome)) await sleep(50);
  const failure = readFileSync(outcome, 'utf8');
  if (failure) throw new Error(`The ${part} did not build. ${failure}`);
}
