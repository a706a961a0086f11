// Open-loop load: each move has its moment, fixed beforehand, and its delay counts from that moment. A server that
// falls behind therefore gets no rest, and a generator that does hides nothing.

import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Client, Room, RoomPlan, Service } from './contenders/contender.ts';
import { percentile } from './report.ts';
import { inParallel, waitFor } from './waiting.ts';

/** A busier generator makes both sides queue, and queueing flatters CPU per move. */
const MAX_GENERATOR_BUSY = 0.6;
const ONE_FULL_IN = 20;

export class GeneratorTooBusy extends Error {}

export interface Workload extends Omit<RoomPlan, 'isFull'> {
  rooms: number;
  /** Moves per player per second. */
  rate: number;
  /** Seconds: played first and not measured, then measured. */
  warmup: number;
  seconds: number;
  /** How long the server may take to catch up after the last move. */
  patienceMs?: number;
}

/** Times are milliseconds from the start. */
interface Move {
  at: number;
  client: Client;
  text: string;
  steps: number;
  answeredAt?: number;
}

interface Table {
  room: Room;
  /** By seat, in order. */
  moves: Move[][];
  /** For each full client, by its index: every change in a seat's progress. */
  seen: Map<number, [at: number, progress: number][][]>;
}

/** Starts the watch on this process. The function that it returns ends it, and throws if it was too busy. */
export function watchGenerator(limit = MAX_GENERATOR_BUSY) {
  const since = performance.eventLoopUtilization();
  return () => {
    const { utilization } = performance.eventLoopUtilization(since);
    if (utilization <= limit) return utilization;
    throw new GeneratorTooBusy(`The load generator was ${Math.round(utilization * 100)}% busy. Lighten the load.`);
  };
}

/** Throws unless the server counted every move, and every full client saw them all. */
export async function runLoad(service: Service, workload: Workload, busyLimit?: number) {
  const empty = await service.usage(true);
  const rooms = await inParallel(workload.rooms, (index) =>
    service.openRoom({ ...workload, isFull: fullIn(index, workload) }),
  );
  const choices = await Promise.all(rooms.map((room) => room.deal()));
  const full = await service.usage(true);

  let start = 0;
  const elapsed = () => performance.now() - start;
  const tables = rooms.map((room, index) => plan(room, choices[index]!, workload, elapsed));
  const moves = tables.flatMap((table) => table.moves.flat()).sort((a, b) => a.at - b.at);
  const measuredFrom = workload.warmup * 1000;
  const measured = moves.filter(({ at }) => at >= measuredFrom).length;
  const { send, refusals, unanswered } = sender(elapsed);

  start = performance.now();
  await send(moves.slice(0, -measured));
  // Neither is awaited yet: the load does not pause for a reading.
  const first = service.usage();
  const generatorBusy = watchGenerator(busyLimit);
  await send(moves.slice(-measured));
  const busy = generatorBusy();
  const last = service.usage();
  const timed = tables.filter(({ seen }) => seen.size > 0);
  const settled = await waitFor(
    () => refusals.length > 0 || (unanswered() === 0 && timed.every(allSeen)),
    workload.patienceMs ?? 30_000,
  );
  const [before, after] = [await first, await last];

  if (refusals.length > 0) throw new Error(`${refusals.length} moves were refused, the first with: ${refusals[0]}`);
  if (!settled) throw new Error(`${unanswered()} moves got no answer, or a full client never saw some.`);
  await inParallel(tables.length, (index) => check(tables[index]!));

  const { mover, others } = delaysIn(timed, measuredFrom);
  const roomSize = rooms[0]!.clients.length;
  const connections = roomSize * rooms.length;
  return {
    cpuUs: (after.cpuUs - before.cpuUs) / measured,
    moverP50: percentile(mover, 50),
    moverP99: percentile(mover, 99),
    othersP50: percentile(others, 50),
    othersP99: percentile(others, 99),
    bytes: (after.bytesSent - before.bytesSent) / measured / roomSize,
    rssKb: (full.rss - empty.rss) / connections / 1024,
    heapKb: (full.heapUsed - empty.heapUsed) / connections / 1024,
    generatorBusy: busy,
  };
}

/** One room in twenty; or, in a crowd, every twentieth client, the last to be written to among them. */
function fullIn(room: number, { players, spectators = 0 }: Workload) {
  const isCrowd = players + spectators >= 2 * ONE_FULL_IN;
  return (index: number) => (isCrowd ? (index + 1) % ONE_FULL_IN === 0 : room % ONE_FULL_IN === 0);
}

/** Each player moves at a steady rate from a random first moment. */
function plan(
  room: Room,
  choices: string[],
  { players, rate, warmup, seconds }: Workload,
  elapsed: () => number,
): Table {
  const gap = 1000 / rate;
  const moves = room.clients.slice(0, players).map((client) => {
    const unplayed = [...choices];
    const own: Move[] = [];
    for (let at = Math.random() * gap; at < (warmup + seconds) * 1000; at += gap) {
      const [text] = unplayed.splice(Math.floor(Math.random() * unplayed.length), 1);
      if (!text) throw new Error(`A round of ${choices.length} moves would run out. Measure for fewer seconds.`);
      own.push({ at, client, text, steps: 1 });
    }
    return own;
  });

  const seen: Table['seen'] = new Map();
  for (const [index, client] of room.clients.entries()) {
    if (!client.onProgress) continue;
    const changes = moves.map((): [number, number][] => [[0, 0]]);
    seen.set(index, changes);
    client.onProgress((progress) => {
      for (const [seat, own] of changes.entries())
        if (progress[seat]! > own.at(-1)![1]) own.push([elapsed(), progress[seat]!]);
    });
  }
  return { room, moves, seen };
}

function sender(elapsed: () => number) {
  const refusals: string[] = [];
  let waiting = 0;

  async function play(move: Move) {
    const answer = move.client.play(move.text);
    if (!answer) return;
    waiting++;
    move.steps = await answer;
    move.answeredAt = elapsed();
    waiting--;
  }

  async function send(moves: Move[]) {
    for (const move of moves) {
      while (elapsed() < move.at) await sleep(move.at - elapsed());
      play(move).catch((error) => refusals.push(error.message));
    }
  }

  return { send, refusals, unanswered: () => waiting };
}

const totalsOf = ({ moves }: Table) => moves.map((own) => own.reduce((sum, { steps }) => sum + steps, 0));

function allSeen(table: Table) {
  const totals = totalsOf(table);
  return [...table.seen.values()].every((changes) => changes.every((own, seat) => own.at(-1)![1] === totals[seat]));
}

async function check(table: Table) {
  const [played, counted] = [totalsOf(table), await table.room.progress()];
  if (!isDeepStrictEqual(played, counted)) throw new Error(`A room played [${played}] and counted [${counted}].`);
  for (const [seat, own] of table.moves.entries()) {
    const [sent, listed] = [own.map(({ text }) => text), table.room.clients[seat]!.moves?.()];
    if (listed && !isDeepStrictEqual(sent, listed))
      throw new Error(`A player sent [${sent}] and was shown [${listed}].`);
  }
}

/** The mover's is until the answer or, from a server that gives none, until their own state shows the move. */
function delaysIn(tables: Table[], measuredFrom: number) {
  const [mover, others]: [number[], number[]] = [[], []];
  for (const { moves, seen } of tables) {
    for (const [viewer, changes] of seen) {
      for (const [seat, own] of moves.entries()) {
        let reached = 0;
        for (const { at, steps, answeredAt } of own) {
          reached += steps;
          const [seenAt] = changes[seat]!.find(([, progress]) => progress >= reached)!;
          if (at < measuredFrom) continue;
          if (seat === viewer) mover.push((answeredAt ?? seenAt) - at);
          else others.push(seenAt - at);
        }
      }
    }
  }
  return { mover, others };
}
