import { setTimeout as sleep } from 'node:timers/promises';
import { GRACE_MS } from '@parlor/server/room/deadlines';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { accepted, type ParlorRoom } from '../contenders/parlor-room.ts';
import { watchGenerator } from '../load.ts';
import { compare, percentile, printTargets } from '../report.ts';
import { inParallel } from '../waiting.ts';
import { chosen, RUNS, scenario, using } from './scenario.ts';

const COLUMNS = {
  spread: 'First to last deadline, ms',
  p50: 'Results late by p50, ms',
  p99: 'p99',
  worst: 'Worst',
  cpuMs: 'CPU per round, ms',
  generatorBusy: 'Generator busy',
};

export const results = scenario({
  about: 'Many rounds that end in the same second',
  sizes: {
    rooms: [1000, 'rooms'],
    players: [4, 'players in each'],
    words: [10, 'words that each finds'],
    seconds: [25, 'the length of a round, in which all the words must be played'],
    runs: [3, RUNS[1]],
  },
  async run(options) {
    const contenders = chosen([onRedis(options), onSqlite(options)], options);
    const rows = await compare(contenders, options.runs, COLUMNS, (contender) =>
      using(contender, (service) => measure(service, options)),
    );
    printTargets(Object.entries(rows).map(([name, row]) => [`Latest result on ${name}, ms`, row.worst, 1200]));
    return rows;
  },
});

/** Results are late from the end of their round's grace, which is the first moment that they may be sent. */
async function measure(service: ParlorService, sizes: Record<'rooms' | 'players' | 'words' | 'seconds', number>) {
  const rooms = await inParallel(sizes.rooms, (index) =>
    service.openRoom({ players: sizes.players, settings: { seconds: sizes.seconds }, isFull: () => index % 20 === 0 }),
  );
  const boards = await Promise.all(rooms.map((room) => room.deal()));
  await alignDeadlines(rooms);
  await inParallel(rooms.length, (index) => playWords(rooms[index]!, boards[index]!, sizes.words), 64);
  const deadlines = await inParallel(rooms.length, (index) => deadlineOf(rooms[index]!));
  if (Math.min(...deadlines) < Date.now() + 1000) throw new Error('Playing took the whole round. Raise --seconds.');

  // The wait for the first deadline is no part of what a round's end costs.
  await sleep(Math.min(...deadlines) - Date.now());
  const before = await service.usage();
  const generatorBusy = watchGenerator();
  const delays = await Promise.all(
    rooms.flatMap(({ guests }, index) =>
      guests.map(async (guest) => {
        await guest.results();
        return Date.now() - deadlines[index]! - GRACE_MS;
      }),
    ),
  );
  const busy = generatorBusy();
  const after = await service.usage();
  return {
    generatorBusy: busy,
    spread: Math.max(...deadlines) - Math.min(...deadlines),
    p50: percentile(delays, 50),
    p99: percentile(delays, 99),
    worst: percentile(delays, 100),
    cpuMs: (after.cpuUs - before.cpuUs) / 1000 / rooms.length,
  };
}

async function deadlineOf({ guests }: ParlorRoom) {
  const { until, clock } = (await guests[0]!.view()).match!;
  return until! + clock.offset;
}

/** Dealing them all can take longer than a second, so the hosts of the early rounds add time. */
async function alignDeadlines(rooms: ParlorRoom[]) {
  const deadlines = await inParallel(rooms.length, (index) => deadlineOf(rooms[index]!));
  const last = Math.max(...deadlines);
  await inParallel(rooms.length, async (index) => {
    const seconds = Math.floor((last - deadlines[index]!) / 1000);
    if (seconds > 0) await accepted(rooms[index]!.guests[0]!.send({ type: 'addTime', round: 1, seconds }));
  });
}

/** Neighbours' lists overlap by half, so that the results have words to strike through. */
export async function playWords({ clients }: ParlorRoom, board: string[], words: number) {
  for (let turn = 0; turn < words; turn++) {
    await Promise.all(clients.map((client, seat) => client.play(board[(seat * (words >> 1) + turn) % board.length]!)));
  }
}
