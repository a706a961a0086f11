import { setImmediate } from 'node:timers/promises';
import type { Answer } from '@parlor/shared/answer';
import type { Uploads } from '../http/uploads.ts';
import type { PlayerRow } from './player-file.ts';

export type PlayerFileReader = (bytes: Uint8Array) => Promise<Answer<{ rows: PlayerRow[] }>>;

/** Has upload.ts read the file, and takes in its rows a slice at a time. */
export function playerFileReader(uploads: Uploads): PlayerFileReader {
  const readUpload = uploads.reader<{ bytes: Uint8Array }, ArrayBuffer>('playerFile', { waiting: 2, heapMb: 1024 });
  return async (bytes) => {
    const read = await readUpload({ bytes });
    if ('ok' in read) return read;
    const lines = Buffer.from(read);
    const rows: PlayerRow[] = [];
    for (let start = 0; start < lines.length; await setImmediate()) {
      const end = lines.indexOf('\n', start) + 1;
      rows.push(...JSON.parse(lines.toString('utf8', start, end)));
      start = end;
    }
    return { ok: true, rows };
  };
}
