import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SketchTypes } from '../../../games/sketch/info.ts';
import { onRedis, onSqlite, type ParlorService } from '../contenders/parlor.ts';
import { fullGuest, type Guest, lightGuest } from '../contenders/parlor-clients.ts';
import { accepted } from '../contenders/parlor-room.ts';
import { compare, percentile, printTargets } from '../report.ts';
import { inParallel } from '../waiting.ts';
import { measure as besideQuietRoom } from './neighbour.ts';
import { chosen, RUNS, scenario, using } from './scenario.ts';

/** As the page sends them: one move at a time, with the points of a pointer that reports 60 times a second. */
const [MOVE_MS, POINT_MS] = [50, 1000 / 60];

export const sketch = scenario({
  about: 'Rooms that draw without a break, beside a quiet room',
  sizes: {
    rooms: [100, 'rooms that draw at once'],
    players: [5, 'in each, the drawer included'],
    seconds: [15, 'of drawing'],
    runs: [3, RUNS[1]],
  },
  async run(options) {
    const probed = { ...options, env: { PROBE_STALLS: '1' } };
    const cases = [onRedis(probed), onSqlite(probed)].flatMap((store) =>
      [...new Set([1, options.rooms])].map((rooms) => ({ name: `${store.name}-${rooms}`, store, rooms })),
    );
    const columns = {
      moves: 'Moves a second',
      median: 'Pen to screen, median ms',
      slow: '99th percentile',
      waitMs: "Quiet room's longest wait, ms",
      stallMs: 'Longest stall, ms',
      cpuUs: 'CPU a move, µs',
      load: "The machine's load",
    };
    const figures = await compare(chosen(cases, options), options.runs, columns, ({ store, rooms }) =>
      using(store, async (service) => {
        const easels = await inParallel(rooms, () => openEasel(service, options.players), rooms);
        let cpuUs = 0;
        const { waitMs, stallMs } = await besideQuietRoom(service, async () => {
          const before = await service.usage();
          await Promise.all(
            easels.map((easel, at) => sleep((at * MOVE_MS) / rooms).then(() => easel.draw(options.seconds))),
          );
          cpuUs = (await service.usage()).cpuUs - before.cpuUs;
          return '';
        });
        for (const { guests } of easels) for (const guest of guests) guest.close();
        const delays = easels.flatMap((easel) => easel.delays);
        const [median, slow] = [percentile(delays, 50), percentile(delays, 99)];
        return {
          moves: delays.length / options.seconds,
          median,
          slow,
          waitMs,
          stallMs,
          cpuUs: cpuUs / delays.length,
          load: loadavg()[0]!,
        };
      }),
    );
    const rows = Object.entries(figures);
    printTargets([
      ...rows.flatMap(([name, { slow }]) =>
        name.endsWith('-1') ? [[`${name}: pen to screen, ms`, slow, 150] as [string, number, number]] : [],
      ),
      ["The quiet room's longest wait, ms", Math.max(...rows.map(([, row]) => row.waitMs)), 100],
    ]);
    return figures;
  },
});

/** One guesser has the page's own client, and times each mark from when its first point was drawn. */
async function openEasel({ urls: [url] }: ParlorService, players: number) {
  const guests: Guest[] = await inParallel<Guest>(players, (at) => (at === 1 ? fullGuest : lightGuest)(url!), 1);
  const [drawer, seer] = [guests[0]!, guests[1]!.library!];
  const { code } = await accepted<{ code: string }>(drawer.create());
  for (const [at, guest] of guests.entries()) await accepted(guest.join({ code, as: 'player', name: `Guest ${at}` }));
  await accepted(drawer.send({ type: 'choose', game: 'sketch', settings: { clock: 'off' } }));
  await accepted(drawer.send({ type: 'start' }));
  await seer.until(({ room }) => room?.match?.view);
  const play = (move: SketchTypes['move']) => accepted(drawer.send({ type: 'move', round: 1, move }));
  await play({ type: 'pick', choice: 0 });

  const [drawnAt, delays] = [[] as number[], [] as number[]];
  seer.subscribe(({ room }) => {
    const ink = (room?.match?.view as SketchTypes['view'] | undefined)?.ink ?? [];
    while (delays.length < ink.length) delays.push(performance.now() - drawnAt[delays.length]!);
  });

  async function draw(seconds: number) {
    const end = performance.now() + seconds * 1000;
    for (let from = performance.now(); from < end; ) {
      const now = performance.now();
      const count = Math.min(48, Math.max(1, Math.round((now - from) / POINT_MS)));
      const points = Array.from({ length: 2 * count }, (_, at) => (drawnAt.length * 7 + at * 13) % 600);
      const pen = drawnAt.push(from) % 20 === 1 && { pen: [1, 1] as [number, number] };
      from = now;
      await Promise.all([play({ type: 'draw', marks: [{ ...pen, points }] }), sleep(MOVE_MS)]);
    }
  }
  return { guests, delays, draw };
}
