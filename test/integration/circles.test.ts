import { describe, expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { DAY_MS, groupsOn } from '../support/groups.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** On Redis, two nodes. It is noon on a Sunday. */
  async function start() {
    const options = { ...backend.place(), clock: new FakeClock(new Date(2030, 0, 6, 12).getTime()) };
    const near = await startServer(options);
    const far = kind === 'redis' ? await startServer(options) : near;
    return { near, far, clock: options.clock, ...groupsOn(near) };
  }

  test('the table runs from Monday to Sunday, and spoils nothing', async () => {
    const { far, clock, ask, call } = await start();
    const [ann, bo] = [someone(), someone()];
    async function playDaily(who, count: number) {
      const player = await groupsOn(far).begin((await ask(who, 'GET /daily/boggle')).id, 'Somebody', who);
      const words = wordsOnBoard(player).slice(0, count);
      for (const word of words) await player.move({ word });
      await player.finish();
      return words;
    }
    // Before there is a circle.
    await playDaily(ann, 1);
    const { id } = await ask(ann, 'POST /groups', {
      kind: 'circle',
      name: 'Family',
      yourName: 'Ann',
      members: ['Bo', 'Gran'],
    });
    expect((await call(bo, `GET /groups/${id}`)).text).not.toContain('Ann');
    expect(await call(bo, `GET /groups/${id}/table`)).toMatchObject({ status: 403 });
    for (const _twice of [1, 2]) await ask(bo, `POST /groups/${id}/join`, { name: 'bo' });
    const { members } = await ask(bo, `GET /groups/${id}`);
    expect(members).toEqual([
      { id: expect.any(String), name: 'Ann' },
      { id: expect.any(String), name: 'bo' },
      expect.objectContaining({ expected: true }),
    ]);
    const [annId, boId] = members.map((member) => member.id);
    const tableWhen = (isReady) =>
      eventually('the table', async () => {
        const table = await ask(ann, `GET /groups/${id}/table`);
        return isReady(table) && table;
      });

    const words = await playDaily(bo, 20);
    const sunday = await tableWhen(({ today }) => boId in today[0].points);
    expect(sunday.week.slice(0, 2)).toMatchObject([
      { id: boId, rank: 1, days: [0, 0, 0, 0, 0, 0, 2] },
      { id: annId, rank: 2, points: 1 },
    ]);
    for (const word of words) expect(sunday.text).not.toContain(`"${word}"`);

    await clock.jump(DAY_MS);
    await playDaily(ann, 1);
    const monday = await tableWhen(({ today }) => today.length === 1);
    expect(monday).toMatchObject({
      monday: '2030-01-07',
      pastWeeks: [{ monday: '2029-12-31', winners: [boId], points: 2 }],
    });
    expect(monday.week[0]).toMatchObject({ id: annId, days: [1, 0, 0, 0, 0, 0, 0] });
    await ask(bo, `DELETE /groups/${id}/members/${boId}`);
    expect((await call(ann, `GET /groups/${id}/table`)).text).not.toContain(boId);
  });

  test('a daily that a member played before signing in counts', async () => {
    const { ask, begin } = await start();
    const credentials = { name: 'Ann', password: 'a long enough password' };
    const [ann, guest] = [await ask(someone(), 'POST /account/claim', credentials), someone()];
    const { id } = await ask(ann, 'POST /groups', { kind: 'circle', name: 'Family' });
    await (await begin((await ask(guest, 'GET /daily/boggle')).id, 'Somebody', guest)).finish();
    await ask(guest, 'POST /account/sign-in', credentials);
    expect((await ask(ann, `GET /groups/${id}/table`)).week).toMatchObject([{ id: ann.id, points: 1 }]);
  });

  test('its room outlasts a break with every phone locked, and is replaced on the next evening', async () => {
    const { near, clock, ask } = await start();
    const ann = someone();
    const { id } = await ask(ann, 'POST /groups', { kind: 'circle', name: 'Family', yourName: 'Ann' });
    const open = async () => (await ask(ann, `POST /groups/${id}/room`, {})).code;
    const code = await open();
    (await near.join(code, 'Ann', 'player', ann)).close();
    await eventually('an empty room', async () => (await ask(ann, `GET /groups/${id}`)).room === null);
    await clock.jump(DAY_MS / 24);
    expect(await open()).toBe(code);
    await clock.jump(DAY_MS / 2);
    expect(await open()).not.toBe(code);
  });

  test('a winner whom the host removes is no longer the champion', async () => {
    const { near, ask } = await start();
    const [ann, bo, cy] = [someone(), someone(), someone()];
    const { id } = await ask(ann, 'POST /groups', { kind: 'circle', name: 'Family', yourName: 'Ann' });
    for (const [name, who] of Object.entries({ bo, cy })) await ask(who, `POST /groups/${id}/join`, { name });
    const { code } = await ask(ann, `POST /groups/${id}/room`, {});
    const players: any[] = [];
    for (const [name, who] of Object.entries({ ann, bo, cy })) players.push(await near.join(code, name, 'player', who));
    const [host, first, second] = players;
    await near.start(host, first, second);
    const words = wordsOnBoard(host).sort((a, b) => b.length - a.length);
    for (const word of words.slice(0, 3)) must(await first.move({ word }));
    must(await second.move({ word: words.at(-1) }));
    must(await host.send({ type: 'endRound', round: host.state.room.match.round }));
    const ids = players.map(({ state }) => state.you.id);
    const champions = (wanted: string[]) =>
      eventually(`the champions to be ${wanted}`, async () => {
        const { nights } = await ask(ann, `GET /groups/${id}/table`);
        return nights.flatMap((night) => night.champions).join() === wanted.join();
      });
    await champions([ids[1]]);
    must(await host.send({ type: 'remove', member: ids[1] }));
    await champions([ids[2]]);
    must(await host.send({ type: 'remove', member: ids[2] }));
    await champions([]);
  });

  test('a night that is kept has a champion, and no later room repeats a category', async () => {
    const { near, far, clock, ask, call } = await start();
    const host = await near.host('Ann');
    const friend = await far.join(host.code, 'Bo');
    const seen: string[] = [];
    async function night(ann, bo) {
      const games = [{ game: 'boggle' }, { game: 'categories', settings: { rounds: 1 } }];
      must(await ann.send({ type: 'planNight', games }));
      for (const { game } of games) {
        await near.start(ann, bo);
        const { round, view } = bo.state.room.match;
        if (game === 'boggle') must(await bo.send({ type: 'move', round, move: { word: wordsOnBoard(bo)[0] } }));
        else seen.push(...view.categories);
        must(await ann.send({ type: 'endRound', round }));
        await bo.until(({ room }) => room.match.finished);
      }
    }
    await night(host, friend);
    expect(await call(friend, `POST /rooms/${host.code}/circle`, { name: 'Mine' })).toMatchObject({ code: 'not-host' });
    const { id } = await ask(host, `POST /rooms/${host.code}/circle`, { name: 'Fridays' });
    expect(await ask(host, `POST /rooms/${host.code}/circle`, { name: 'Fridays' })).toMatchObject({ id });
    expect((await ask(friend, 'GET /groups')).groups).toMatchObject([{ id, name: 'Fridays', size: 2 }]);

    let [ann, bo, matchId] = [host as any, friend, ''];
    const codes = new Set([host.code]);
    for (let nights = 2; nights <= 4; nights++) {
      for (const each of [ann, bo]) must(await each.leave());
      await clock.jump(7 * DAY_MS);
      const opened = await Promise.all(
        [near, far].map((node) => groupsOn(node).ask(friend, `POST /groups/${id}/room`, {})),
      );
      const { code } = opened[0];
      expect(opened[1].code).toBe(code);
      codes.add(code);
      [ann, bo] = [await near.join(code, 'Ann', 'player', host), await far.join(code, 'Bo', 'player', friend)];
      await night(ann, bo);
      matchId = ann.state.room.match.id;
      await eventually('the night', async () => {
        const table = await ask(host, `GET /groups/${id}/table`);
        return table.nights.length === nights && table.nights[0].games.length === 2;
      });
    }
    expect(codes.size).toBe(4);
    expect(new Set(seen).size).toBe(seen.length);
    const champion = { games: ['boggle', 'categories'], champions: [bo.state.you!.id], players: 2 };
    expect((await ask(host, `GET /groups/${id}/table`)).nights).toMatchObject(Array(4).fill(champion));
    expect(await call(someone(), `GET /matches/${matchId}`)).toMatchObject({ status: 404 });
    expect(ann.state.room.night.page).toBeUndefined();
    const [{ id: firstMatch }] = (await ask(host, `GET /groups/${id}/table`)).nights;
    expect(await call(someone(), `GET /nights/n${firstMatch}`)).toMatchObject({ status: 404 });
    expect(await ann.send({ type: 'setOptions', options: { listed: true } })).toMatchObject({ code: 'group-room' });
    await ask(friend, `GET /matches/${matchId}`);
    await ask(host, `DELETE /groups/${id}`);
    expect(await call(friend, `GET /matches/${matchId}`)).toMatchObject({ status: 404 });
  });
});
