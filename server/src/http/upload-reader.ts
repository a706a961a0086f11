// Has uploads read in worker threads, which start when first needed and end when idle.

import { setImmediate } from 'node:timers/promises';
import { type Answer, type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { Tinypool } from 'tinypool';
import type { PlayerRow } from '../admin/player-file.ts';
import type { ListUpload, UploadedList } from './upload-worker.ts';

const WORKER = import.meta.url.endsWith('.ts') ? './upload-worker-source.js' : './upload-worker.js';
const IDLE_MS = 30_000;
const BUSY = retryAfter(2000, refusals.busyFiles);

export class UploadReader {
  // A thread each, so that no teacher waits for an import of a million players.
  readonly #lists = new Thread('wordList', { waiting: 64, heapMb: 96 });
  readonly #playerFiles = new Thread('playerFile', { waiting: 2, heapMb: 1024 });

  wordList(upload: ListUpload): Promise<Answer<UploadedList>> {
    return this.#lists.run(upload);
  }

  async playerFile(upload: Uint8Array): Promise<Answer<{ rows: PlayerRow[] }>> {
    const read = await this.#playerFiles.run<ArrayBuffer>(upload);
    if ('ok' in read) return read;
    const lines = Buffer.from(read);
    const rows: PlayerRow[] = [];
    for (let start = 0; start < lines.length; await setImmediate()) {
      const end = lines.indexOf('\n', start) + 1;
      rows.push(...JSON.parse(lines.toString('utf8', start, end)));
      start = end;
    }
    return { ok: true, rows };
  }

  async close(): Promise<void> {
    await Promise.all([this.#lists.close(), this.#playerFiles.close()]);
  }
}

class Thread {
  readonly #pool: Tinypool;
  readonly #waiting: number;
  #pending = 0;
  #closed = false;

  constructor(name: string, { waiting, heapMb }: { waiting: number; heapMb: number }) {
    this.#waiting = waiting;
    this.#pool = new Tinypool({
      filename: new URL(WORKER, import.meta.url).href,
      name,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 8 },
      // The flags of a program that embeds us may be ones that a thread refuses.
      execArgv: [],
    });
  }

  async run<Result>(upload: ListUpload | Uint8Array): Promise<Result | Refusal> {
    if (this.#closed || this.#pending > this.#waiting) return BUSY;
    // Handed over rather than copied, unless it is a small part of a buffer that Node shares out.
    const { buffer, length } = 'bytes' in upload ? upload.bytes : upload;
    const transferList = length > Buffer.poolSize && length === buffer.byteLength ? [buffer as ArrayBuffer] : [];
    this.#pending++;
    try {
      return await this.#pool.run(upload, { transferList });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return refusals.tooLargeMemory;
    } finally {
      this.#pending--;
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}
