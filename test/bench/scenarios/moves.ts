// The scenarios that are one load in different shapes.

import { newShim } from '../../support/shim.ts';
import type { Contender } from '../contenders/contender.ts';
import { onRedis, onSqlite } from '../contenders/parlor.ts';
import { colyseus, floor, matchedColyseus, relay } from '../contenders/peers.ts';
import { GeneratorTooBusy, runLoad, type Workload } from '../load.ts';
import { compare, printTable, printTargets, progress, round } from '../report.ts';
import { chosen, RUNS, scenario, using } from './scenario.ts';

const COLUMNS = {
  cpuUs: 'CPU per move, µs',
  moverP50: 'Mover p50, ms',
  moverP99: 'Mover p99, ms',
  othersP50: 'Others p50, ms',
  othersP99: 'Others p99, ms',
  bytes: 'Bytes per move per client',
  rssKb: 'RSS per connection, KB',
  heapKb: 'Heap per connection, KB',
  generatorBusy: 'Generator busy',
};

const PACE = {
  runs: RUNS,
  rate: [1, 'moves per player per second'],
  warmup: [6, 'seconds of play before measuring'],
  seconds: [8, 'seconds measured'],
} satisfies Record<string, [number, string]>;

const SMALL_ROOMS = { rooms: [250, 'rooms'], players: [8, 'players in each'] } satisfies Record<
  string,
  [number, string]
>;
const MOVER_P99_MS = 100;

const load = (workload: Workload) => (contender: Contender) =>
  using(contender, (service) => runLoad(service, workload));

export const moves = scenario({
  about: 'Many small rooms of Boggle, beside Colyseus, an empty durable socket.io server and a bare ws relay',
  sizes: { ...SMALL_ROOMS, ...PACE },
  async run(options) {
    const contenders = chosen([onRedis(options), onSqlite(options), colyseus, matchedColyseus, floor, relay], options);
    const rows = await compare(contenders, options.runs, COLUMNS, load(options));
    const ratio = (row: string, peer: string, key: 'cpuUs' | 'moverP99') =>
      round((rows[row]?.[key] ?? Number.NaN) / (rows[peer]?.[key] ?? Number.NaN));

    printTargets(
      ['redis', 'sqlite']
        .filter((name) => rows[name])
        .flatMap((name) => [
          [`CPU per move on ${name}, × default Colyseus`, ratio(name, 'colyseus', 'cpuUs'), 0.85],
          [`CPU per move on ${name}, × the floor`, ratio(name, 'floor', 'cpuUs'), 1.5],
          [`Mover's p99 on ${name}, × default Colyseus`, ratio(name, 'colyseus', 'moverP99'), 0.4],
          [`Others' p99 on ${name}, ms`, rows[name]!.othersP99, 600],
          [`Bytes per move per client on ${name}`, rows[name]!.bytes, 12],
        ]),
    );
    return {
      cpuVsColyseus: ratio('redis', 'colyseus', 'cpuUs'),
      cpuVsMatchedColyseus: ratio('redis', 'colyseus-matched', 'cpuUs'),
      cpuVsFloor: ratio('redis', 'floor', 'cpuUs'),
      cpuVsWs: ratio('redis', 'ws', 'cpuUs'),
      p99VsColyseus: ratio('redis', 'colyseus', 'moverP99'),
      bytesPerMove: rows.redis?.bytes ?? null,
      generatorBusy: Math.max(...Object.values(rows).map((row) => row.generatorBusy)),
    };
  },
});

export const disk = scenario({
  about: 'What waiting for the disk costs: with no syncs, with them, and with each made to take longer',
  sizes: { ...SMALL_ROOMS, ...PACE, runs: [3, RUNS[1]], slow: [50, 'milliseconds that a slow sync takes'] },
  run(options) {
    const shim = newShim();
    shim.slowSyncs(options.slow);
    const rows = { unsynced: { SYNC_WRITES: 'false' }, synced: {}, slow: shim.env };
    const contenders = Object.entries(rows).map(([name, env]) => ({ ...onSqlite({ ...options, env }), name }));
    return compare(chosen(contenders, options), options.runs, COLUMNS, load(options));
  },
});

export const hangman = scenario({
  about: 'Many small rooms in a Hangman race',
  // A player has ten guesses to make, which last long enough at half the rate.
  sizes: { ...SMALL_ROOMS, ...PACE, rate: [0.5, PACE.rate[1]], runs: [3, RUNS[1]] },
  run: (options) =>
    compare(
      chosen([onRedis(options), onSqlite(options)], options),
      options.runs,
      COLUMNS,
      load({ ...options, game: 'hangman' }),
    ),
});

export const sweep = scenario({
  about: `The most moves a second at which the mover's p99 stays under ${MOVER_P99_MS} ms`,
  sizes: {
    step: [100, 'rooms added at each step'],
    from: [150, 'rooms at the first'],
    to: [2000, 'rooms at the last'],
    players: SMALL_ROOMS.players,
    warmup: PACE.warmup,
    seconds: PACE.seconds,
  },
  async run(options) {
    const { from, to, step, players } = options;
    const best: Record<string, { rate: number; cpuUs: number; moverP99: number; next: string }> = {};
    for (const contender of chosen([onRedis(options), onSqlite(options), colyseus, matchedColyseus], options)) {
      let row = { rate: 0, cpuUs: Number.NaN, moverP99: Number.NaN, next: 'Not tried' };
      for (let rooms = from; rooms <= to; rooms += step) {
        progress(`${contender.name}: ${rooms * players} moves a second`);
        const result = await load({ ...options, rooms, rate: 1 })(contender).catch((error) => {
          if (error instanceof GeneratorTooBusy) return null;
          throw error;
        });
        if (result && result.moverP99 < MOVER_P99_MS) {
          row = { ...row, rate: rooms * players, cpuUs: round(result.cpuUs), moverP99: round(result.moverP99) };
          continue;
        }
        row.next = result ? `p99 of ${round(result.moverP99)} ms` : 'The generator is too busy to tell';
        break;
      }
      best[contender.name] = row;
    }
    printTable(
      ['', 'Moves a second', COLUMNS.cpuUs, COLUMNS.moverP99, 'One step further'],
      Object.entries(best).map(([name, row]) => [name, ...Object.values(row)]),
    );
    return best;
  },
});

export const idle = scenario({
  about: 'How soon a server with nothing else to do answers a move',
  sizes: { rooms: [1, 'rooms'], players: [4, 'players in each'], ...PACE },
  async run(options) {
    const { moverP50, othersP50, othersP99 } = COLUMNS;
    const contenders = chosen([onRedis(options), onSqlite(options)], options);
    const rows = await compare(contenders, options.runs, { moverP50, othersP50, othersP99 }, load(options));
    printTargets(Object.entries(rows).map(([name, row]) => [`Mover's p50 on ${name}, ms`, row.moverP50, 5]));
    return rows;
  },
});

export const crowd = scenario({
  about: 'One full room, on one node and across three',
  sizes: { players: [100, 'players'], spectators: [1000, 'spectators'], ...PACE },
  async run(options) {
    const contenders = chosen([onSqlite(options), onRedis(options), onRedis(options, 3)], options);
    const rows = await compare(contenders, options.runs, COLUMNS, load({ ...options, rooms: 1 }));
    printTargets(Object.entries(rows).map(([name, row]) => [`Others' p99 on ${name}, ms`, row.othersP99, 250]));
    return rows;
  },
});

export const connections = scenario({
  about: 'The same moves a second over few connections and over many',
  sizes: {
    few: [1000, 'connections in the smaller run'],
    many: [10_000, 'connections in the larger'],
    players: [8, 'players in each room'],
    ...PACE,
    rate: [1, 'moves per player per second in the smaller run'],
    runs: [3, RUNS[1]],
  },
  async run(options) {
    const { few, many, players, rate } = options;
    const stores = chosen([onRedis(options), onSqlite(options)], options);
    const entrants = stores.flatMap((store) =>
      [few, many].map((size) => ({ name: `${store.name} ${size}`, store, size })),
    );
    const rows = await compare(entrants, options.runs, COLUMNS, ({ store, size }) =>
      load({ ...options, rooms: Math.ceil(size / players), rate: (rate * few) / size })(store),
    );
    printTargets(
      stores.flatMap(({ name }) => {
        const [small, large] = [rows[`${name} ${few}`]!, rows[`${name} ${many}`]!];
        return [
          [`RSS per connection at ${many} on ${name}, KB`, large.rssKb, 45],
          [`CPU per move on ${name}, × that at ${few}`, large.cpuUs / small.cpuUs, 1.3],
        ];
      }),
    );
    return rows;
  },
});
