import { createHash } from 'node:crypto';
import { systemClock } from '@parlor/server/clock';
import { SHARDS } from '@parlor/server/features';
import { createLog } from '@parlor/server/log';
import { readSettings } from '@parlor/server/settings';
import { openStore } from '@parlor/server/store/open';
import type { MatchReport, SeatReport } from '@parlor/shared/report';
import { GAME_INFOS } from '../../support/games.ts';
import { createPlayers } from '../../support/services.ts';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { percentile, printTable, printTargets, progress, round } from '../report.ts';
import { type CommonOptions, chosen, scenario, using } from './scenario.ts';

const SEATS = 10;
/** What counts as flat, over ten times the players. */
const MAX_GROWTH = 1.3;

export const records = scenario({
  about: 'Leaderboard and profile queries as the players multiply',
  sizes: {
    few: [10_000, 'players in the smaller store'],
    many: [100_000, 'players in the larger'],
    queries: [500, 'requests of each kind, one at a time, after as many to warm up'],
  },
  run: (options) => compareSizes(options, 'players', fill),
});

/** Times the same queries on a store with few things and on one with many. */
export async function compareSizes(
  options: CommonOptions & Record<'few' | 'many' | 'queries', number>,
  things: string,
  fill: (service: ParlorService, size: number) => Promise<Queries>,
) {
  const summary: Record<string, object> = {};
  for (const contender of chosen([onRedis(options), onSqlite(options)], options)) {
    const rows = await using(contender, (small) =>
      using(contender, async (large) =>
        timeInTurn(await fill(small, options.few), await fill(large, options.many), options.queries),
      ),
    );
    printTable(
      [`${contender.name}, p50 in ms`, `${options.few} ${things}`, `${options.many} ${things}`],
      rows.map(({ query, few, many }) => [query, few, many]),
    );
    printTargets(rows.map(({ query, few, many }) => [`${query}, growth`, many / few, MAX_GROWTH]));
    summary[contender.name] = rows;
  }
  return summary;
}

export type Queries = Record<string, () => Promise<unknown>>;

/** Two servers are asked in turn. One server measured before and after growing would be warmer the second time. */
async function timeInTurn(small: Queries, large: Queries, count: number) {
  const rows = [];
  for (const query of Object.keys(small)) {
    const times: [number[], number[]] = [[], []];
    for (let turn = 0; turn < 4 * count; turn++) {
      const start = performance.now();
      await (turn % 2 ? large : small)[query]!();
      times[turn % 2]!.push(performance.now() - start);
    }
    const median = (all: number[]) => round(percentile(all.slice(count), 50));
    rows.push({ query, few: median(times[0]), many: median(times[1]) });
  }
  return rows;
}

/** Adds the players, and resolves with the queries to time. */
async function fill(service: ParlorService, size: number): Promise<Queries> {
  await addPlayers(service, size);
  const get = async (path: string) => {
    const answer = await (await fetch(new URL(`/api/${path}`, service.urls[0]))).json();
    if (!answer.ok) throw new Error(`${path}: ${answer.message}`);
    return answer;
  };
  const { totals } = await get('totals');
  if (totals.players < size) throw new Error(`The server counts ${totals.players} players of ${size}.`);

  const board = async (query: string) => {
    const { rows, next } = await get(`leaderboards/boggle?${query}`);
    if (rows.length === 0) throw new Error(`The leaderboard is empty for ${query}.`);
    return next;
  };
  let after: string | null = null;
  return {
    'Top ratings': () => board('by=rating'),
    'Most wins': () => board('by=won'),
    'Page after page': async () => {
      after = await board(`by=rating${after ? `&after=${encodeURIComponent(after)}` : ''}`);
    },
    'Any profile': () => get(`players/${idOf(`player ${Math.floor(Math.random() * size)}`)}`),
    Totals: () => get('totals'),
  };
}

/** Each plays one rated match, recorded by the code that records real ones. */
async function addPlayers({ dataDir, redis }: ParlorService, count: number) {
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
  for (let first = 0; first < count; first += SEATS) {
    if (first % 10_000 === 0) progress(`Adding players: ${first} of ${count}`);
    await players.record(matchOf(first));
  }
  await store.close();
}

const idOf = (name: string) => createHash('sha256').update(name).digest('hex').slice(0, 16);

export function matchOf(first: number): MatchReport {
  const seats = Array.from({ length: SEATS }, (_, seat): SeatReport => {
    const won = seat === 0 ? 1 : 0;
    return {
      ...{ id: idOf(`player ${first + seat}`), name: `Player ${first + seat}`, look: seat, bot: null },
      ...{ registered: false, left: false, handicap: {}, rank: seat + 1, points: SEATS - seat },
      chosen: { name: `Player ${first + seat}`, look: null },
      tally: { rounds: 1, won, lost: 1 - won, drawn: 0 },
      outcomes: [won ? 'won' : 'lost'],
      bests: { topScore: { value: SEATS - seat } },
    };
  });
  const times = { startedAt: Date.now() - 180_000, finishedAt: Date.now() };
  const match = { matchId: idOf(`match ${first}`), game: 'boggle', settings: {}, rounds: 1, rated: true };
  return { kind: 'match', ...match, ...times, seats, awards: [] };
}
