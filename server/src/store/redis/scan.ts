// Walking all of something. A key that moves between a Cluster's masters meanwhile could be missed, so then it fails.

import { UserError } from '../../user-error.ts';
import { causeOf } from './causes.ts';
import { type Client, mastersOf } from './connect.ts';

const SLOTS = 16384;
const MOVING = 'Slots are moving between the masters of the Cluster, so keys could be missed. Try again afterwards.';

/** The keys that begin with `prefix` and go on as `pattern` says, in batches. One may come twice. */
export function scanKeys(redis: Client, prefix: string, pattern: string): AsyncIterable<string[]> {
  const match = prefix.replace(/[*?[\]\\]/g, '\\$&') + pattern;
  return whileSlotsRest(redis, async function* () {
    for (const master of mastersOf(redis)) yield* master.scanStream({ match, count: 500 });
  });
}

export async function* whileSlotsRest<T>(redis: Client, walk: () => AsyncIterable<T>): AsyncIterable<T> {
  const before = await layoutOf(redis);
  yield* walk();
  if ((await layoutOf(redis)) !== before) throw new UserError(MOVING);
}

/** Each master's own word on its epoch and slots. Only it knows of a slot that is on its way. */
async function layoutOf(redis: Client): Promise<string> {
  if (!redis.isCluster) return '';
  const tables = await Promise.all(mastersOf(redis).map((master) => master.cluster('NODES'))).catch((error) => {
    throw new UserError(`Cannot ask the Cluster where its slots are: ${causeOf(error)}`);
  });
  let served = 0;
  const masters = tables.flatMap((table) => {
    const [id, , flags, , , , epoch, , ...slots] = /^.* myself,.*$/m.exec(String(table))?.[0].split(' ') ?? [];
    if (slots.some((slot) => slot.startsWith('['))) throw new UserError(MOVING);
    for (const [first = 0, last = first] of slots.map((range) => range.split('-').map(Number)))
      served += last - first + 1;
    return slots.length > 0 ? [[id, flags, epoch, ...slots].join(' ')] : [];
  });
  // The rest are with a master that this client has not heard of yet.
  if (served !== SLOTS) throw new UserError(MOVING);
  return masters.sort().join('\n');
}
