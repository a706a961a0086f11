// Each part is built at most once a run, by the first worker that needs it.

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/root.ts';
import { runDir } from './temp.ts';

type Part = 'server' | 'page' | 'translations' | 'pseudo';

/** A folder laid out as dist/ is: `server` brings cli.js and words/, `page` brings public/ in English. */
export async function built(...parts: Part[]) {
  const out = join(runDir(), 'dist');
  await Promise.all(parts.map((part) => buildOnce(part, out)));
  return out;
}

async function buildOnce(part: Part, out: string) {
  if (part === 'translations' || part === 'pseudo') await buildOnce('page', out);
  const claim = join(runDir(), `building-${part}`);
  const outcome = join(claim, 'outcome');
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
