// What a class keeps, and who may see it, when its teachers or its pupils' rows change.

import { expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { groupsOn, WORDS } from '../support/groups.ts';
import { ownServer } from '../support/own-server.ts';
import { PASSWORD } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must } from '../support/server.ts';

async function school(names = ['Mia Braun', 'Ben']) {
  const server = await ownServer();
  const { ask, makeClass, begin } = groupsOn(server);
  const group = await makeClass(names);
  const invite = async (by) => (await ask(by, `POST /groups/${group.id}/invitation`)).secret;
  const openRoom = async (by = group.teacher) => (await ask(by, `POST /groups/${group.id}/room`, {})).code;

  async function addTeacher(who = someone()) {
    await ask(who, `POST /groups/${group.id}/owners`, { secret: await invite(group.teacher), name: 'Mr Oak' });
    return { token: who.token, id: (await ask(who, `GET /groups/${group.id}`)).you.id };
  }

  /** Leaves one word in play, at which each pupil has made this guess, or the right one for null. */
  async function beginLesson(teacher, guesses: Record<string, string | null>) {
    const entries = [{ word: WORDS.dog, clue: 'dog' }];
    const listId = (await ask(teacher, 'POST /lists', { name: 'Dog', entries })).list.id;
    const { code } = await ask(teacher, `POST /groups/${group.id}/room`, { listId });
    const host = await server.join(code, 'Teacher', 'player', teacher);
    const pupils: any[] = [];
    for (const name of Object.keys(guesses))
      pupils.push(await server.join(code, '', 'player', await group.signIn(name)));
    must(await host.send({ type: 'setPlaying', playing: false }));
    must(await host.send({ type: 'choose', game: 'scramble', settings: { recall: true, rounds: 1 } }));
    await server.start(host, ...pupils);
    for (const [at, guess] of Object.values(guesses).entries())
      must(await pupils[at].move({ guess: guess ?? WORDS.dog }));
    const { id, round } = host.state.room!.match!;
    return { id, code, host, pupils, end: async (by = host) => must(await by.send({ type: 'endRound', round })) };
  }

  const accept = (by, id: string, text: string) =>
    ask(by, `POST /matches/${id}/accepted`, { word: WORDS.dog, clue: 'dog', text });
  return { ...server, ask, begin, group, invite, openRoom, addTeacher, beginLesson, accept };
}

test('a pupil’s new name reaches their lessons, and nothing that they played outside the class', async () => {
  const { call, ask, begin, playMatch, group, beginLesson } = await school(['Mia Braun', 'mia', 'Ben']);
  const [mia, spare] = [await group.signIn('Mia Braun'), await group.signIn('mia')];
  const daily = (await ask(mia, 'GET /daily/boggle')).id;
  await (await begin(daily, 'Dragon', mia)).finish();
  const [open, closed] = [
    await playMatch('Dragon', { who: mia }),
    await playMatch('mia', { who: spare, isPrivate: true }),
  ];
  const lesson = await beginLesson(group.teacher, { 'Mia Braun': 'gato', Ben: 'gato' });
  await lesson.end();
  await group.row('Mia Braun');

  await ask(group.teacher, `POST /groups/${group.id}/members/${spare.id}/merge`, { into: mia.id });
  await ask(group.teacher, `PATCH /groups/${group.id}/members/${mia.id}`, { name: 'Mia Brown' });
  expect((await call(group.teacher, `GET /matches/${lesson.id}`)).text).toContain('Mia Brown');
  for (const route of [`challenges/${daily}`, `matches/${open}`, `players/${mia.id}`]) {
    const { text } = await call(someone(), `GET /${route}`);
    expect([text.includes('Dragon'), text.includes('Mia')], route).toEqual([true, false]);
  }
  expect((await ask(mia, `GET /matches/${closed}`)).match.seats[0].name).toBe('mia');
});

test('of two rows that sat in one lesson the better mark stays, also when the lesson is marked again', async () => {
  const { ask, group, beginLesson, accept } = await school(['Mia Braun', 'mia', 'Ben']);
  const lesson = await beginLesson(group.teacher, { 'Mia Braun': 'gato', mia: null, Ben: 'can' });
  await lesson.end();
  await group.row('Ben');
  const [spare, into] = [group.card('mia').id, group.card('Mia Braun').id];
  await ask(group.teacher, `POST /groups/${group.id}/members/${spare}/merge`, { into });
  await accept(group.teacher, lesson.id, 'can');
  expect((await group.term()).pupils).toMatchObject([{ grades: [{ solved: 1 }] }, { grades: [{ solved: 1 }] }]);
});

test('a teacher who is removed keeps no invitation, no lesson and no room, and a new one gets in', async () => {
  const { call, ask, client, join, group, invite, openRoom, addTeacher, beginLesson } = await school();
  const idle = await openRoom();
  const oak = await addTeacher();
  const watching = await join(idle, 'Mr Oak', 'watcher', oak);
  const over = await beginLesson(oak, { 'Mia Braun': null, Ben: 'gato' });
  await over.end();
  await group.row('Ben');
  const running = await beginLesson(oak, { 'Mia Braun': null, Ben: 'gato' });
  const heir = await join(running.code, 'Ms Ash', 'player', group.teacher);
  const secret = await invite(oak);

  await ask(group.teacher, `DELETE /groups/${group.id}/members/${oak.id}`);
  for (const each of [watching, over.host, running.host]) await each.until(({ reason }) => reason?.code === 'removed');
  await running.end(heir);
  await group.row('Ben', (grades) => grades.length === 2);
  expect(await call(oak, `POST /groups/${group.id}/owners`, { secret })).toMatchObject({ code: 'bad-link' });
  expect((await ask(oak, 'GET /hosted-matches')).rows).toEqual([]);
  for (const { id, code } of [over, running]) {
    expect(await client(oak).join({ code, as: 'player', name: 'Oak' })).toMatchObject({ ok: false });
    for (const end of ['', '/rounds/1', '/report']) {
      expect(await call(oak, `GET /matches/${id}${end}`)).toMatchObject({ status: 404 });
      await ask(group.teacher, `GET /matches/${id}${end}`);
    }
  }
  await addTeacher(oak);
  await join(running.code, 'Mr Oak', 'player', oak);
});

test('a class’s eleventh room closes its first', async () => {
  const { join, group, openRoom } = await school();
  const [first, second] = [await openRoom(), await openRoom()];
  const teacher = await join(first, 'Teacher', 'player', group.teacher);
  for (let more = 0; more < 9; more++) await openRoom();
  await teacher.until(({ reason }) => reason?.code === 'room-expired');
  await join(second, 'Teacher', 'player', group.teacher);
});

test('an answer that was accepted stays right when the lesson’s teacher deletes their account', async () => {
  const { ask, register, group, addTeacher, beginLesson, accept } = await school();
  const oak = await addTeacher(await register('Oak'));
  const lesson = await beginLesson(oak, { 'Mia Braun': 'can', Ben: 'chucho' });
  await lesson.end();
  await group.row('Ben');
  await accept(oak, lesson.id, 'can');
  await ask(oak, 'POST /account/delete', { password: PASSWORD });
  await accept(group.teacher, lesson.id, 'chucho');
  const { report } = await ask(group.teacher, `GET /matches/${lesson.id}/report`);
  expect(report.pupils).toMatchObject([{ solved: 1 }, { solved: 1 }]);
  await eventually('the term', async () => (await group.term()).pupils.every(({ grades }) => grades[0].solved === 1));
});

test('suspending a pupil puts their name in no profile, total or export', async () => {
  const { call, ask, administrator, group } = await school();
  const [root, mia] = [await administrator(), await group.signIn('Mia Braun')];
  const seen = async () => [
    (await call(null, `GET /players/${mia.id}`)).status,
    (await ask(root, 'GET /totals')).totals.players,
    (await call(root, 'GET /admin/export')).text,
  ];
  const before = await seen();
  expect(before).toEqual([404, 1, expect.stringContaining('Root')]);
  await ask(root, `PUT /admin/players/${mia.id}/suspension`, { name: 'Mia Braun' });
  expect(await seen()).toEqual(before);
  expect((await ask(root, 'GET /admin/players?q=braun')).rows).toMatchObject([{ name: 'Mia Braun', suspended: true }]);
  await ask(root, `DELETE /admin/players/${mia.id}/suspension`, {});
  expect(await seen()).toEqual(before);
  expect((await ask(root, 'GET /admin/players?q=')).rows).toMatchObject([{ name: 'Root' }]);
  await ask(mia, 'GET /groups');
});
