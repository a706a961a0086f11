import { newToken } from '@parlor/client/api/token';
import { describe, expect, test } from 'vitest';
import { challengesOn } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { contentsOf, DAY, expectConsistent, freshPlayers, guest } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore, useBackend } from '../support/stores.ts';

/** A teacher who sits out, two pupils and a watcher play one word of Hangman, which only Bo finds. */
async function lesson(options: object, settings: object = {}) {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = await startServer({ clock, store, ...settings });
  async function call(who: { token: string } | null, route: string, body?: object) {
    const [method, path] = route.split(' ');
    const headers = { 'content-type': 'application/json', ...(who && { authorization: `Bearer ${who.token}` }) };
    const response = await fetch(`${server.url}api${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, text, ...(text.startsWith('{') && JSON.parse(text)) };
  }
  const teacher = await server.host('Ms Lee');
  const { code } = teacher;
  const [bo, cy] = [await server.join(code, 'Bo'), await server.join(code, '=Cy,1')];
  const watcher = await server.join(code, 'Head', 'watcher');
  must(await call(teacher, `PUT /rooms/${code}/words`, { entries: [{ word: 'perro', clue: 'dog' }] }));
  must(await teacher.send({ type: 'setOptions', options }));
  must(await teacher.send({ type: 'setPlaying', playing: false }));
  must(await teacher.send({ type: 'choose', game: 'hangman', settings: { source: 'list', rounds: 1 } }));
  await server.start(teacher, bo, cy);
  const { id, round } = teacher.state.room!.match!;
  const guess = async (who: typeof bo, text: string) =>
    must(await who.send({ type: 'move', round, move: { type: 'guess', text } }));
  for (const text of ['a', 'perro']) await guess(bo, text);
  for (const text of ['a', 'perra', 'b', 'c', 'd', 'f']) await guess(cy, text);
  await eventually('the match to be recorded', async () => (await call(teacher, `GET /matches/${id}`)).ok);
  return { server, store, call, teacher, bo, cy, watcher, id, stranger: { token: newToken() } };
}

describe('a private match', () => {
  test('opens only for those who were there, and is on no record', async () => {
    const { store, call, teacher, bo, watcher, stranger, id } = await lesson({ private: true });
    for (const path of [`/matches/${id}`, `/matches/${id}/rounds/1`]) {
      const answers = await Promise.all([teacher, bo, watcher, stranger, null].map((who) => call(who, `GET ${path}`)));
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 404]);
    }
    expect((await call(bo, `GET /matches/${id}`)).text).not.toMatch(/hostId|onlookers|hosted/);
    const { documents, counters } = await contentsOf(store.players);
    expect(Object.keys(documents)).toEqual([`match:${id}`]);
    expect(counters).toEqual({});
  });

  test('is the only kind where the operator says so', async () => {
    const { call, teacher, stranger, id } = await lesson({}, { privateRooms: true });
    expect((await call(stranger, `GET /matches/${id}`)).status).toBe(404);
    expect(await teacher.send({ type: 'setOptions', options: { private: false } })).toMatchObject({
      code: 'always-private',
    });
  });
});

describe('the report', () => {
  test('is for the host alone, who sat out', async () => {
    const { call, teacher, bo, stranger, id } = await lesson({ private: true });
    const refused = await Promise.all([bo, stranger, null].map((who) => call(who, `GET /matches/${id}/report`)));
    expect(refused.map(({ status }) => status)).toEqual([403, 404, 401]);
    expect((await call(bo, 'GET /hosted-matches')).rows).toEqual([]);
    expect((await call(teacher, 'GET /hosted-matches')).rows).toMatchObject([{ id, players: 2, private: true }]);

    const { report } = await call(teacher, `GET /matches/${id}/report`);
    expect(report.words).toMatchObject([{ word: 'perro', asked: 2, solved: 1, misses: 7 }]);
    expect(report.words[0].wrong.slice(0, 2)).toEqual([
      { text: 'a', count: 2 },
      { text: 'perra', count: 1, slip: 'letter' },
    ]);
    const { text } = await call(teacher, `GET /matches/${id}/report?format=csv`);
    expect(text).toBe(`name,points,solved,asked,perro\r\n"'=Cy,1",0,0,1,0\r\nBo,100,1,1,1\r\n`);
    expect((await call(teacher, `GET /matches/${id}/report?format=csv&lang=de`)).text).toMatch(
      /^name;points;.*\nBo;100;/s,
    );
  });

  test('follows a guest who signs in, and then stays with that account', async () => {
    const { store, call, teacher, stranger, id } = await lesson({ private: true });
    const [lee, kim] = ['Lee', 'Kim'].map((name) => ({ name, password: 'a long password' }));
    must(await call(stranger, 'POST /account/claim', lee));
    must(await call({ token: newToken() }, 'POST /account/claim', kim));
    const session = await call(teacher, 'POST /account/sign-in', lee);
    must(await call(session, 'POST /account/sign-in', kim));
    expect((await call(session, 'GET /hosted-matches')).rows).toMatchObject([{ id }]);
    expect((await call(session, `GET /matches/${id}/report`)).status).toBe(200);
    expect((await call(teacher, `GET /matches/${id}/report`)).code).toBe('not-host');
    await expectConsistent(store.players);
  });

  test('goes with its match, which only the host can delete', async () => {
    const { store, call, teacher, bo, id } = await lesson({});
    expect((await call(bo, `DELETE /matches/${id}`)).status).toBe(403);
    must(await call(teacher, `DELETE /matches/${id}`));
    for (const end of ['', '/rounds/1', '/report']) {
      expect((await call(teacher, `GET /matches/${id}${end}`)).status).toBe(404);
    }
    expect((await call(teacher, 'GET /hosted-matches')).rows).toEqual([]);
    expect((await call(null, `GET /players/${bo.state.you!.id}`)).profile).toMatchObject({
      recent: [],
      overall: { rounds: 1 },
    });
    expect((await contentsOf(store.players)).documents[`match:${id}`]).toBeUndefined();
    expect(await store.players.getBlob(`round:${id}:1`)).toBeFalsy();
    await expectConsistent(store.players);
  });
});

describe('hosted matches', () => {
  const backend = useBackend('sqlite');

  test('all follow a sign-in, however many pages they fill', async () => {
    const { store, players, play } = await freshPlayers(backend);
    const token = newToken();
    const hostId = must(await players.identify(token)).id;
    for (let count = 0; count < 27; count++) await play([[guest('Bo'), 'w']], { hostId, private: true });
    await players.handOver(token, 'lee');
    expect(must(await players.hosted.list(hostId)).rows).toEqual([]);
    const { next } = must(await players.hosted.list('lee'));
    expect(must(await players.hosted.list('lee', next!)).rows).toHaveLength(2);
    await expectConsistent(store.players);
  });

  test('come latest first, page by page, stay deleted when reported again, and expire', async () => {
    const { clock, store, players, play } = await freshPlayers(backend);
    const reports = [];
    for (let count = 0; count < 27; count++) {
      await clock.jump(1000);
      reports.unshift(await play([[guest('Bo'), 'w']], { hostId: 'lee', private: true }));
    }
    const deleted = reports.shift()!;
    must(await players.hosted.remove('lee', deleted.matchId));
    await players.record(deleted);
    const first = must(await players.hosted.list('lee'));
    const second = must(await players.hosted.list('lee', first.next!));
    expect([...first.rows, ...second.rows].map(({ id }) => id)).toEqual(reports.map(({ matchId }) => matchId));
    expect(second.next).toBeNull();

    await clock.jump(181 * DAY);
    await players.tidy();
    expect(await contentsOf(store.players)).toEqual({ documents: {}, entries: [], counters: {} });
  });
});

describe('a report of Spanish words', () => {
  async function reportOn(game: string, settings: object, moves: object[]) {
    const server = await startServer();
    const { call } = challengesOn(server);
    const ann = await server.host('Ann');
    const bo = await server.join(ann.code, 'Bo');
    must(await call(ann, `PUT /rooms/${ann.code}/words`, { entries: [{ word: 'año', clue: 'year' }] }));
    must(await ann.send({ type: 'setOptions', options: { language: 'es' } }));
    must(await ann.send({ type: 'choose', game, settings: { source: 'list', rounds: 1, ...settings } }));
    await server.start(ann, bo);
    const { id, round, view } = ann.state.room!.match!;
    const mover = view.turn?.seat === 1 ? bo : ann;
    for (const move of moves) must(await mover.send({ type: 'move', round, move }));
    await ann.send({ type: 'endRound', round });
    await eventually('the match to be recorded', async () => (await call(ann, `GET /matches/${id}`)).ok);
    const get = (end: string) => call(ann, `GET /matches/${id}/${end}`);
    return {
      ...(await get('report')),
      round: (await get('rounds/1')).text,
      csv: (await get('report?format=csv')).text,
    };
  }

  test.each([
    ['hangman', {}, { type: 'guess', text: 'ano' }],
    ['scramble', { recall: true }, { guess: 'ano' }],
  ])('in %s shows a wrong answer as it was typed, which the review masks', async (game, settings, move) => {
    const { report, round } = await reportOn(game, settings, [move]);
    expect(report.words[0].wrong).toEqual([{ text: 'ano', count: 1, slip: 'accent' }]);
    expect(round).not.toMatch(/"ano"|"a","n","o"/);
  });

  test('at one gallows has one result for all', async () => {
    const { report, csv } = await reportOn('hangman', { mode: 'turns' }, [{ type: 'guess', text: 'año' }]);
    expect(report.words).toMatchObject([{ asked: 1, solved: 1 }]);
    expect(report.pupils).toMatchObject([
      { shared: true, solved: 1 },
      { asked: 0, marks: [null] },
      { asked: 0, marks: [null] },
    ]);
    expect(csv).toMatch(/\nEveryone together,0,1,1,1\r\nAnn,\d+,0,0,\r\nBo,\d+,0,0,\r\n$/);
  });
});
