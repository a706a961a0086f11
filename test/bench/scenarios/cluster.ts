import { systemClock } from '@parlor/server/clock';
import { createLog } from '@parlor/server/log';
import { createPlayers } from '@parlor/server/players/players';
import { readSettings } from '@parlor/server/settings';
import { openStore } from '@parlor/server/store/open';
import { startCluster } from '../../support/redis.ts';
import { redisCpuUs, startParlor } from '../contenders/parlor.ts';
import { runLoad, type Workload } from '../load.ts';
import { percentile, printTable, printTargets, progress, round } from '../report.ts';
import { matchOf } from './records.ts';
import { type CommonOptions, scenario, using } from './scenario.ts';

type Cluster = Awaited<ReturnType<typeof startCluster>>;

const MAX_SHARE = 0.45;
const RECORDERS = 20;

const withCluster = <Result>(size: number, use: (cluster: Cluster) => Promise<Result>) =>
  using({ start: () => startCluster({ size }) }, use);

export const cluster = scenario({
  about: 'What each master of a Redis Cluster spends on a move, and what the records’ one slot spends on a match',
  sizes: {
    runs: [3, 'runs of each row; the table gives their median'],
    rooms: [200, 'rooms'],
    players: [8, 'players in each'],
    rate: [1, 'moves per player per second'],
    warmup: [4, 'seconds of play before measuring'],
    seconds: [8, 'seconds measured'],
    matches: [3000, 'matches of ten players to record'],
  },
  async run(options) {
    const runs: number[][] = [[], []];
    for (let run = 0; run < options.runs; run++) {
      for (const [index, size] of [1, 3].entries()) {
        progress(`Masters: ${size}`);
        runs[index]!.push(await withCluster(size, (each) => busiestPerMove(each, options)));
      }
    }
    const [one, three] = runs.map((each) => round(percentile(each, 50))) as [number, number];
    const perMatchUs = await withCluster(3, (each) => busiestPerMatch(each, options.matches));
    printTable(
      ['The busiest master', 'CPU, µs', 'A second, on a whole core'],
      [
        ['A move, with one master', one, Math.round(1e6 / one)],
        ['A move, with three', three, Math.round(1e6 / three)],
        ['Recording a match', perMatchUs, Math.round(1e6 / perMatchUs)],
      ],
    );
    printTargets([['CPU per move with three masters ÷ with one', round(three / one), MAX_SHARE]]);
    return { one, three, perMatchUs };
  },
});

async function busiestPerMove({ url, masters }: Cluster, options: Workload & CommonOptions) {
  const start = () => startParlor({ ...options, env: { REDIS_URL: url } }, 1);
  return using({ start }, async (service) => {
    // The load reads the usage before and after the seconds that it measures, and divides the difference by its moves.
    let before: number[] | undefined;
    async function usage(collect?: boolean) {
      const now = await Promise.all(masters.map(redisCpuUs));
      if (!collect) before ??= now;
      const cpuUs = Math.max(...now.map((spent, index) => spent - (before ?? now)[index]!));
      return { ...(await service.usage(collect)), cpuUs };
    }
    return (await runLoad({ ...service, usage }, options)).cpuUs;
  });
}

async function busiestPerMatch({ url, masters }: Cluster, matches: number) {
  const log = createLog('error');
  const store = await openStore({ dataDir: '', redisUrl: url, serving: false, clock: systemClock, log });
  const players = createPlayers({ store, log, settings: readSettings({}, {}) });
  const before = await Promise.all(masters.map(redisCpuUs));
  let next = 0;
  async function recorder() {
    while (next < matches) await players.record(matchOf(10 * next++));
  }
  await Promise.all(Array.from({ length: RECORDERS }, recorder));
  const after = await Promise.all(masters.map(redisCpuUs));
  await store.close();
  return round(Math.max(...after.map((spent, index) => spent - before[index]!)) / matches);
}
