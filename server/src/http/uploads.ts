import { type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { Tinypool } from 'tinypool';

const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../upload-worker-source.js' : './upload-worker.js',
  import.meta.url,
);
const IDLE_MS = 30_000;
const BUSY = retryAfter(2000, refusals.busyFiles);

interface Upload {
  bytes: Uint8Array;
}

interface ThreadLimits {
  /** How many uploads may queue. */
  waiting: number;
  heapMb: number;
}

export class Uploads {
  readonly #threads: Thread[] = [];
  readonly #worker: URL;

  constructor(worker: URL = WORKER) {
    this.#worker = worker;
  }

  /** Runs that export of upload-worker.ts. Each has a thread, so that no teacher waits for an import of a million players. */
  reader<Sent extends Upload, Result>(name: string, limits: ThreadLimits): (upload: Sent) => Promise<Result | Refusal> {
    const thread = new Thread(this.#worker, name, limits);
    this.#threads.push(thread);
    return (upload) => thread.run(upload);
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }
}

class Thread {
  readonly #pool: Tinypool;
  readonly #waiting: number;
  #pending = 0;
  #closed = false;

  constructor(worker: URL, name: string, { waiting, heapMb }: ThreadLimits) {
    this.#waiting = waiting;
    this.#pool = new Tinypool({
      filename: worker.href,
      name,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 8 },
      // The flags of a program that embeds us may be ones that a thread refuses.
      execArgv: [],
    });
  }

  async run<Result>(upload: Upload): Promise<Result | Refusal> {
    if (this.#closed || this.#pending > this.#waiting) return BUSY;
    // Handed over rather than copied, unless it is a small part of a buffer that Node shares out.
    const { buffer, length } = upload.bytes;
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
