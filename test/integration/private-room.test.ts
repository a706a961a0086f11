// What a private room really sends, over sockets and HTTP.

import { expect, test } from 'vitest';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';

test('a pupil’s miss reaches their teacher and nobody else', async () => {
  const server = await startServer();
  const teacher = await server.host('Teacher');
  const { code } = teacher;
  const [ada, ben, cy] = [
    await server.join(code, 'Ada'),
    await server.join(code, 'Ben'),
    await server.join(code, 'Cy'),
  ];
  const [watcher, tv] = [await server.join(code, 'Wes', 'watcher'), await server.join(code, '', 'tv')];
  const everyone = [teacher, ada, ben, cy, watcher, tv];
  must(await teacher.send({ type: 'setOptions', options: { private: true } }));
  must(await teacher.send({ type: 'setPlaying', playing: false }));
  must(await teacher.send({ type: 'choose', game: 'hangman', settings: { rounds: 1 } }));
  await server.start(teacher, ada, ben, cy);

  const miss = 'q'.repeat(ben.state.room.match.view.shape.length);
  must(await ben.move({ type: 'guess', text: miss }));
  await teacher.until(({ room }) => room.match.view.progress[1].left < room.match.view.progress[1].allowed);
  expect(everyone.map(({ state }) => state.room.match.view.progress.length)).toEqual([3, 1, 1, 1, 0, 0]);
  const stranger = await server.socket().emitWithAck('join', { code, as: 'watcher' });
  expect(stranger).toMatchObject({ code: 'awaiting-approval' });

  must(await teacher.send({ type: 'endRound', round: teacher.state.room.match.round }));
  await Promise.all(everyone.map((each) => each.until(({ room }) => room.match.finished)));
  const told = [true, false, true, false, false, false];
  expect(everyone.map(({ state }) => JSON.stringify(state).includes(miss))).toEqual(told);

  const get = async ({ token }, path = '') => {
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(new URL(`api/matches/${teacher.state.room.match.id}${path}`, server.url), { headers })).json();
  };
  await eventually('it is recorded', async () => (await get(teacher)).ok);
  for (const each of everyone) {
    const { seats, result } = each.state.room.match;
    expect((await get(each)).match.seats).toEqual(seats);
    expect((await get(each, '/rounds/1')).result).toEqual(result);
  }
});
