import { join } from 'node:path';
import { backUp, restore } from '@parlor/server/backup/backup';
import { finishedMatch } from '@parlor/server/deliveries/finished-match';
import { erase } from '@parlor/server/documents/deletion';
import { tidy } from '@parlor/server/documents/tidy';
import { createContext, STORED } from '@parlor/server/features';
import { saveResult } from '@parlor/server/groups/results';
import { describe, expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { DAY_MS, groupsOn, WORDS } from '../support/groups.ts';
import { contentsOf, expectConsistent } from '../support/players.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const NO_ROOMS = { forget: async () => [] };

async function school(open = openTestStore) {
  const clock = new FakeClock();
  const store = await open({ clock, serving: true, syncWrites: false });
  const server = await startServer({ clock, store });
  const context = createContext(store, [], { matchDays: 90, guestDays: 90 });
  /** Every document and blob, as one text. */
  async function everything() {
    const texts: string[] = [];
    for (const kind of Object.keys(STORED).filter((each) => !['removal', 'identityChanges'].includes(each))) {
      for await (const rows of store.players.scan(kind)) texts.push(...rows.flat());
    }
    for await (const { key, text } of store.players.blobs()) texts.push(key, text);
    return texts.join('\n');
  }
  return { server, store, clock, context, everything, ...groupsOn(server) };
}

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test('a term outlasts MATCH_DAYS, and goes whole after a year of idleness', async () => {
    const { clock, context, everything, call, ask, begin, makeClass, doHomework } = await school(backend.open);
    const group = await makeClass(['Mia Braun', 'Ben', 'Cy']);
    const id = await group.setHomework({ retries: 1 });
    const mia = await group.signIn('Mia Braun');
    const { matchId } = (await doHomework(id, mia, { dog: 'pero', cat: 'gata' })).you.result;
    const forWebhook = await finishedMatch(context.ledger, matchId, false);
    expect(forWebhook).toMatchObject({ challenge: { id, kind: 'homework' }, players: [{ name: 'Mia Braun' }] });
    await doHomework(id, await group.signIn('Mia Braun'), { dog: 'pero' });
    await begin(id, 'Typed', await group.signIn('Ben'));
    await group.row('Ben', ([grade]) => grade?.begun);
    await group.row('Mia Braun', ([grade]) => grade?.solved === 2);

    expect((await ask(mia, 'GET /groups')).groups).toMatchObject([{ name: '7b', homework: [{ id, state: 'done' }] }]);
    const { progress } = await ask(group.teacher, `GET /challenges/${id}/report`);
    expect(progress).toMatchObject({
      pupils: [{ name: 'Mia Braun' }],
      unfinished: [{ name: 'Ben' }],
      notBegun: [{ name: 'Cy' }],
    });
    // A word that a retry has mended is still one that she missed.
    expect((await group.term()).hardest.map(({ word }) => word).sort()).toEqual(['gato', 'perro']);
    for (const who of [mia, someone()]) {
      expect(await call(who, `GET /groups/${group.id}/report?format=csv`)).toMatchObject({ status: 403 });
    }

    await clock.jump(300 * DAY_MS);
    await tidy(context, NO_ROOMS);
    const lines = (await call(group.teacher, `GET /groups/${group.id}/report?format=csv`)).text.trim().split('\r\n');
    expect(lines[0]).toMatch(/^name,solved,asked,learnt,"Week 1 \(homework, 20..-..-.., of 3\)"$/);
    expect(lines.slice(2)).toEqual(['Cy,0,0,0,', 'Mia Braun,2,3,0,2']);
    expect((await ask(group.teacher, `GET /challenges/${id}/report`)).report.pupils).toContainEqual(
      expect.objectContaining({ name: 'Mia Braun', solved: 2 }),
    );

    await clock.jump(364 * DAY_MS);
    await tidy(context, NO_ROOMS);
    expect(await everything()).toContain('Mia Braun');
    await clock.jump(2 * DAY_MS);
    for (const _run of [1, 2]) await tidy(context, NO_ROOMS);
    expect(await everything()).not.toMatch(new RegExp(`Mia|${mia.id}|${group.id}|${id}`));
  });

  test('a backup brings back a class with its term, its sessions and what was studied', async () => {
    const { store, clock, ask, makeClass, doHomework } = await school(backend.open);
    const group = await makeClass(['Mia']);
    const [id, mia] = [await group.setHomework(), await group.signIn('Mia')];
    await doHomework(id, mia, { dog: 'pero' });
    await group.row('Mia');
    await ask(mia, 'POST /study', { groupId: group.id });
    const [file, next] = [join(tempDir(), 'backup.gz'), await backend.open({ clock, serving: true })];
    await backUp(store, file);
    await restore(next, file, { replace: false });
    expect(await contentsOf(next.players)).toEqual(await contentsOf(store.players));
    await expectConsistent(next.players);
    const page = await groupsOn(await startServer({ clock, store: next })).ask(mia, `GET /challenges/${id}`);
    expect(page.you).toMatchObject({ pupil: 'Mia', result: { solved: 2 } });
  });

  test('removing a pupil erases what was theirs, and deleting a class leaves the other its homework', async () => {
    const { everything, call, ask, makeClass, doHomework } = await school(backend.open);
    const one = await makeClass(['Mia Braun', 'Benno']);
    const two = await makeClass(['Cyril'], one.teacher);
    const id = await one.setHomework({ groupIds: [one.id, two.id] });
    const [mia, ben, cy] = [await one.signIn('Mia Braun'), await one.signIn('Benno'), await two.signIn('Cyril')];
    await doHomework(id, mia, { dog: 'miasguess' });
    for (const pupil of [ben, cy]) await doHomework(id, pupil);
    await two.row('Cyril');
    await ask(mia, 'POST /study', { groupId: one.id });
    expect(await everything()).toContain('miasguess');

    await ask(one.teacher, `DELETE /groups/${one.id}/members/${mia.id}`);
    expect(await everything()).not.toMatch(new RegExp(`Mia Braun|miasguess|${mia.id}`));
    expect(await call(mia, 'GET /groups')).toMatchObject({ code: 'signed-out' });
    await ask(one.teacher, `DELETE /groups/${one.id}`);
    expect(await everything()).not.toMatch(new RegExp(`Benno|${ben.id}|${one.id}`));
    expect((await ask(one.teacher, `GET /challenges/${id}/report`)).progress.pupils).toMatchObject([{ name: 'Cyril' }]);
    await ask(one.teacher, `DELETE /challenges/${id}`);
    expect((await two.term()).assignments).toEqual([]);
    expect(await everything()).not.toContain(id);
  });
});

describe('across nodes', () => {
  const backend = useBackend('redis');

  test('a lesson admits only its pupils, under their own names, and a new code puts a pupil out', async () => {
    const [place, clock] = [backend.place(), new FakeClock()];
    const [near, far] = [await startServer({ ...place, clock }), await startServer({ ...place, clock })];
    const { ask, call, makeClass } = groupsOn(near);
    const group = await makeClass(['Mia Braun', 'Dick']);
    const [mia, dick] = [await group.signIn('Mia Braun'), await group.signIn('Dick')];
    const outsider = await (await makeClass(['Zoe'], group.teacher)).signIn('Zoe');
    const { code } = await ask(group.teacher, `POST /groups/${group.id}/room`, { listId: group.listId });

    const early = await far.join(code, 'Boss', 'player', mia);
    expect(early.state.room).toMatchObject({ hostId: null, members: [{ name: 'Mia Braun' }] });
    const host = await near.join(code, 'Teacher', 'player', group.teacher);
    for (const who of [someone(), outsider]) {
      for (const as of ['player', 'watcher'] as const)
        expect(await far.client(who).join({ code, as, name: 'Mia' })).toMatchObject({ code: 'pupils-only' });
    }
    expect((await groupsOn(far).ask(dick, `GET /groups/${group.id}`)).room).toBe(code);
    expect(await host.send({ type: 'setOptions', options: { private: false } })).toMatchObject({ code: 'group-room' });
    expect(await host.send({ type: 'handOver', member: mia.id })).toMatchObject({ code: 'group-room' });
    const late = await near.join(code, '', 'player', dick);
    must(await host.send({ type: 'setPlaying', playing: false }));
    must(await host.send({ type: 'choose', game: 'scramble', settings: { recall: true, rounds: 1 } }));
    await near.start(host, early, late);
    const { round, view, id } = early.state.room!.match as any;
    must(await early.send({ type: 'move', round, move: { guess: WORDS[view.clue] } }));
    must(await late.send({ type: 'move', round, move: { guess: 'bestia' } }));
    must(await host.send({ type: 'endRound', round }));
    expect((await group.row('Mia Braun')).grades).toMatchObject([{ solved: 1, asked: 1 }]);
    expect((await group.term()).assignments).toMatchObject([{ id, kind: 'lesson', title: 'Animals' }]);
    expect(await call(someone(), `GET /matches/${id}`)).toMatchObject({ status: 404 });

    // A co-teacher reads the lesson, and what they accept reaches the term.
    const colleague = someone();
    const { secret } = await ask(group.teacher, `POST /groups/${group.id}/invitation`);
    await ask(colleague, `POST /groups/${group.id}/owners`, { secret, name: 'Mr Oak' });
    expect(await call(someone(), `POST /groups/${group.id}/owners`, { secret })).toMatchObject({ code: 'bad-link' });
    expect((await group.row('Dick')).grades).toMatchObject([{ solved: 0, asked: 1 }]);
    await ask(colleague, `POST /matches/${id}/accepted`, { word: WORDS[view.clue], clue: view.clue, text: 'bestia' });
    expect((await group.row('Dick')).grades).toMatchObject([{ solved: 1 }]);
    expect(await ask(dick, 'POST /study', { groupId: group.id })).toMatchObject({ words: 3 });

    await ask(colleague, `POST /groups/${group.id}/members/${mia.id}/code`);
    await clock.jump(2000);
    await early.until(({ reason }) => reason?.code === 'signed-out');
    expect(await call(null, `POST /groups/${group.id}/sign-in`, group.card('Mia Braun'))).toMatchObject({
      status: 401,
    });
    must(await host.leave());
    await late.until(({ room }) => room?.hostId === null);
  });
});

test('a stranger reads no names, a pupil no classmate, and a first name with the code is enough', async () => {
  const { call, ask, makeClass } = await school();
  const group = await makeClass(['Zoë Braun', 'Ben', 'ben']);
  const id = await group.setHomework();
  const { code } = group.card('Zoë Braun');
  const zoe = await ask(someone(), `POST /groups/${group.id}/sign-in`, {
    name: ' zoe',
    code: `${code.toLowerCase()} `,
  });
  expect(zoe).toMatchObject({ id: group.card('Zoë Braun').id, name: 'Zoë Braun' });
  expect(group.card('ben 2')).toBeDefined();

  const routes = ['', '/cards', '/report', '/table', `/members/${group.card('Ben').id}/report`].map(
    (end) => `/groups/${group.id}${end}`,
  );
  for (const route of [...routes, `/challenges/${id}`, `/challenges/${id}/report`]) {
    expect((await call(someone(), `GET ${route}`)).text).not.toMatch(/"Ben|Braun/);
    expect((await call(zoe, `GET ${route}`)).text).not.toMatch(/"Ben/);
  }
  expect(await call(someone(), `POST /challenges/${id}/attempt`)).toMatchObject({ code: 'pupils-only' });
  expect(await call(someone(), `POST /groups/${group.id}/join`, { name: 'Eve' })).toMatchObject({
    code: 'wrong-group',
  });
  expect(await call(zoe, `PATCH /groups/${group.id}/members/${zoe.id}`, { name: 'Queen' })).toMatchObject({
    status: 403,
  });
  expect(await call(zoe, 'POST /challenges', { game: 'scramble', groupIds: [group.id] })).toMatchObject({
    status: 403,
  });
  await ask(zoe, `POST /groups/${group.id}/sign-out`);
  expect(await call(zoe, 'GET /groups')).toMatchObject({ code: 'signed-out' });
});

test('guessing is slowed, and the pupil whose name was tried still gets in from the same address', async () => {
  const { call, makeClass } = await school();
  const group = await makeClass(['Mia']);
  const guess = async (who, code: string) =>
    (await call(who, `POST /groups/${group.id}/sign-in`, { name: 'Mia', code })).status;
  const [prankster, statuses] = [someone(), [] as number[]];
  for (let n = 0; n < 7; n++) statuses.push(await guess(prankster, `${n}AAAAA`));
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect(await guess(prankster, group.card('Mia').code)).toBe(429);
  // A new browser for each guess.
  for (let n = 0; n < 5; n++) await guess(someone(), `AAAAA${n}`);
  expect(await guess(someone(), 'AAAAA5')).toBe(429);
  expect(await guess(someone(), group.card('Mia').code)).toBe(200);
});

test('a pupil’s work stays with the class whoever signs in at their device, and a teacher’s classes follow them', async () => {
  const { call, ask, makeClass, doHomework } = await school();
  const group = await makeClass(['Mia']);
  const id = await group.setHomework();
  const mia = await group.signIn('Mia');
  await doHomework(id, mia);
  const credentials = { name: 'Oak', password: 'a long enough password' };
  expect(await call(mia, 'POST /account/claim', credentials)).toMatchObject({ code: 'is-pupil' });
  await ask(someone(), 'POST /account/claim', credentials);
  expect((await ask(await ask(mia, 'POST /account/sign-in', credentials), 'GET /groups')).groups).toEqual([]);

  const account = await ask(group.teacher, 'POST /account/sign-in', credentials);
  expect((await ask(account, `GET /challenges/${id}/report`)).progress.pupils).toMatchObject([{ id: mia.id }]);
  expect(await call(group.teacher, `GET /groups/${group.id}/report`)).toMatchObject({ status: 403 });
  expect(await call(account, `DELETE /groups/${group.id}/members/${account.id}`)).toMatchObject({ code: 'last-owner' });
  expect((await call(mia, 'GET /account/data')).text).toContain('Week 1');
  await ask(account, 'POST /account/delete', credentials);
  expect(await call(mia, 'GET /groups')).toMatchObject({ code: 'signed-out' });
});

test('an administrator’s erasure of a pupil takes them out of the class', async () => {
  const { context, everything, makeClass, doHomework } = await school();
  const group = await makeClass(['Mia Braun', 'Ben']);
  const mia = await group.signIn('Mia Braun');
  await doHomework(await group.setHomework(), mia);
  await group.row('Mia Braun');
  await context.ledger.transact((each) => each.put('removal', mia.id, { at: 0, account: false, erased: false }));
  await erase(context, mia.id);
  expect(await everything()).not.toMatch(new RegExp(`Mia Braun|${mia.id}`));
  expect((await group.term()).pupils).toMatchObject([{ name: 'Ben' }]);
});

test('merging keeps the better result of each homework, and a new name reaches the reports', async () => {
  const { call, ask, makeClass, doHomework } = await school();
  const group = await makeClass(['mia', 'Mia Braun']);
  const [first, second] = [await group.setHomework(), await group.setHomework({ title: 'Week 2' })];
  const [spare, mia] = [await group.signIn('mia'), await group.signIn('Mia Braun')];
  await doHomework(first, spare);
  await doHomework(first, mia, { dog: 'pero' });
  await doHomework(second, spare, { dog: 'pero', cat: 'gata' });
  await doHomework(second, mia, { dog: 'pero' });
  await group.row('Mia Braun', (grades) => grades.every((grade) => grade?.solved));
  await ask(group.teacher, `POST /groups/${group.id}/members/${spare.id}/merge`, { into: mia.id });
  await ask(group.teacher, `PATCH /groups/${group.id}/members/${mia.id}`, { name: 'Mia Brown' });

  const { pupils, assignments } = await group.term();
  expect(pupils).toMatchObject([{ id: mia.id, name: 'Mia Brown' }]);
  for (const [id, solved] of [
    [first, 3],
    [second, 2],
  ]) {
    expect(pupils[0].grades[assignments.findIndex((each) => each.id === id)]).toMatchObject({ solved });
    expect((await ask(group.teacher, `GET /challenges/${id}/report`)).report.pupils).toMatchObject([
      { name: 'Mia Brown', solved },
    ]);
  }
  expect(await call(spare, 'GET /groups')).toMatchObject({ code: 'signed-out' });
});

test('a co-teacher of one class sees only its pupils in homework that is set for two', async () => {
  const { call, ask, makeClass, doHomework } = await school();
  const one = await makeClass(['Mia']);
  const two = await makeClass(['Cyril'], one.teacher);
  const id = await one.setHomework({ groupIds: [one.id, two.id] });
  const colleague = someone();
  await ask(colleague, `POST /groups/${one.id}/owners`, await ask(one.teacher, `POST /groups/${one.id}/invitation`));
  const { matchId } = (await doHomework(id, await two.signIn('Cyril'))).you.result;
  for (const route of [`challenges/${id}`, `challenges/${id}/report`, `matches/${matchId}`])
    expect((await call(colleague, `GET /${route}`)).text).not.toContain('Cyril');
  expect((await call(one.teacher, `GET /matches/${matchId}`)).text).toContain('Cyril');
  expect(await call(colleague, `PATCH /challenges/${id}`, { retries: 3 })).toMatchObject({ code: 'not-owner' });
  await ask(colleague, `DELETE /challenges/${id}`);
  expect([(await one.term()).assignments.length, (await two.term()).assignments.length]).toEqual([0, 1]);
});

test('a later due date keeps a try that is under way, and more retries give another', async () => {
  const { server, clock, call, ask, begin, makeClass, doHomework } = await school();
  const group = await makeClass(['Mia', 'Ben']);
  const id = await group.setHomework({ deadline: clock.now() + 2 * DAY_MS });
  const [mia, ben] = [await group.signIn('Mia'), await group.signIn('Ben')];
  await doHomework(id, ben, { dog: 'pero' });
  const away = await begin(id, '', mia);
  await group.row('Mia', ([grade]) => grade?.begun);
  away.close();
  expect(await call(group.teacher, `PATCH /challenges/${id}`, { deadline: 5 })).toMatchObject({ code: 'bad-deadline' });
  const deadline = clock.now() + 9 * DAY_MS;
  await ask(group.teacher, `PATCH /challenges/${id}`, { deadline, retries: 1 });

  await clock.jump(5 * DAY_MS);
  expect((await ask(mia, `GET /groups/${group.id}`)).homework).toMatchObject([{ closesAt: deadline, state: 'begun' }]);
  expect(await ask(mia, `POST /challenges/${id}/attempt`)).toMatchObject({ code: away.code });
  expect((await server.join(away.code, '', 'player', mia)).state.room!.match!.phase).toBe('playing');
  await doHomework(id, ben);
  await group.row('Ben', ([grade]) => grade.solved === 3);
});

test.each(['hangman', 'scramble'])('%s homework asks a whole list of up to 200 words', async (game) => {
  const { call, ask, begin, makeClass } = await school();
  const group = await makeClass(['Mia']);
  const words = Array.from(
    { length: 210 },
    (_, n) => `pa${[...String(n).padStart(3, '0')].map((digit) => 'bcdfghjklm'[+digit]).join('')}`,
  );
  const homework = { game, words, groupIds: [group.id] };
  const { id } = await ask(group.teacher, 'POST /challenges', homework);
  expect((await begin(id, '', await group.signIn('Mia'))).match()).toMatchObject({ rounds: 200, until: null });
  expect((await group.term()).assignments).toMatchObject([{ asked: 200 }]);
  const tooMany = await call(group.teacher, 'POST /challenges', { ...homework, settings: { rounds: 201 } });
  expect(tooMany.message).toBe('Homework has at most 200 words.');
});

test('each limit has a refusal that names it', async () => {
  const { clock, context, call, ask, makeClass } = await school();
  const names = Array.from({ length: 200 }, (_, n) => `Pupil ${n}`);
  const group = await makeClass(names);
  const add = (more: string[]) => call(group.teacher, `POST /groups/${group.id}/members`, { names: more });
  expect(await add(['pupil 7'])).toMatchObject({ added: [], known: ['pupil 7'] });
  expect(await add(['One more'])).toMatchObject({ status: 409, message: 'A group has at most 200 members.' });

  const lesson = {
    kind: 'lesson',
    title: '',
    games: ['nim'],
    language: 'en',
    at: clock.now(),
    words: [],
    asked: 0,
    scores: {},
  };
  for (let n = 1; n < 500; n++)
    await saveResult(
      context,
      { group: group.id, id: `m${n}` },
      () => ({ ...lesson, group: group.id, id: `m${n}` }) as any,
    );
  await group.setHomework();
  for (const [route, body] of [
    ['/challenges', { game: 'nim', groupIds: [group.id] }],
    [`/groups/${group.id}/room`, {}],
  ] as const)
    expect((await call(group.teacher, `POST ${route}`, body)).message).toContain('500 lessons and homeworks');

  for (let n = 1; n < 100; n++) await ask(group.teacher, 'POST /groups', { kind: 'circle', name: `Circle ${n}` });
  expect(await call(group.teacher, 'POST /groups', { kind: 'class', name: '8a' })).toMatchObject({
    code: 'groups-full',
  });
});
