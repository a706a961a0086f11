import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { expect, test } from 'vitest';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { must, startServer } from '../support/server.ts';

async function school(entries: object[]) {
  const server = await startServer({ clock: new FakeClock() });
  const { call, begin } = challengesOn(server);
  const teacher = someone();
  const listId = must(await call(teacher, 'POST /lists', { entries })).list.id;
  const ask = async (route: string, body?: object) => must(await call(teacher, route, body));
  const saved = async () => (await ask(`GET /lists/${listId}`)).list.entries;
  return { server, call, begin, teacher, listId, ask, saved };
}

const ENTRIES = [
  { word: 'das Sofa', clue: 'settee', note: 'pl. Sofas' },
  { word: 'der Wagen', clue: 'car' },
];

test('an answer accepted in homework marks every try again, and counts for whoever comes later', async () => {
  const { call, begin, teacher, listId, ask, saved } = await school(ENTRIES);
  const homework = { kind: 'homework', game: 'scramble', listId, retries: 1, settings: { recall: true } };
  const { id } = await ask('POST /challenges', homework);
  async function play(pupil, answers: Record<string, string[]>) {
    const replies = [];
    for (const last of [false, true]) {
      for (const guess of answers[pupil.match().view.clue]!) replies.push((await pupil.move({ guess })).reply.correct);
      if (pupil.match().phase === 'playing') must(await pupil.send({ type: 'endRound', round: pupil.match().round }));
      if (!last) await pupil.nextRound();
    }
    return { replies, page: await pupil.finish() };
  }
  const ann = someone();
  await play(await begin(id, 'Ann', ann), { settee: ['die couch', 'Bett'], car: ['Wagen', 'der Wagen'] });
  await play(await begin(id, 'Ann', ann), { settee: [], car: ['der Wagen'] });
  const underWay = await begin(id, 'Bo');
  const before = await ask(`GET /challenges/${id}/report`);
  expect(before.report.pupils[0]).toMatchObject({ name: 'Ann', solved: 1, misses: 0 });

  const answer = { word: 'das Sofa', clue: 'settee', text: 'die Couch' };
  expect(await call(ann, `POST /challenges/${id}/accepted`, answer)).toMatchObject({ code: 'not-owner' });
  for (const _twice of [1, 2]) expect(await ask(`POST /challenges/${id}/accepted`, answer)).toMatchObject({ listId });
  expect(await saved()).toEqual([{ ...ENTRIES[0], word: 'das Sofa / die Couch' }, ENTRIES[1]]);

  const later = { settee: ['Die Couch'], car: ['der Wagen'] };
  expect((await play(underWay, later)).page.you.result.solved).toBe(2);
  expect((await play(await begin(id, 'Cy'), later)).replies).toEqual([true, true]);
  const { report, progress } = await ask(`GET /challenges/${id}/report`);
  // The first try is now the best, though the second has more points.
  expect(progress.pupils[0].tries).toMatchObject([{ solved: 2 }, { solved: 1 }]);
  expect(report.words).toMatchObject([
    { word: 'der Wagen', wrong: [{ text: 'Wagen', slip: 'noArticle' }] },
    { word: 'das Sofa', solved: 3, misses: 0, wrong: [], accepted: ['die Couch'] },
  ]);
  expect((await call(teacher, `GET /challenges/${id}/report?format=csv`)).text).toMatch(/^Ann,\d+,2,2,1,1\r$/m);
  const { result } = (await call(ann, `GET /challenges/${id}`)).you;
  expect(result).toMatchObject({ solved: 2, points: progress.pupils[0].tries[0].points });
  expect((await call(ann, `GET /matches/${result.matchId}/own-report`)).report.pupils).toMatchObject([{ solved: 2 }]);

  await ask(`POST /challenges/${id}/accepted`, { ...answer, accepted: false });
  expect(await saved()).toEqual(ENTRIES);
  expect((await call(ann, `GET /challenges/${id}`)).you.result.solved).toBe(1);
});

test('an answer accepted in a lesson is learnt by the side that was asked, and no pupil can read it', async () => {
  const entries = [{ word: 'perro', clue: 'dog (m)' }];
  const { server, call, teacher, listId, ask, saved } = await school(entries);
  const { code } = await ask('POST /rooms', { entries, listId, reversed: true });
  const host = await server.join(code, 'Teacher', 'player', teacher);
  const ann = someone();
  const pupil = await server.join(code, 'Ann', 'player', ann);
  must(await host.send({ type: 'choose', game: 'scramble', settings: { source: 'list', recall: true, rounds: 1 } }));
  must(await host.send({ type: 'start' }));
  await server.clock.jump(COUNTDOWN_MS);
  await pupil.until(({ room }) => room?.match?.phase === 'playing');
  const { id, round } = pupil.state.room!.match!;
  must(await pupil.send({ type: 'move', round, move: { guess: 'hound' } }));
  must(await host.send({ type: 'endRound', round }));
  await expect.poll(async () => (await call(teacher, `GET /matches/${id}/report`)).ok).toBe(true);

  const route = `POST /matches/${id}/accepted`;
  const answer = { word: 'dog', clue: 'perro', text: 'hound' };
  expect(await call(ann, route, answer)).toMatchObject({ code: 'not-host' });
  for (const odd of [{ word: 'cat' }, { text: 'h' }]) {
    expect(await call(teacher, route, { ...answer, ...odd })).toMatchObject({ code: 'cannot-accept' });
  }
  await ask(route, answer);
  expect((await ask(`GET /matches/${id}/report`)).report.pupils).toMatchObject([
    { name: 'Ann', solved: 1 },
    { solved: 0 },
  ]);
  expect(await saved()).toEqual([{ word: 'perro', clue: 'dog (m) / hound' }]);
  expect((await call(ann, `GET /matches/${id}`)).text).not.toMatch(new RegExp(`hound|${listId}`));
});

test('before homework is set, its teacher is told which entries sit out, and both meanings of a word are dealt', async () => {
  const sentence = 'Ich gehe morgen mit meinem Hund spazieren';
  const banks = ['bench', 'for money'].map((clue) => ({ word: 'die Bank', clue }));
  const { listId, ask } = await school([...banks, { word: sentence, clue: 'a walk' }]);
  const homework = { kind: 'homework', game: 'scramble', listId };
  expect(await ask('POST /challenges/fit', homework)).toMatchObject({
    total: 3,
    suitable: 2,
    unfit: [{ text: sentence, why: { code: 'word-too-long' } }],
  });
  const { id } = await ask('POST /challenges', homework);
  expect((await ask(`GET /challenges/${id}`)).deals.map(({ clue }) => clue).sort()).toEqual(['bench', 'for money']);
});

test('without a clue, homework takes the list’s other entry with the same letters, as a lesson does', async () => {
  const words = ['zarqo', 'qorza'];
  const { begin, listId, ask } = await school(words.map((word) => ({ word })));
  const { id } = await ask('POST /challenges', { kind: 'homework', game: 'scramble', listId });
  const pupil = await begin(id, 'Ann');
  expect((await pupil.move({ guess: words[0] })).reply.correct).toBe(true);
  await pupil.nextRound();
  expect((await pupil.move({ guess: words[0] })).reply.correct).toBe(true);
});
