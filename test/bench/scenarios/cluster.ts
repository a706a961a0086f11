import { systemClock } from '@parlor/server/clock';
import { SHARDS } from '@parlor/server/features';
import { createLog } from '@parlor/server/log';
import { readSettings } from '@parlor/server/settings';
import { openStore } from '@parlor/server/store/open';
import { GAME_INFOS } from '../../support/games.ts';
import { startCluster } from '../../support/redis.ts';
import { createPlayers, type Players } from '../../support/services.ts';
import { redisCpuUs, startParlor } from '../contenders/parlor.ts';
import { runLoad, type Workload } from '../load.ts';
import { percentile, printTable, printTargets, progress, round } from '../report.ts';
import { addAttempt } from './daily.ts';
import { matchOf } from './records.ts';
import { type CommonOptions, scenario, using } from './scenario.ts';

type Cluster = Awaited<ReturnType<typeof startCluster>>;
type Job = (players: Players, number: number) => Promise<void>;

const MAX_SHARE = 0.45;
const RECORDERS = 20;
const CLASS_SIZE = 30;

const withCluster = <Result>(size: number, use: (cluster: Cluster) => Promise<Result>) =>
  using({ start: () => startCluster({ size }) }, use);

export const cluster = scenario({
  about: 'What each master of a Redis Cluster spends on a move, on recording a match, and on an attempt at a challenge',
  sizes: {
    runs: [3, 'runs of each row; the table gives their median'],
    rooms: [200, 'rooms'],
    players: [8, 'players in each'],
    rate: [1, 'moves per player per second'],
    warmup: [4, 'seconds of play before measuring'],
    seconds: [8, 'seconds measured'],
    matches: [3000, 'matches of ten players to record, and attempts to make and rank'],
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
    const busiest = (size: number, job: Job) => withCluster(size, (each) => busiestPerJob(each, options.matches, job));
    const perMatchUs = await busiest(3, (players, number) => players.record(matchOf(10 * number)));
    const perAttemptUs = [await busiest(1, attempt), await busiest(3, attempt)];
    printTable(
      ['The busiest master', 'CPU, µs', 'A second, on a whole core'],
      Object.entries({
        'A move, with one master': one,
        'A move, with three': three,
        'Recording a match': perMatchUs,
        'An attempt and its ranking, with one master': perAttemptUs[0]!,
        'An attempt and its ranking, with three': perAttemptUs[1]!,
      }).map(([name, us]) => [name, us, Math.round(1e6 / us)]),
    );
    printTargets([['CPU per move with three masters ÷ with one', round(three / one), MAX_SHARE]]);
    return { one, three, perMatchUs, perAttemptUs };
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

/** One player tries a challenge, which the first to come makes, and reads its ranking. */
async function attempt(players: Players, number: number) {
  const id = `challenge-${Math.floor(number / CLASS_SIZE)}`;
  const times = { createdAt: Date.now(), closesAt: Date.now() + 3_600_000 };
  const heading = { id, kind: 'friend', ownerId: null, title: '', retries: 0, ...times } as const;
  await players.challenges.create(heading, { game: 'boggle', settings: {}, language: 'en', deals: [] });
  await addAttempt(players, id, number);
  const page = await players.challengeStandings.page(id, null);
  if (!page.ok || page.standings.length === 0) throw new Error('An attempt was not ranked.');
}

async function busiestPerJob({ url, masters }: Cluster, jobs: number, job: Job) {
  const log = createLog('error');
  const store = await openStore({
    shards: SHARDS,
    dataDir: '',
    redisUrl: url,
    serving: false,
    clock: systemClock,
    log,
  });
  const players = createPlayers({ games: GAME_INFOS, store, settings: readSettings({}, {}) });
  const before = await Promise.all(masters.map(redisCpuUs));
  let next = 0;
  async function recorder() {
    while (next < jobs) await job(players, next++);
  }
  await Promise.all(Array.from({ length: RECORDERS }, recorder));
  const after = await Promise.all(masters.map(redisCpuUs));
  await store.close();
  return round(Math.max(...after.map((spent, index) => spent - before[index]!)) / jobs);
}
