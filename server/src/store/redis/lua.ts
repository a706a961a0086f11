import { steadyClock, wait } from '../../clock.ts';
import { messageOf } from '../store.ts';
import type { Client } from './connect.ts';

const SLOT_MOVE_MS = 8000;
const RETRY_MS = 50;

export type Script<Reply> = (redis: Client, keys: string[], ...args: (string | number)[]) => Promise<Reply>;

let scripts = 0;

/** A script that any client can run. All its keys must share a hash tag. */
export function lua<Reply>(source: string): Script<Reply> {
  const name = `script${scripts++}`;
  const run: Script<Reply> = (redis, keys, ...args) => {
    if (!(name in redis)) redis.defineCommand(name, { lua: source });
    return Reflect.get(redis, name).call(redis, keys.length, ...keys, ...args);
  };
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
