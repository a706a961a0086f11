// What becomes of a pupil's homework when its terms, its classes or the pupil's row change.

import { termCsv } from '@parlor/server/groups/term';
import { expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { DAY_MS, ENTRIES, groupsOn, WORDS } from '../support/groups.ts';
import { PASSWORD } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';

const MINUTE_MS = 60_000;

async function school() {
  const clock = new FakeClock();
  const store = await openTestStore({ clock, serving: true });
  const server = await startServer({ clock, store });
  const api = groupsOn(server);
  /** Solves the first word, and closes the page. */
  async function leaveHalfway(id: string, who) {
    const pupil = await api.begin(id, '', who);
    await pupil.move({ guess: WORDS[pupil.match().view.clue] });
    await pupil.nextRound();
    pupil.close();
    return pupil.code;
  }
  const isRoom = async (code: string) => typeof (await store.rooms.load(code)) !== 'string';
  /** Resolves once the server's own tidying has taken what was deleted out of the rooms. */
  const tidied = (key: string) =>
    eventually('the tidying', async () => {
      await clock.jump(5 * MINUTE_MS);
      const [text] = await store.players.read('removal', [key]);
      return !JSON.parse(text!).inRooms;
    });
  return { ...api, server, clock, leaveHalfway, isRoom, tidied };
}

test('a due date that is put off after it has passed lets a pupil go on', async () => {
  const { server, clock, ask, call, makeClass, leaveHalfway } = await school();
  const group = await makeClass(['Mia']);
  const [id, mia] = [await group.setHomework({ deadline: clock.now() + 2 * DAY_MS }), await group.signIn('Mia')];
  const code = await leaveHalfway(id, mia);
  await clock.jump(20 * DAY_MS);
  expect(await server.client(mia).join({ code, as: 'player' })).toMatchObject({ code: 'challenge-closed' });
  await ask(group.teacher, `PATCH /challenges/${id}`, { deadline: clock.now() + DAY_MS });
  expect(await call(mia, `POST /challenges/${id}/attempt`)).toMatchObject({ code });
  expect((await server.join(code, '', 'player', mia)).state.room!.match).toMatchObject({ phase: 'playing', number: 2 });
});

test('a try that was late counts once the due date is put off', async () => {
  const { clock, ask, begin, makeClass, doHomework } = await school();
  const group = await makeClass(['Mia']);
  const id = await group.setHomework({ deadline: clock.now() + 10 * MINUTE_MS, retries: 1 });
  const mia = await group.signIn('Mia');
  await doHomework(id, mia, { dog: 'pero', cat: 'gata' });
  const retry = await begin(id, '', mia);
  await clock.jump(30 * MINUTE_MS);
  for (const isLast of [false, false, true]) {
    await retry.move({ guess: WORDS[retry.match().view.clue] });
    await (isLast ? retry.recorded() : retry.nextRound());
  }
  await group.row('Mia', ([grade]) => grade.solved === 1);
  await ask(group.teacher, `PATCH /challenges/${id}`, { deadline: clock.now() + DAY_MS });
  await group.row('Mia', ([grade]) => grade.solved === 3);
});

test('homework that is under way goes on after its row is merged into another', async () => {
  const { server, ask, makeClass, leaveHalfway, tidied } = await school();
  const group = await makeClass(['mia', 'Mia Braun']);
  const [id, spare, mia] = [await group.setHomework(), await group.signIn('mia'), await group.signIn('Mia Braun')];
  const code = await leaveHalfway(id, spare);
  await group.row('mia', ([grade]) => grade?.begun);
  await ask(group.teacher, `POST /groups/${group.id}/members/${spare.id}/merge`, { into: mia.id });
  await tidied(spare.id);
  expect(await ask(mia, `POST /challenges/${id}/attempt`)).toMatchObject({ code });
  const { match } = (await server.join(code, '', 'player', mia)).state.room!;
  expect(match).toMatchObject({ phase: 'playing', number: 2 });
});

test('taking one class out of homework closes its pupils’ rooms, and no others', async () => {
  const { clock, ask, makeClass, leaveHalfway, isRoom } = await school();
  const one = await makeClass(['Mia']);
  const two = await makeClass(['Cy'], one.teacher);
  const id = await one.setHomework({ groupIds: [one.id, two.id] });
  const [mias, cys] = [await leaveHalfway(id, await one.signIn('Mia')), await leaveHalfway(id, await two.signIn('Cy'))];
  await one.row('Mia', ([grade]) => grade?.begun);
  await ask(one.teacher, `DELETE /groups/${one.id}/results/${id}`);
  await eventually('her room to close', async () => {
    await clock.jump(5 * MINUTE_MS);
    return !(await isRoom(mias));
  });
  expect(await isRoom(cys)).toBe(true);
});

test('an accepted answer stays right in the row of a pupil who deletes their account', async () => {
  const { ask, doHomework } = await school();
  const [teacher, ann] = [someone(), await ask(someone(), 'POST /account/claim', { name: 'Ann', password: PASSWORD })];
  const homework = { kind: 'homework', game: 'scramble', entries: ENTRIES, settings: { recall: true } };
  const { id } = await ask(teacher, 'POST /challenges', homework);
  await doHomework(id, ann, { dog: 'can' });
  await ask(teacher, `POST /challenges/${id}/accepted`, { word: 'perro', clue: 'dog', text: 'can' });
  await ask(ann, 'POST /account/delete', { password: PASSWORD });
  const { report } = await ask(teacher, `GET /challenges/${id}/report`);
  expect(report.pupils).toMatchObject([{ name: 'Former player', solved: 3 }]);
});

test('a column of the term’s file is out of as many words as were asked, repeats included', () => {
  const assignments = [{ kind: 'lesson', title: 'Pets', at: 0, asked: 5 }];
  const pupils = [{ name: 'Mia', learnt: 0, grades: [{ points: 0, solved: 7, asked: 8 }] }];
  expect(termCsv({ assignments, pupils } as any, ',')).toMatch(/of 8\)"\r\nMia,7,8,0,7/);
});
