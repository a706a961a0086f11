import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Passwords } from '@parlor/server/accounts/passwords';
import { built } from './build.ts';
import { lexicon } from './lexicon.ts';

/** Spares a server in the test's process the work that every other would repeat. A child process does it all. */
export async function shortcuts() {
  const uploadWorker = pathToFileURL(join(await built('server'), 'upload-worker.js'));
  return { lexicon, passwords: new Passwords(4), uploadWorker };
}
