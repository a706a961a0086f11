// What an attempt gives away, what it earns, and whose name is on it.

import { joinStreaks } from '@parlor/server/challenges/days';
import { OVERTIME_MS } from '@parlor/server/challenges/tries';
import { expect, test } from 'vitest';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { GAME_INFOS } from '../support/games.ts';
import { DAY, PASSWORD } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { createPlayers } from '../support/services.ts';
import { openTestStore } from '../support/stores.ts';

const WORDS = ['perro', 'caballo', 'gallina', 'conejo'];

async function parlor() {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = await startServer({ clock, store });
  const { call, begin } = challengesOn(server);
  const teacher = someone();
  async function homework(more = {}) {
    const terms = { kind: 'homework', game: 'hangman', words: WORDS, settings: { rounds: 4 }, ...more };
    return must(await call(teacher, 'POST /challenges', terms)).id;
  }
  async function administrator() {
    const players = createPlayers({
      games: GAME_INFOS,
      store,
      settings: { matchDays: 90, guestDays: 180 },
    });
    must(await players.admin.appoint('Root', PASSWORD));
    return must(await call(null, 'POST /account/sign-in', { name: 'Root', password: PASSWORD }));
  }
  const daily = async (game: string) => must(await call(null, `GET /daily/${game}`)).id;
  return { clock, store, server, call, begin, teacher, homework, administrator, daily };
}

test('a finished attempt keeps no log, and its room goes after an hour while its result stays', async () => {
  const { clock, store, call, begin, homework } = await parlor();
  const id = await homework();
  const [done, busy] = [await begin(id, 'Ann'), await begin(id, 'Bo')];
  const { snapshot: early } = await store.rooms.load(done.code);
  expect(await store.rooms.since(done.code, early)).not.toBeNull();
  const { you } = await done.finish();
  await eventually('the log to go', async () => (await store.rooms.since(done.code, early)) === null);

  await clock.jump(3_600_001);
  expect(await store.rooms.load(done.code)).toBe('expired');
  expect(await store.rooms.load(busy.code)).toHaveProperty('snapshot');
  expect((await call(done, `GET /challenges/${id}`)).you.result).toEqual(you.result);
});

test('a pupil who leaves at the first word learns only that one, until the homework is over', async () => {
  const { clock, call, begin, homework } = await parlor();
  const id = await homework({ deadline: clock.now() + DAY });
  const spy = await begin(id, 'Spy');
  const { you } = await spy.finish();
  const known = async () => {
    const routes = [`challenges/${id}`, `matches/${you.result.matchId}`, `matches/${you.result.matchId}/rounds/2`];
    const texts = await Promise.all(routes.map(async (route) => (await call(spy, `GET /${route}`)).text));
    return WORDS.filter((word) => (texts.join() + JSON.stringify(spy.state)).includes(word));
  };
  expect(await known()).toHaveLength(1);
  await clock.jump(DAY + OVERTIME_MS);
  expect(await known()).toEqual(WORDS);
});

test('homework waits for its pupil until it is due, and not after', async () => {
  const { clock, server, call, begin, teacher, homework } = await parlor();
  const id = await homework({ deadline: clock.now() + 5 * DAY });
  const ben = await begin(id, 'Ben');
  await ben.move({ type: 'guess', text: 'z' });
  ben.close();
  await clock.jump(4 * DAY);
  const { code } = must(await call(ben, `POST /challenges/${id}/attempt`));
  const back = await server.join(code, 'Ben', 'player', { token: ben.token });
  expect(back.state.you!.own).toMatchObject({ board: { guesses: [{ text: 'z' }] } });
  back.close();

  await clock.jump(2 * DAY);
  expect((await call(ben, `GET /challenges/${id}`)).you).toMatchObject({ playing: false, triesLeft: 0 });
  expect((await server.client({ token: ben.token }).join({ code, as: 'player' })).ok).toBe(false);
  const { report, progress } = await call(teacher, `GET /challenges/${id}/report`);
  expect(report.pupils).toMatchObject([{ name: 'Ben', solved: 0, asked: 4, unfinished: true }]);
  expect(progress).toMatchObject({ pupils: [], unfinished: [{ name: 'Ben', rounds: 0 }] });
});

test('walking out of a daily makes no streak, and shows no rival’s later words', async () => {
  const { call, begin, daily } = await parlor();
  const id = await daily('hangman');
  const ann = await begin(id, 'Ann');
  for (let round = 1; round <= 3; round++) {
    await ann.move({ type: 'guess', text: 'e' });
    must(await ann.send({ type: 'endRound', round: ann.match().round }));
    if (round < 3) await ann.nextRound();
  }
  expect((await ann.recorded()).you.streak.days).toBe(1);
  const page = await (await begin(id, 'Bo')).finish();
  expect(page.you.streak.days).toBe(0);
  expect(page.rivals[0].runs.map(({ words }) => words.length)).toEqual([1, 0, 0]);
  expect((await (await begin(await daily('boggle'), 'Cy')).finish()).you.streak.days).toBe(0);
  expect((await call(null, `GET /challenges/${id}`)).deals).toBeNull();
});

test('a daily’s words stay secret for as long as an attempt can earn a place', async () => {
  const { clock, call, daily } = await parlor();
  const id = await daily('scramble');
  const page = () => call(null, `GET /challenges/${id}`);
  await clock.jump((await page()).challenge.closesAt - clock.now() + OVERTIME_MS - 1);
  expect(await page()).toMatchObject({ closed: true, deals: null });
  await clock.jump(1);
  expect((await page()).deals).toHaveLength(5);
});

test('a try whose room an administrator closes ends as it stood', async () => {
  const { call, begin, daily, administrator } = await parlor();
  const id = await daily('scramble');
  const ann = await begin(id, 'Ann');
  must(await ann.send({ type: 'endRound', round: ann.match().round }));
  await expect.poll(async () => (await call(ann, `GET /challenges/${id}`)).you.unfinished?.rounds).toBe(1);
  must(await call(await administrator(), `DELETE /admin/rooms/${ann.code}`));
  expect((await call(ann, `POST /challenges/${id}/attempt`)).code).toBe('already-played');
  expect((await call(ann, `GET /challenges/${id}`)).you).toMatchObject({
    playing: false,
    result: { runs: [{}], matchId: null },
  });
});

test('a name that an administrator replaces is gone from every page, and a rude one cannot be registered', async () => {
  const { server, call, begin, teacher, homework, administrator } = await parlor();
  const guest = await server.host('Nasty');
  async function play() {
    await server.start(guest);
    const { id, round } = guest.state.room!.match!;
    must(await guest.send({ type: 'endRound', round }));
    await expect.poll(async () => (await call(null, `GET /matches/${id}`)).ok).toBe(true);
    must(await guest.send({ type: 'lobby' }));
    return `GET /matches/${id}`;
  }
  const before = await play();
  const id = await homework();
  await (await begin(id, 'Nasty', { token: guest.token })).finish();
  must(await call(await administrator(), `PATCH /admin/players/${guest.state.you!.id}`, { name: 'Kind' }));
  for (const route of [before, await play(), `GET /challenges/${id}/report`]) {
    const { text } = await call(teacher, route);
    expect([text.includes('Nasty'), text.includes('Kind')], route).toEqual([false, true]);
  }
  const rude = await call(someone(), 'POST /account/claim', { name: 'fuckface', password: PASSWORD });
  expect(rude).toMatchObject({ status: 400, code: 'bad-name' });
});

test.each([
  [['2030-01-05', 2], ['2030-01-03', 3], 5],
  [['2030-01-05', 1], ['2030-01-03', 3], 1],
  [['2030-01-05', 4], ['2030-01-04', 1], 4],
  [['2030-01-05', 1], ['2030-01-05', 3], 3],
])('the streaks %j and %j are one of %i days', (one, other, days) => {
  const streakOf = ([day, days]) => ({ day, days, best: days });
  expect(joinStreaks(streakOf(other), streakOf(one))).toMatchObject({ day: '2030-01-05', days });
});
