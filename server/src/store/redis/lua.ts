import { createHash } from 'node:crypto';
import { steadyClock, wait } from '../../clock.ts';
import { messageOf } from '../store.ts';
import type { Client } from './connect.ts';

const SLOT_MOVE_MS = 8000;
const RETRY_MS = 50;

export type Script<Reply> = (redis: Client, keys: string[], ...args: (string | number)[]) => Promise<Reply>;

/** Called by its hash, and sent whole to a server that does not know it yet. All its keys must share a hash tag. */
export function lua<Reply>(source: string): Script<Reply> {
  const sha = createHash('sha1').update(source).digest('hex');
  const run: Script<Reply> = (redis, keys, ...args) =>
    redis.evalsha(sha, keys.length, ...keys, ...args).catch((error) => {
      if (!messageOf(error).startsWith('NOSCRIPT')) throw error;
      return redis.eval(source, keys.length, ...keys, ...args);
    }) as Promise<Reply>;
  return (redis, ...rest) => (redis.isCluster ? throughSlotMove(() => run(redis, ...rest)) : run(redis, ...rest));
}

/** While a slot moves, neither master runs a script with several keys. ioredis gives up within a fraction of a second. */
async function throughSlotMove<Reply>(run: () => Promise<Reply>): Promise<Reply> {
  for (const end = steadyClock.now() + SLOT_MOVE_MS; ; await wait(steadyClock, RETRY_MS)) {
    try {
      return await run();
    } catch (error) {
      if (!/\b(TRYAGAIN|ASK|MOVED) /.test(messageOf(error)) || steadyClock.now() >= end) throw error;
    }
  }
}
