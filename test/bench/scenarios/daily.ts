import { setImmediate } from 'node:timers/promises';
import { holderOf } from '@parlor/server/accounts/tokens';
import { systemClock } from '@parlor/server/clock';
import { SHARDS } from '@parlor/server/features';
import { seededRandom } from '@parlor/server/game/random';
import { createLog } from '@parlor/server/log';
import { readSettings } from '@parlor/server/settings';
import { openStore } from '@parlor/server/store/open';
import { GAME_INFOS } from '../../support/games.ts';
import { createPlayers, type Players } from '../../support/services.ts';
import type { ParlorService } from '../contenders/parlor.ts';
import { progress } from '../report.ts';
import { compareSizes, matchOf, type Queries } from './records.ts';
import { scenario } from './scenario.ts';

export const daily = scenario({
  about: 'A daily’s ranking and one’s own place as the attempts multiply',
  sizes: {
    few: [10_000, 'attempts in the smaller store'],
    many: [100_000, 'attempts in the larger'],
    queries: [500, 'requests of each kind, one at a time, after as many to warm up'],
  },
  run: (options) => compareSizes(options, 'attempts', fill),
});

const tokenOf = (player: number) => `a-benchmark-player-${player}-token`;

async function fill(service: ParlorService, size: number): Promise<Queries> {
  const get = async (path: string, token?: string) => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const answer = await (await fetch(new URL(`/api/${path}`, service.urls[0]), { headers })).json();
    if (!answer.ok) throw new Error(`${path}: ${answer.message}`);
    return answer;
  };
  const { id } = await get('daily/boggle');
  await addAttempts(service, id, size);
  const { finished } = await get(`challenges/${id}`);
  if (finished !== size) throw new Error(`The server ranks ${finished} attempts of ${size}.`);

  let after: string | null = null;
  return {
    'The ranking': () => get(`challenges/${id}`),
    'Page after page': async () => {
      after = (await get(`challenges/${id}?after=${after ?? ''}`)).next;
    },
    'Anyone’s own place': async () => {
      const { you } = await get(`challenges/${id}`, tokenOf(Math.floor(Math.random() * size)));
      if (!you.result.place) throw new Error('A player has no place.');
    },
  };
}

async function addAttempts({ dataDir, redis }: ParlorService, challenge: string, count: number) {
  const log = createLog('error');
  const store = await openStore({
    shards: SHARDS,
    dataDir,
    redisUrl: redis?.url,
    serving: false,
    clock: systemClock,
    log,
  });
  const players = createPlayers({ games: GAME_INFOS, store, settings: readSettings({}, {}) });
  for (let number = 0; number < count; number++) {
    if (number % 10_000 === 0) progress(`Adding attempts: ${number} of ${count}`);
    // SQLite never yields, and a kept-alive socket that the server has closed must be noticed.
    if (number % 100 === 0) await setImmediate();
    await addAttempt(players, challenge, number);
  }
  await store.close();
}

/** Claimed and recorded by the code that does so for real ones. Scores bunch around 30, with a long tail. */
export async function addAttempt(players: Players, challenge: string, number: number) {
  const random = seededRandom(`daily ${number}`);
  const player = holderOf(tokenOf(number)).id;
  const points = Math.floor(-15 * Math.log((1 - random.next()) * (1 - random.next())));
  const steps = Array.from({ length: 10 }, (_, step) => ({ at: 15_000 * step, points: (points * step) / 10 }));
  const run = {
    points,
    ms: random.int(180_000),
    steps,
    words: steps.map(() => ({ word: 'word', points: 1 })),
    share: '',
  };
  const match = matchOf(number);
  await players.challenges.claimRoom(challenge, player, { number: 1, replaces: null, code: 'BCDF' });
  const attempt = { challenge, player, number: 1, played: [{ run, mark: null }] };
  await players.record({ ...match, rated: false, seats: [{ ...match.seats[0]!, id: player, points }], attempt });
}
