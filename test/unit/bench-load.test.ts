// The benchmark's figures mean something only if its checks can fail.

import { expect, test } from 'vitest';
import type { Client, Service } from '../bench/contenders/contender.ts';
import { runLoad } from '../bench/load.ts';
import { percentile } from '../bench/report.ts';

const WORKLOAD = { rooms: 2, players: 3, rate: 50, warmup: 0.02, seconds: 0.1, patienceMs: 100 };
/** The tests' machine may be busy with anything. */
const NO_LIMIT = 1;

/** Spends 100 µs and 30 bytes on each move. */
function service(flaw?: string): Service {
  let moves = 0;
  return {
    usage: async () => ({ cpuUs: moves * 100, bytesSent: moves * 30, rss: 0, heapUsed: 0 }),
    stop: async () => {},
    async openRoom({ players, isFull }) {
      const lists = Array.from({ length: players }, (): string[] => []);
      const counts = () => lists.map(({ length }) => length);
      const listeners: ((counts: number[]) => void)[] = [];
      const clients = lists.map(
        (list, seat): Client => ({
          async play(word) {
            if (flaw === 'refuses') throw new Error('slow-down');
            moves++;
            if (flaw !== 'cheats light clients' || isFull(seat)) list.push(word);
            for (const listen of listeners) listen(counts());
            return 1;
          },
          ...(isFull(seat) && {
            onProgress: (listen) => (flaw === 'deaf' && seat === 2) || listeners.push(listen),
            moves: () => (flaw === 'forgets' ? list.slice(1) : list),
          }),
          close() {},
        }),
      );
      return {
        clients,
        progress: async () => counts(),
        deal: async () => [...(flaw === 'few words' ? 'ab' : 'abcdefghij')],
      };
    },
  };
}

test('costs are shared out over the measured moves, without the warm-up', async () => {
  expect(await runLoad(service(), WORKLOAD, NO_LIMIT)).toMatchObject({ cpuUs: 100, bytes: 10 });
});

test.each([
  ['refuses', /were refused.*slow-down/],
  ['deaf', /never saw/],
  ['forgets', /sent .* and was shown/],
  ['cheats light clients', /played .* and counted/],
  ['few words', /would run out/],
])('a run fails when the server has the flaw "%s"', async (flaw, message) => {
  await expect(runLoad(service(flaw), WORKLOAD, NO_LIMIT)).rejects.toThrow(message);
});

test('a run fails when the generator is busier than its limit', async () => {
  await expect(runLoad(service(), WORKLOAD, 0)).rejects.toThrow(/generator was \d+% busy/);
});

test('the median of an even number lies between the middle two', () => {
  expect([percentile([9, 1, 5], 50), percentile([4, 1, 2, 10], 50), percentile([4, 1], 100)]).toEqual([5, 3, 4]);
});
