import { expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { DAY_MS, ENTRIES, groupsOn, WORDS } from '../support/groups.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';

async function desk() {
  const server = await startServer();
  const api = groupsOn(server);
  /** Sits to the end, and gets the clue `miss` wrong once. Gives the steps at which each clue was asked. */
  async function sit(who, source: object, miss?: string) {
    const asked: Record<string, string[]> = {};
    let state = await api.ask(who, 'POST /study', source);
    while (state.question) {
      const { clue, step, number } = state.question;
      const isMiss = clue === miss && !asked[clue];
      asked[clue] = [...(asked[clue] ?? []), step];
      if (step !== 'choose') expect(JSON.stringify(state.question)).not.toContain(WORDS[clue]);
      state = await api.ask(who, `POST /study/${state.deck}`, { number, answer: isMiss ? 'no' : WORDS[clue] });
      expect(state.verdict).toMatchObject({ right: !isMiss, word: WORDS[clue] });
    }
    return { asked, ...state };
  }
  return { ...api, sit, clock: server.clock };
}

test('a shared list is asked from easy to hard, and a missed word comes back before the others', async () => {
  const { ask, call, sit, clock } = await desk();
  const [teacher, reader] = [someone(), someone()];
  const listId = (await ask(teacher, 'POST /lists', { entries: ENTRIES })).list.id;
  const { share } = await ask(teacher, `PUT /lists/${listId}/share`);
  expect(await call(reader, 'POST /study', { listId })).toMatchObject({ code: 'unknown-list' });

  const steps = ['choose', 'unscramble', 'recall'];
  const first = await sit(reader, { share }, 'dog');
  expect(first).toMatchObject({ asked: { cat: steps, horse: steps, dog: ['choose', ...steps] }, learnt: 2, words: 3 });
  expect(first.dueAt).toBe(clock.now() + DAY_MS);
  expect((await sit(reader, { share })).asked).toEqual({});
  await clock.jump(DAY_MS);
  const second = await sit(reader, { share });
  expect([second.asked, second.learnt]).toEqual([{ dog: ['unscramble', 'recall'] }, 3]);
  await clock.jump(5 * DAY_MS);
  const third = await sit(reader, { share });
  expect(third.asked).toEqual({ cat: ['recall'], horse: ['recall'], dog: ['recall'] });
  expect(third.dueAt).toBeGreaterThan(clock.now() + 3 * DAY_MS);
  expect(Object.keys((await sit(reader, { share, early: true })).asked)).toHaveLength(3);
});

test('an answer that is sent twice counts once, and a sitting goes on where it was left', async () => {
  const { ask } = await desk();
  const reader = someone();
  const listId = (await ask(reader, 'POST /lists', { entries: [{ word: 'necessary' }] })).list.id;
  const { deck, question } = await ask(reader, 'POST /study', { listId });
  expect(new Set(question.choices).size).toBe(4);
  const answer = () => ask(reader, `POST /study/${deck}`, { number: question.number, answer: 'necessary' });
  expect([await answer(), await answer()]).toMatchObject([
    { left: 2, verdict: { right: true } },
    { left: 2, verdict: null },
  ]);
  const again = (await ask(reader, 'POST /study', { listId })).question;
  expect(again.letters.toSorted()).toEqual([...'necessary'].sort());
  const next = await ask(reader, `POST /study/${deck}`, { number: again.number, answer: 'necessary' });
  expect(next.question).toMatchObject({ step: 'recall', shown: 'necessary' });
});

test('a pupil studies the class’s words once homework has shown them, and their misses come back', async () => {
  const { call, sit, clock, makeClass, doHomework } = await desk();
  const group = await makeClass(['Mia']);
  const source = { groupId: group.id };
  const mia = await group.signIn('Mia');
  const first = await group.setHomework();
  expect(await sit(mia, source)).toMatchObject({ words: 0 });
  expect(await call(someone(), 'POST /study', source)).toMatchObject({ code: 'pupils-only' });
  await doHomework(first, mia);
  await group.row('Mia');
  expect(await sit(mia, source)).toMatchObject({ words: 3, learnt: 3 });
  expect((await group.row('Mia')).learnt).toBe(3);

  await clock.jump(1000);
  await doHomework(await group.setHomework(), mia, { cat: 'gata' });
  await group.row('Mia', (grades) => grades[1]?.solved);
  expect((await sit(mia, source)).asked).toEqual({ cat: ['recall'] });
  expect((await sit(mia, source)).asked).toEqual({});
});

test('a room that is made private with its list keeps its match off every public page', async () => {
  const server = await startServer();
  const { ask, call } = groupsOn(server);
  const reader = someone();
  const { code } = await ask(reader, 'POST /rooms', { entries: ENTRIES, private: true });
  const player = await server.join(code, 'Mia', 'player', reader);
  must(await player.send({ type: 'choose', game: 'scramble', settings: { rounds: 1 } }));
  await server.start(player);
  const { id, round } = player.state.room!.match!;
  must(await player.send({ type: 'endRound', round }));
  await eventually('the match', async () => (await call(reader, `GET /matches/${id}`)).ok);
  for (const path of [`matches/${id}`, `players/${player.state.you!.id}`])
    expect(await call(null, `GET /${path}`)).toMatchObject({ status: 404 });
});

test('a translation that is spelled like its word is still shown', async () => {
  const { ask } = await desk();
  const reader = someone();
  const entries = [{ word: 'taxi', clue: 'el taxi' }];
  const listId = (await ask(reader, 'POST /lists', { entries })).list.id;
  expect((await ask(reader, 'POST /study', { listId })).question).toMatchObject({ clue: 'el taxi' });
});

test('an answer that the teacher has accepted is right in the class’s study, until it is taken back', async () => {
  const { ask, clock, makeClass, doHomework } = await desk();
  const group = await makeClass(['Mia']);
  const [id, mia] = [await group.setHomework(), await group.signIn('Mia')];
  await doHomework(id, mia, { dog: 'can' });
  await group.row('Mia');
  for (const accepted of [true, false]) {
    await ask(group.teacher, `POST /challenges/${id}/accepted`, { word: 'perro', clue: 'dog', text: 'can', accepted });
    await clock.jump(2 * DAY_MS);
    let state = await ask(mia, 'POST /study', { groupId: group.id, early: true });
    const answer = (text: string) =>
      ask(mia, `POST /study/${state.deck}`, { number: state.question.number, answer: text });
    while (state.question.clue !== 'dog' || state.question.step !== 'recall')
      state = await answer(WORDS[state.question.clue]);
    expect((await answer('can')).verdict.right).toBe(accepted);
  }
});

test('a word stays learnt when its clue gains an alternative', async () => {
  const { ask, sit } = await desk();
  const reader = someone();
  const listId = (await ask(reader, 'POST /lists', { entries: ENTRIES })).list.id;
  await sit(reader, { listId });
  const entries = ENTRIES.map(({ word, clue }) => ({ word, clue: `${clue} / beast` }));
  await ask(reader, `PUT /lists/${listId}`, { entries });
  expect(await ask(reader, 'POST /study', { listId })).toMatchObject({ learnt: 3 });
});
