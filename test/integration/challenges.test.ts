import { join } from 'node:path';
import { backUp, restore } from '@parlor/server/backup/backup';
import { dayOf, endOfDay, joinStreaks, streakOn } from '@parlor/server/challenges/days';
import { OVERTIME_MS } from '@parlor/server/challenges/tries';
import { DESERTED_MS } from '@parlor/server/room/deadlines';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { totalFor } from '../../games/boggle/rules.ts';
import { winningTakes } from '../../games/nim/server/theory.ts';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { contentsOf, DAY, expectConsistent } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const ENTRIES = [
  { word: 'perro', clue: 'dog' },
  { word: 'caballo', clue: 'horse' },
];

async function parlor(open = openTestStore, place = {}, clock = new FakeClock()) {
  const store = await open({ clock, ...place });
  const server = await startServer({ clock, store });
  return { store, server, clock, ...challengesOn(server) };
}

/** Ann and Bo play Boggle, and both find the longest word. */
async function playedMatch({ server, call }: Awaited<ReturnType<typeof parlor>>) {
  const ann = await server.host('Ann');
  const bo = await server.join(ann.code, 'Bo');
  await server.start(ann, bo);
  const { id, round, view } = ann.state.room!.match!;
  const words = wordsOnBoard(ann).sort((a, b) => b.length - a.length);
  await server.clock.jump(5000);
  for (const word of words.slice(0, 3)) must(await ann.send({ type: 'move', round, move: { word } }));
  must(await bo.send({ type: 'move', round, move: { word: words[0] } }));
  must(await ann.send({ type: 'endRound', round }));
  await eventually('the match to be recorded', async () => (await call(null, `GET /matches/${id}`)).ok);
  return { ann, bo, id, words, board: (view as { board: string }).board };
}

describe('a challenge from a match', () => {
  test('deals the same board, and compares the lists as if each had played alone', async () => {
    const at = await parlor();
    const { ann, id: matchId, words, board } = await playedMatch(at);
    const { id } = must(await at.call(ann, 'POST /challenges', { matchId }));
    expect((await at.call(ann, 'POST /challenges', { matchId })).id).toBe(id);
    expect((await at.call(ann, `POST /challenges/${id}/attempt`)).code).toBe('already-played');
    expect((await at.call(someone(), 'POST /challenges', { matchId })).code).toBe('not-in-match');

    const cy = await at.begin(id, 'Cy');
    expect(cy.match().view.board).toBe(board);
    const [rival] = (await at.call(cy, `GET /challenges/${id}`)).rivals;
    const points = totalFor(words.slice(0, 3));
    expect(rival).toMatchObject({ name: 'Ann', points, runs: [{ words: [] }] });
    expect(rival.runs[0].steps.at(-1)).toEqual({ at: 5000, points });

    await cy.move({ word: words[0] });
    must(await cy.send({ type: 'endRound', round: cy.match().round }));
    const page = await cy.recorded();
    expect(page.standings.map((row: any) => [row.name, row.place])).toEqual([
      ['Ann', 1],
      ['Cy', 2],
      ['Bo', 2],
    ]);
    expect(page.rivals[0].runs[0].words.map((it: any) => it.word.toLowerCase())).toEqual(words.slice(0, 3));
    expect(page.deals).toEqual([{ board }]);
    const { rows } = await at.call(ann, 'GET /challenges');
    expect(rows).toMatchObject([{ id, yourPoints: points, answers: 1, latest: [{ name: 'Cy' }] }]);
    expect((await at.call(null, `GET /players/${cy.state.you!.id}`)).status).toBe(404);
    await expectConsistent(at.store.players);
  });

  test('is secret on every route until the reader has finished or it has closed', async () => {
    const at = await parlor();
    const { ann, bo, id: matchId, words, board } = await playedMatch(at);
    const { id } = must(await at.call(ann, 'POST /challenges', { matchId, deadline: at.clock.now() + DAY }));
    const cy = await at.begin(id, 'Cy');
    await cy.move({ word: words[0] });
    await cy.finish();
    const pages = [matchId, cy.match().id].flatMap((each) => [`/matches/${each}`, `/matches/${each}/rounds/1`]);
    const paths = [`/challenges/${id}`, ...pages, ...[ann, bo].map(({ state }) => `/players/${state.you!.id}`)];
    const secret = new RegExp(`${board}|"${words[0]}"`, 'i');
    const telling = async (who: { token: string } | null) => {
      const answers = await Promise.all(paths.map((path) => at.call(who, `GET ${path}`)));
      return paths.filter((_, index) => secret.test(answers[index].text));
    };

    const dee = await at.begin(id, 'Dee');
    for (const who of [null, someone(), dee]) expect(await telling(who)).toEqual([]);
    expect((await at.call(null, `GET /matches/${matchId}`)).match.secret.challenge).toBe(id);
    // The match's room goes on showing its last round, so nothing may lead there.
    for (const path of [...paths, '/open-rooms']) {
      expect((await at.call(dee, `GET ${path}`)).text).not.toContain(ann.code);
    }
    expect(JSON.stringify(dee.state)).not.toContain(ann.code);
    for (const who of [ann, bo, cy]) expect(await telling(who)).toEqual(paths);
    await at.clock.jump(DAY + OVERTIME_MS);
    expect(await telling(null)).toEqual(paths);
    expect((await at.call(someone(), `POST /challenges/${id}/attempt`)).status).toBe(410);
  });

  test.each([
    ['hangman', { mode: 'turns', rounds: 2 }],
    ['hangman', { rounds: 2 }],
    ['scramble', { rounds: null }],
  ])('of %s %o asks for its words again, with their clues', async (game, settings) => {
    const at = await parlor();
    const ann = await at.server.host('Ann');
    must(await at.call(ann, `PUT /rooms/${ann.code}/words`, { entries: ENTRIES }));
    must(await ann.send({ type: 'choose', game, settings: { source: 'list', ...settings } }));
    await at.server.start(ann);
    const { id: matchId, round, view } = ann.state.room!.match! as any;
    const word = (view.shape ?? view.letters).length === 5 ? 'perro' : 'caballo';
    const move = { type: 'guess', text: word, guess: word };
    must(await ann.send({ type: 'move', round, move }));
    must(await ann.send({ type: 'endMatch', round }));
    const { id } = await eventually('a challenge', async () =>
      must(await at.call(ann, 'POST /challenges', { matchId })),
    );

    const cy = await at.begin(id, 'Cy');
    const shown = ({ shape, letters, clue }: any) => ({ shape, letters, clue });
    expect(shown(cy.match().view)).toEqual({ ...shown(view), clue: expect.stringMatching(/dog|horse/) });
    expect(JSON.stringify([cy.state, await at.call(cy, `GET /rooms/${cy.code}/words`)])).not.toContain(word);
    await cy.move(move);
    const { standings, challenge } = await cy.recorded();
    expect(challenge.rounds).toBe(1);
    expect(cy.match().result.review.clue).toBe(view.clue);
    expect(standings.map((row: any) => row.place)).toEqual([1, 1]);
    expect(standings[0].points).toBe(cy.match().seats[0].points);
    expect(standings[0].points).toBeGreaterThan(0);
  });

  test('a public match is offered to strangers as a recorded round, once', async () => {
    const at = await parlor();
    const ask = (who: { token: string }) => at.call(who, 'POST /recorded-rounds', { game: 'boggle' });
    expect((await ask(someone())).code).toBe('no-recorded-round');
    const { ann, board, id: matchId } = await playedMatch(at);
    expect((await ask(ann)).code).toBe('no-recorded-round');
    const who = someone();
    const cy = await at.begin(must(await ask(who)).id, 'Cy', who);
    expect(cy.match().view.board).toBe(board);
    expect((await ask(who)).code).toBe('no-recorded-round');
    expect((await at.call(null, `GET /matches/${matchId}/rounds/1`)).ok).toBe(true);
  });
});

describe('an attempt', () => {
  test('lets nobody else in, cannot be paused or dealt afresh, and counts when its player walks out', async () => {
    const at = await parlor();
    const { id } = must(await at.call(someone(), 'POST /challenges', { game: 'boggle' }));
    const cy = await at.begin(id, 'Cy');
    for (const as of ['player', 'watcher', 'tv'] as const) {
      expect(await at.server.client().join({ code: cy.code, as, name: 'Eve' })).toMatchObject({
        code: 'attempt-private',
      });
    }
    const { round } = cy.match();
    for (const action of [
      { type: 'pause' },
      { type: 'abandonRound', round },
      { type: 'addTime', round, seconds: 30 },
      { type: 'addBot', level: 'easy' },
      { type: 'setOptions', options: { filter: false } },
    ] as const) {
      expect(await cy.send(action)).toMatchObject({ code: 'attempt-fixed' });
    }
    const [word] = wordsOnBoard(cy);
    await cy.move({ word });
    await cy.leave();
    expect((await cy.recorded()).you.result.points).toBe(totalFor([word!]));

    expect((await at.call(cy, `POST /challenges/${id}/attempt`)).code).toBe(cy.code);
    const back = await at.server.join(cy.code, 'Cy', 'player', { token: cy.token });
    expect(back.state.room!.match!.finished).toBe(true);
    for (const type of ['start', 'lobby'] as const) expect((await back.send({ type })).ok).toBe(false);
  });

  test('survives a restart, and one that is deserted without a clock is spent', async () => {
    const at = await parlor();
    const { id } = must(await at.call(someone(), 'POST /challenges', { game: 'hangman' }));
    const cy = await at.begin(id, 'Cy');
    await cy.move({ type: 'guess', text: 'e' });
    cy.close();
    await at.server.close();
    const server = await startServer({ clock: at.clock, store: at.store });
    const { call } = challengesOn(server);
    expect((await call(cy, `POST /challenges/${id}/attempt`)).code).toBe(cy.code);
    const back = await server.join(cy.code, 'Cy', 'player', { token: cy.token });
    expect((back.state.you!.own as any).board.guesses).toHaveLength(1);
    back.close();
    await eventually('the attempt to end', async () => {
      await at.clock.jump(DESERTED_MS / 2);
      return (await call(cy, `GET /challenges/${id}`)).you.result;
    });
    await at.clock.jump(2 * DAY);
    expect((await call(cy, `POST /challenges/${id}/attempt`)).code).toBe('already-played');
  });

  test('whose room expired unopened gets another', async () => {
    const at = await parlor();
    const who = someone();
    const { id } = must(await at.call(who, 'POST /challenges', { game: 'scramble' }));
    must(await at.call(who, `POST /challenges/${id}/attempt`));
    await at.clock.jump(DAY);
    expect((await (await at.begin(id, 'Cy', who)).finish()).finished).toBe(1);
  });
});

test.each([
  [{}, 'bad-request'],
  [{ game: 'chess' }, 'no-challenges'],
  [{ game: 'boggle', words: ['apple'] }, 'no-challenges'],
  [{ game: 'boggle', settings: { size: 9 } }, 'bad-settings'],
  [{ game: 'boggle', deadline: 1 }, 'bad-deadline'],
  [{ game: 'boggle', deadline: 'Friday' }, 'bad-request'],
  [{ game: 'boggle', retries: 1 }, 'bad-request'],
  [{ game: 'hangman', listId: 'none' }, 'unknown-list'],
  [{ game: 'scramble', words: ['aaa'] }, 'no-words'],
  [{ game: 'nim', settings: { rows: [0] } }, 'impossible-setup'],
  [{ matchId: 'none' }, 'unknown-match'],
])('%o is refused', async (body, code) => {
  expect((await (await parlor()).call(someone(), 'POST /challenges', body)).code).toBe(code);
});

test('homework is private, allows its retries, and feeds the report', async () => {
  const at = await parlor();
  const teacher = someone();
  const terms = { kind: 'homework', retries: 1, deadline: new Date(at.clock.now() + DAY).toISOString() };
  const { id } = must(await at.call(teacher, 'POST /challenges', { game: 'hangman', entries: ENTRIES, ...terms }));
  const first = await at.begin(id, 'Bo');
  await first.move({ type: 'guess', text: 'z' });
  expect((await first.finish()).you.triesLeft).toBe(1);
  const again = await at.begin(id, 'Bo', { token: first.token });
  expect(again.code).not.toBe(first.code);
  for (const number of [1, 2]) {
    await again.move({ type: 'guess', text: again.match().view.shape.length === 5 ? 'perro' : 'caballo' });
    if (number === 1) await again.nextRound();
  }
  expect((await again.finish()).you.triesLeft).toBe(0);
  expect((await at.call(again, `POST /challenges/${id}/attempt`)).code).toBe(again.code);

  const cy = await at.begin(id, 'Cy');
  const report = (who: { token: string }, query = '') => at.call(who, `GET /challenges/${id}/report${query}`);
  await eventually('Cy to be listed', async () => (await report(teacher)).progress.unfinished.length === 1);
  const { report: best, progress } = await report(teacher);
  expect(progress).toMatchObject({ underWay: 1, pupils: [{ name: 'Bo', tries: [{ points: 0 }, { late: false }] }] });
  expect(best.pupils).toMatchObject([
    { name: 'Bo', asked: 2, solved: 2 },
    { name: 'Cy', unfinished: true },
  ]);
  expect((await report(teacher, '/first')).report.words).toMatchObject([{ solved: 0, wrong: [{ text: 'z' }] }]);
  expect((await report(teacher, '?format=csv')).text).toContain('Bo,');
  expect((await report(again)).status).toBe(403);

  await cy.finish();
  await at.clock.jump(2 * DAY);
  for (const who of [cy, null]) {
    expect((await at.call(who, `GET /challenges/${id}?rival=${progress.pupils[0].id}`)).text).not.toContain('"Bo"');
    expect((await at.call(who, `GET /matches/${again.match().id}`)).status).toBe(404);
  }
  expect((await at.call(teacher, `GET /matches/${again.match().id}/rounds/1`)).ok).toBe(true);

  expect((await at.call(cy, `DELETE /challenges/${id}`)).status).toBe(403);
  must(await at.call(teacher, `DELETE /challenges/${id}`));
  expect(Object.keys((await contentsOf(at.store.players)).documents)).toEqual([`removal:${id}`]);
});

test('homework follows a guest who signs in', async () => {
  const { call } = await parlor();
  const [guest, credentials] = [someone(), { name: 'Ms Lee', password: 'correct horse battery' }];
  const account = must(await call(someone(), 'POST /account/claim', credentials));
  const { id } = must(await call(guest, 'POST /challenges', { game: 'scramble', kind: 'homework', entries: ENTRIES }));
  must(await call(guest, 'POST /account/sign-in', credentials));
  expect((await call(account, `GET /challenges/${id}/report`)).ok).toBe(true);
});

describe('the daily', () => {
  test('names nobody where every room is private', async () => {
    const { call, begin } = challengesOn(await startServer({ privateRooms: true }));
    const { id } = must(await call(null, 'GET /daily/hangman'));
    await (await begin(id, 'Cyril')).finish();
    const page = await (await begin(id, 'Dee')).finish();
    expect(page).toMatchObject({ finished: 2, you: { result: { place: 1 } } });
    expect(page.text).not.toContain('Cyril');
  });

  test('keeps a streak, and an earlier day can be played for no place', async () => {
    const at = await parlor();
    const who = someone();
    const today = async () => must(await at.call(null, 'GET /daily/boggle?language=en')).id;
    async function play(id: string) {
      const attempt = await at.begin(id, 'Cy', who);
      await attempt.move({ word: wordsOnBoard(attempt)[0] });
      return attempt.finish();
    }
    expect((await play(await today())).you.streak).toEqual({ days: 1, best: 1 });
    await at.clock.jump(DAY);
    expect((await play(await today())).you.streak).toEqual({ days: 2, best: 2 });
    await at.clock.jump(DAY);
    const missed = await today();
    expect((await at.call(null, `GET /challenges/boggle-en-${dayOf(at.clock.now() + DAY)}`)).status).toBe(404);
    await at.clock.jump(DAY);
    expect(await play(missed)).toMatchObject({ finished: 0, you: { streak: { days: 0 }, result: { place: null } } });
    expect((await play(await today())).you.streak).toEqual({ days: 1, best: 2 });
    const { rows } = await at.call(who, 'GET /daily/boggle/archive');
    expect(rows.map((row: any) => row.finished)).toEqual([1, 0, 1, 1]);
  });

  test('of Nim can be won against a bot that makes no slip', async () => {
    const at = await parlor();
    const { id } = must(await at.call(null, 'GET /daily/nim?language=de'));
    expect((await at.call(null, 'GET /daily/nim')).id).toBe(id);
    const cy = await at.begin(id, 'Cy');
    expect(cy.match().seats[1].bot).toBe('hard');
    while (!cy.match().finished) {
      const [table] = cy.match().view.tables;
      await cy.move(winningTakes(table.rows, cy.match().settings)[0]!);
      await at.clock.jump(2000);
      await cy.until(() => cy.match().finished || cy.match().view.tables[0].turn === table.turn + 2);
    }
    expect((await cy.recorded()).you.result).toMatchObject({
      points: 1,
      runs: [{ share: expect.stringMatching(/^(🟩)+$/) }],
    });
  });

  test('follows the time zone, through a change of the clocks', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    onTestFinished(() => void vi.unstubAllEnvs());
    const start = Date.parse('2030-04-07T00:00:00+13:00');
    expect([dayOf(start - 1), dayOf(start)]).toEqual(['2030-04-06', '2030-04-07']);
    expect(endOfDay(start) - start).toBe(25 * 3_600_000);
    const streak = joinStreaks({ day: '2029-12-31', days: 3, best: 3 }, { day: '2030-01-01', days: 1, best: 1 });
    expect([streakOn(streak, '2030-01-02').days, streakOn(streak, '2030-01-03').days]).toEqual([4, 0]);
  });
});

describe.each(STORE_KINDS)('%s', (kind) => {
  const backend = useBackend(kind);

  test('nodes that are asked at once agree on the daily, and on a player’s room', async () => {
    const place = backend.place();
    const one = await parlor(backend.open, place);
    const other = kind === 'redis' ? await parlor(backend.open, place, one.clock) : one;
    const each = (ask: (node: typeof one) => Promise<any>) => Promise.all([one, other, one, other].map(ask));
    const ids = new Set((await each((node) => node.call(null, 'GET /daily/boggle'))).map(({ id }) => id));
    expect(ids.size).toBe(1);
    const [id] = ids;
    const who = someone();
    const rooms = await each(async (node) => must(await node.call(who, `POST /challenges/${id}/attempt`)));
    expect(new Set(rooms.map(({ code }) => code)).size).toBe(1);
    const [cy, dee] = [await other.begin(id, 'Cy', who), await one.begin(id, 'Dee')];
    expect(cy.match().view.board).toBe(dee.match().view.board);
    await Promise.all([cy.finish(), dee.finish()]);
    expect((await one.call(null, `GET /challenges/${id}`)).spread).toEqual([[0, 2]]);
  });

  test('a backup holds it all, a deleted account leaves no trace, and the rest expires', async () => {
    const at = await parlor(backend.open);
    const { id } = must(await at.call(null, 'GET /daily/boggle'));
    const [cy, dee] = [await at.begin(id, 'Cyril'), await at.begin(id, 'Dee')];
    await cy.move({ word: wordsOnBoard(cy)[0] });
    await Promise.all([cy.finish(), dee.finish()]);
    const password = 'correct horse battery';
    const account = must(await at.call(cy, 'POST /account/claim', { name: 'Cyril', password }));
    const owned = must(await at.call(account, 'POST /challenges', { game: 'nim' }));
    const { standings, deals } = await at.call(dee, `GET /challenges/${id}`);
    expect(standings.map((row: any) => row.registered)).toEqual([true, false]);

    const file = join(tempDir(), 'backup');
    await backUp(at.store, file);
    const copy = await parlor(backend.open, {}, at.clock);
    await restore(copy.store, file, { replace: false });
    expect(await copy.call(cy, `GET /challenges/${id}`)).toMatchObject({
      standings,
      deals,
      you: { streak: { days: 1 } },
    });
    await restore(copy.store, file, { replace: true });
    expect(await contentsOf(copy.store.players)).toEqual(await contentsOf(at.store.players));

    must(await at.call(account, 'POST /account/delete', { password }));
    expect(await at.call(dee, `GET /challenges/${id}`)).toMatchObject({ finished: 1, you: { result: { place: 1 } } });
    expect((await at.call(null, `GET /challenges/${owned.id}`)).status).toBe(404);
    expect(JSON.stringify(await contentsOf(at.store.players))).not.toContain('Cyril');
    await expectConsistent(at.store.players);

    await at.clock.jump(200 * DAY);
    await eventually('all to expire', async () => (await contentsOf(at.store.players)).entries.length === 0);
  });
});
