import { newToken } from '@parlor/client/api/token';
import { systemClock } from '@parlor/server/clock';
import { createContext, SHARDS } from '@parlor/server/features';
import { saveResult } from '@parlor/server/groups/results';
import { createLog } from '@parlor/server/log';
import { openStore } from '@parlor/server/store/open';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { percentile, printTable, printTargets, round } from '../report.ts';
import { measure } from './neighbour.ts';
import { chosen, scenario, using } from './scenario.ts';

type Sizes = Record<'pupils' | 'assignments' | 'words' | 'opens', number>;

export const term = scenario({
  about: "Opening a full class's term, beside a quiet room",
  sizes: {
    pupils: [200, 'in the class'],
    assignments: [100, 'homeworks, each done by every pupil'],
    words: [200, 'in each homework, and in no other'],
    opens: [10, 'requests for the grid and as many for its CSV, one at a time and with none to warm up'],
  },
  async run(options) {
    const probed = { ...options, env: { PROBE_STALLS: '1' } };
    const rows = [];
    for (const contender of chosen([onRedis(probed), onSqlite(probed)], options)) {
      rows.push({ name: contender.name, ...(await using(contender, (service) => timeTerm(service, options))) });
    }
    printTable(
      ['', 'Median, ms', 'Slowest, ms', "Quiet room's longest wait, ms", 'Longest stall, ms'],
      rows.map(({ name, medianMs, slowestMs, waitMs, stallMs }) => [name, medianMs, slowestMs, waitMs, stallMs]),
    );
    printTargets([
      ['The slowest term, ms', Math.max(...rows.map((row) => row.slowestMs)), 300],
      ["The quiet room's longest wait, ms", Math.max(...rows.map((row) => row.waitMs)), 100],
    ]);
    return Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures]));
  },
});

async function timeTerm(service: ParlorService, sizes: Sizes) {
  const headers = { authorization: `Bearer ${newToken()}`, 'content-type': 'application/json' };
  async function call(path: string, body?: object) {
    const init = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    const response = await fetch(new URL(`/api/groups${path}`, service.urls[0]), init);
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  }
  const members = Array.from({ length: sizes.pupils }, (_, n) => `Pupil ${n}`);
  const { id } = JSON.parse(await call('', { kind: 'class', name: 'Full', members }));
  await addHomework(service, id, sizes);

  const times: number[] = [];
  const { waitMs, stallMs } = await measure(service, async () => {
    for (let turn = 0; turn < 2 * sizes.opens; turn++) {
      const start = performance.now();
      await call(`/${id}/report?format=${turn % 2 ? 'csv' : 'json'}`);
      times.push(performance.now() - start);
    }
    return '';
  });
  const grades = JSON.parse(await call(`/${id}/report`)).pupils.flatMap((pupil) => pupil.grades.filter(Boolean));
  if (grades.length !== sizes.pupils * sizes.assignments) throw new Error(`The term has ${grades.length} grades.`);
  return { medianMs: round(percentile(times, 50)), slowestMs: round(Math.max(...times)), waitMs, stallMs };
}

/** Only the results, which are all that a term reads. Nobody plays. */
async function addHomework({ dataDir, redis }: ParlorService, group: string, { assignments, words: asked }: Sizes) {
  const place = { shards: SHARDS, dataDir, redisUrl: redis?.url };
  const store = await openStore({ ...place, serving: false, clock: systemClock, log: createLog('error') });
  const context = createContext(store, [], { matchDays: 90, guestDays: 90 });
  const { members } = (await context.ledger.get('group', group))!;
  for (let n = 0; n < assignments; n++) {
    const words = Array.from({ length: asked }, (_, at) => ({ word: `word ${n} ${at}`, clue: `its meaning ${at}` }));
    const scores = members.map(({ id }) => {
      const marks = words.map(() => Number(Math.random() < 0.7));
      const solved = marks.reduce((sum, mark) => sum + mark);
      return [id, { marks: marks.join(''), solved, asked, points: 3 * solved, at: Date.now() }];
    });
    const heading = { group, id: `homework-${n}`, title: `Week ${n}`, games: ['scramble'], at: Date.now() };
    const result = { ...heading, words, asked, scores: Object.fromEntries(scores) };
    await saveResult(context, heading, () => ({ ...result, kind: 'homework', language: 'en' }));
  }
  await store.close();
}
