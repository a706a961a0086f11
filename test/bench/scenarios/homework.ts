import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newToken } from '@parlor/client/api/token';
import Database from 'libsql';
import { onRedis, onSqlite, type ParlorService, redisInfo } from '../contenders/parlor.ts';
import { lightGuest } from '../contenders/parlor-clients.ts';
import { accepted } from '../contenders/parlor-room.ts';
import { printTable, printTargets, progress, round } from '../report.ts';
import { inParallel, waitFor } from '../waiting.ts';
import { measure } from './neighbour.ts';
import { chosen, scenario, using } from './scenario.ts';

const HOUR_MS = 3_600_000;
const WORDS = 'elephant mountain umbrella hospital sandwich dinosaur calendar treasure language painting'.split(' ');

export const homework = scenario({
  about:
    'What finished homework takes in the store, and what its report, the purge and its deletion do to a quiet room',
  sizes: { pupils: [1000, 'who each solve ten words'] },
  async run(options) {
    const probed = { ...options, env: { PROBE_STALLS: '1' } };
    const rows = [];
    for (const contender of chosen([onRedis(probed), onSqlite(probed)], options)) {
      progress(contender.name);
      rows.push({ name: contender.name, ...(await using(contender, (service) => play(service, options.pupils))) });
    }
    printTable(
      ['', 'Store taken, MB', 'An hour later', "Quiet room's longest wait, ms: report", 'Purge', 'Deletion'],
      rows.map((row) => Object.values(row)),
    );
    const waits = rows.flatMap((row) => [row.reportMs, row.purgeMs, row.deletionMs]);
    printTargets([
      ['Store taken by 1,000 attempts, MB', Math.max(...rows.map(({ mb }) => (1000 * mb) / options.pupils)), 15],
      ['The same, an hour later', Math.max(...rows.map(({ laterMb }) => (1000 * laterMb) / options.pupils)), 15],
      ["The quiet room's longest wait, ms", Math.max(...waits), 100],
    ]);
    return Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures]));
  },
});

async function play(service: ParlorService, pupils: number) {
  const [url, teacher] = [service.urls[0]!, newToken()];
  function call(token: string, method: string, path: string, body?: object) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const sent = fetch(new URL(`/api/challenges${path}`, url), { method, headers, body: JSON.stringify(body) });
    return accepted<any>(sent.then((response) => response.json()));
  }
  const { id } = await call(teacher, 'POST', '', { kind: 'homework', game: 'scramble', words: WORDS });
  const { deals } = await call(teacher, 'GET', `/${id}`);
  const before = await bytesIn(service);

  async function doHomework(number: number) {
    const pupil = await lightGuest(url);
    const { code } = await call(pupil.token, 'POST', `/${id}/attempt`);
    await accepted(pupil.join({ code, as: 'player', name: `Pupil ${number}` }));
    for (let match = (await pupil.view()).match; match.phase !== 'over'; match = (await pupil.view()).match) {
      const move = { guess: deals[match.number - 1]?.word };
      await pupil.send(
        match.phase === 'playing' ? { type: 'move', round: match.round, move } : { type: 'skip', round: match.round },
      );
      // A person's pace would take an hour, and no pause at all is refused.
      await sleep(50);
    }
    pupil.close();
  }
  await inParallel(pupils, doHomework, 50);
  const isIn = async () => (await call(teacher, 'GET', `/${id}`)).finished === pupils;
  if (!(await waitFor(isIn, 60_000, 500))) throw new Error('Not every attempt was recorded.');
  await sleep(1000);

  const taken = async () => round(((await bytesIn(service)) - before) / 2 ** 20);
  const waitIn = async (work: () => Promise<unknown>) => (await measure(service, () => work().then(() => ''))).waitMs;
  const mb = await taken();
  const reportMs = await waitIn(() => call(teacher, 'GET', `/${id}/report`));
  await ageRooms(service);
  const purgeMs = await waitIn(service.runChores);
  const laterMb = await taken();
  return { mb, laterMb, reportMs, purgeMs, deletionMs: await waitIn(() => call(teacher, 'DELETE', `/${id}`)) };
}

/** Takes an hour off the life of each room, and on Redis of each commit's receipt. Redis then drops them by itself. */
async function ageRooms({ redis, dataDir }: ParlorService) {
  if (redis) {
    const age = `for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
      redis.call('PEXPIRE', key, redis.call('PTTL', key) - ${HOUR_MS})
    end`;
    for (const keys of ['*room:{*', '*:receipt:*']) await redis.call('EVAL', age, '0', keys);
    return;
  }
  const db = new Database(join(dataDir, 'parlor.db'), { timeout: 5000 });
  db.exec(`UPDATE room_heads SET expires = expires - ${HOUR_MS}`);
  db.close();
}

/** Redis's memory, or SQLite's pages in use. */
async function bytesIn({ redis, dataDir }: ParlorService) {
  if (redis) return (await redisInfo(redis, 'memory'))('used_memory');
  const db = new Database(join(dataDir, 'parlor.db'));
  const pragma = (name: string) => (db.prepare(`PRAGMA ${name}`).raw().get() as number[])[0]!;
  const bytes = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  db.close();
  return bytes;
}
