import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { built } from '../../support/build.ts';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { NUISANCES } from '../nuisances.ts';
import { printTable, printTargets, progress, round } from '../report.ts';
import { chosen, scenario, using } from './scenario.ts';

/** For what follows an answer, such as recording a match. */
const AFTERMATH_MS = 1000;

export const neighbour = scenario({
  about: 'What the worst guest does to a quiet room on the same node',
  sizes: {},
  async run(options) {
    const probed = { ...options, env: { PROBE_STALLS: '1' } };
    const cases = [onRedis(probed), onSqlite(probed)].flatMap((store) =>
      Object.entries(NUISANCES).map(([key, [about, prepare]]) => ({
        name: `${store.name}-${key}`,
        store,
        about,
        prepare,
      })),
    );
    const rows = [];
    for (const { name, store, about, prepare } of chosen(cases, options)) {
      progress(name);
      rows.push({ name, about, ...(await using(store, async (service) => measure(service, await prepare(service)))) });
    }
    printTable(
      ['', 'What', 'Outcome', "Quiet room's longest wait, ms", 'Longest stall, ms', 'Peak memory added, MB'],
      rows.map(({ name, about, outcome, waitMs, stallMs, addedMb }) => [
        name,
        about,
        outcome,
        waitMs,
        stallMs,
        addedMb,
      ]),
    );
    printTargets([
      ["The quiet room's longest wait, ms", Math.max(...rows.map((row) => row.waitMs)), 100],
      ['Peak memory added, MB', Math.max(...rows.map((row) => row.addedMb)), 100],
    ]);
    return Object.fromEntries(rows.map(({ name, about: _about, ...figures }) => [name, figures]));
  },
});

export async function measure(service: ParlorService, nuisance: () => Promise<string>) {
  const workerData = { url: service.urls[0], client: pathToFileURL(join(await built('server'), 'client.js')).href };
  const quietRoom = new Worker(new URL('../quiet-room.js', import.meta.url), { workerData, execArgv: [] });
  const ask = async (message: string) => {
    quietRoom.postMessage(message);
    return (await once(quietRoom, 'message'))[0];
  };
  try {
    await once(quietRoom, 'message');
    const before = await service.usage(true);
    await ask('start');
    const outcome = await nuisance();
    await sleep(AFTERMATH_MS);
    const waitMs = await ask('stop');
    const { stallMs, peakRss } = await service.usage();
    return {
      outcome,
      waitMs: round(waitMs),
      stallMs: round(stallMs),
      addedMb: round((peakRss - before.rss) / 2 ** 20),
    };
  } finally {
    await quietRoom.terminate();
  }
}
