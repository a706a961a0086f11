import { setTimeout as sleep } from 'node:timers/promises';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { accepted } from '../contenders/parlor-room.ts';
import { NUISANCES } from '../nuisances.ts';
import { printTable, printTargets, progress, round } from '../report.ts';
import { chosen, scenario, using } from './scenario.ts';

/** Within the limit on one connection's requests. */
const COMMAND_EVERY_MS = 25;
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

/** The quiet room's host changes an option again and again: a command that is stored like any move. */
async function measure(service: ParlorService, nuisance: () => Promise<string>) {
  const [host] = (await service.openRoom({ players: 2, isFull: () => true })).guests;
  let hideCode = false;
  const command = () => accepted(host!.send({ type: 'setOptions', options: { hideCode: (hideCode = !hideCode) } }));
  for (let warmup = 0; warmup < 20; warmup++) await command();
  const before = await service.usage(true);

  const waits: Promise<number>[] = [];
  const timer = setInterval(() => {
    const sent = performance.now();
    waits.push(command().then(() => performance.now() - sent));
  }, COMMAND_EVERY_MS);
  const outcome = await nuisance()
    .then(async (ended) => sleep(AFTERMATH_MS, ended))
    .finally(() => clearInterval(timer));
  const waitMs = Math.max(...(await Promise.all(waits)));
  const { stallMs, peakRss } = await service.usage();
  return { outcome, waitMs: round(waitMs), stallMs: round(stallMs), addedMb: round((peakRss - before.rss) / 2 ** 20) };
}
