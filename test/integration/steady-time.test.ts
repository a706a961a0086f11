// Setting a machine's date changes dates, and no duration.

import { join } from 'node:path';
import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { backUp, restore } from '@parlor/server/backup/backup';
import { systemClock } from '@parlor/server/clock';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { shiftReport } from '@parlor/server/room/shift';
import { describe, expect, onTestFinished, test } from 'vitest';
import { api, spawnSkewed, stepDate } from '../chaos/rig.ts';
import { FakeClock } from '../support/clock.ts';
import { guest, matchReport, PASSWORD, playersOn } from '../support/players.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { hasShim } from '../support/shim.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';

const HOUR = 3_600_000;
/** To the nearest minute, which no busy machine blurs. */
const minutesAhead = (time: number) => Math.round((time - Date.now()) / 60_000) + 0;

test('on SQLite a round goes on through steps both ways and a restart, and its page has the date', async () => {
  const server = await spawnSkewed();
  onTestFinished(() => server.kill());
  const ann = new ParlorClient({ url: server.url, token: newToken() });
  onTestFinished(() => ann.close());
  const { code } = must(await ann.create());
  must(await ann.join({ code, as: 'player', name: 'Ann' }));
  must(await ann.send({ type: 'start' }));
  await ann.until(({ room }) => room?.match?.phase === 'playing');
  async function expectPlay(name: string) {
    must(await ann.send({ type: 'setName', name }));
    expect([ann.state.room!.match!.phase, minutesAhead(ann.now())]).toEqual(['playing', 0]);
  }
  for (const ms of [48 * HOUR, -49 * HOUR]) {
    stepDate(server, ms);
    await api(server, 'info');
    await expectPlay(`Ann ${ms}`);
  }
  await server.stop();
  await server.start();
  await expectPlay('Anna');

  must(await ann.send({ type: 'endRound', round: ann.state.room!.match!.number }));
  const { id } = ann.state.room!.match!;
  await expect.poll(async () => (await api(server, `matches/${id}`)).ok).toBe(true);
  const { startedAt, finishedAt } = (await api(server, `matches/${id}`)).match;
  expect([startedAt, finishedAt].map(minutesAhead)).toEqual([-60, -60]);
});

test('on SQLite a date that is set back while nothing runs does not take the rooms’ time with it', async () => {
  const place = { dataDir: tempDir(), serving: true, trustClock: false };
  await (await openTestStore(place)).close();
  const { clock, steady } = await openTestStore({ ...place, clock: { ...systemClock, now: () => Date.now() - HOUR } });
  expect([clock.now(), steady.now()].map(minutesAhead)).toEqual([-60, 0]);
});

describe.each(STORE_KINDS)('a round that is restored into %s', (kind) => {
  const backend = useBackend(kind);

  test.each([
    { from: 72, into: 0, date: 0 },
    { from: -72, into: 0, date: 0 },
    { from: 0, into: 72, date: 0 },
    { from: 0, into: 0, date: 72 },
  ])('has the time left that it had, with hours of lead and of a wrong date: %o', async ({ from, into, date }) => {
    const clock = new FakeClock();
    const ahead = (hours: number) => new FakeClock(clock.now() + hours * HOUR);
    const dataDir = tempDir();
    const source = await startServer({ dataDir, clock: ahead(date + from) });
    const host = await source.host();
    await source.start(host);
    const left = ({ state: { room } }: ParlorClient, now: number) =>
      room!.match!.until! + room!.match!.clock.offset - now;
    const before = left(host, source.clock.now());
    // As far as the source's has run.
    await clock.jump(COUNTDOWN_MS);

    const file = join(tempDir(), 'parlor.backup');
    await backUp({ ...(await openTestStore({ dataDir, clock: source.clock })), clock: ahead(date) }, file);
    const [place, steady] = [backend.place(), ahead(into)];
    await restore({ ...(await openTestStore({ ...place, clock: steady })), clock }, file, { replace: false });

    const target = await startServer({ ...place, clock: steady });
    const back = await target.join(host.code, 'Ann', 'player', { token: host.token });
    expect([back.state.room!.match!.phase, left(back, steady.now())]).toEqual(['playing', before]);
  });
});

test('a report’s dates all move with the clock, a circle’s night too', () => {
  const report = {
    ...matchReport([[guest('Ann'), 'w']]),
    startedAt: 1,
    finishedAt: 5,
    group: { id: 'a', night: { at: 5 } },
  };
  expect(shiftReport(report, 10)).toEqual({
    ...report,
    startedAt: 11,
    finishedAt: 15,
    group: { id: 'a', night: { at: 15 } },
  });
});

describe.skipIf(!hasRedis || !hasShim)('on Redis', () => {
  test('nodes old and new keep one steady time through steps of Redis’s date', async () => {
    const redis = await startRedis({ steppable: true });
    onTestFinished(() => redis.stop());
    const open = () => openTestStore({ redisUrl: redis.url, serving: true });
    const nodes = [await open(), await open()];
    const ahead = (clock: 'clock' | 'steady') => nodes.map((node) => minutesAhead(node[clock].now()));
    for (const [ms, minutes] of [
      [-HOUR, -60],
      [3 * HOUR, 120],
    ]) {
      redis.stepDate(ms);
      await expect.poll(() => ahead('clock')).toEqual(nodes.map(() => minutes));
      nodes.push(await open());
      expect(ahead('steady')).toEqual(nodes.map(() => 0));
    }

    for (const node of nodes.splice(0)) await node.close();
    redis.stepDate(-5 * HOUR);
    nodes.push(await open());
    expect([ahead('clock'), ahead('steady')]).toEqual([[-180], [0]]);
  });
});

test('a wait after wrong passwords does not grow when the date is set back', async () => {
  const clock = new FakeClock();
  const players = playersOn(await openTestStore({ clock }));
  await players.claim(guest('Ann'));
  const signIn = (password: string) => players.accounts.signIn('192.0.2.1', { name: 'Ann', password });
  for (let tries = 0; tries < 5; tries++) await signIn('not the password');
  expect(await signIn(PASSWORD)).toMatchObject({ code: 'slow-down' });
  await clock.jump(-HOUR);
  must(await signIn(PASSWORD));
});
