// What people do over HTTP while the faults strike. Each errand checks what it reads against what it was told before.

import { newToken } from '@parlor/client/api/token';
import type { Stage } from './player.ts';

export interface Errand {
  /** One step, which any fault may cut short. */
  run(): Promise<void>;
}

/** On any node. Null when no answer came, and then a write may or may not have happened. */
export async function call({ nodes, random }: Stage, token: string, method: string, path: string, body?: object) {
  const answer = await fetch(`http://127.0.0.1:${random.pick(nodes).server.port}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', connection: 'close' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(3000),
  })
    .then((response) => response.json())
    .catch(() => null);
  return answer?.code === 'unavailable' || answer?.code === 'slow-down' ? null : answer;
}

/** A teacher who saves one list again and again, with a clue that counts the saves. */
export function listKeeper(stage: Stage): Errand {
  const [token, id] = [newToken(), newToken().slice(0, 12)];
  let told = 0;
  return {
    async run() {
      const { ledger } = stage;
      const read = await call(stage, token, 'GET', `lists/${id}`);
      if (!read) return;
      const [revision, saves] = read.ok ? [read.list.revision, Number(read.list.entries[0].clue)] : [0, 0];
      if (saves < told) ledger.lost.push(`A list that was saved ${told} times has ${saves} saves`);
      if (saves !== revision) ledger.doubled.push(`A list with ${saves} saves is at revision ${revision}`);
      const entries = [{ word: 'otter', clue: String(saves + 1) }];
      const saved = await call(stage, token, 'PUT', `lists/${id}`, {
        name: 'Animals',
        language: 'en',
        revision,
        entries,
      });
      if (saved?.ok) {
        told = saves + 1;
        ledger.errands++;
      } else if (saved && saved.code !== 'list-changed') stage.problems.push(`Saving a list: ${saved.message}`);
    },
  };
}
