// A server with an administrator, and matches that end at once.

import { challengesOn, someone } from './challenges.ts';
import { PASSWORD } from './players.ts';
import { eventually } from './redis.ts';
import { must, startServer } from './server.ts';

export async function ownServer(options: Parameters<typeof startServer>[0] = {}) {
  const server = await startServer(options);
  const { call, begin } = challengesOn(server);

  async function register(name: string, invitation?: string) {
    return must(await call(someone(), 'POST /account/claim', { name, password: PASSWORD, invitation })) as any;
  }

  const administrator = async () => register('Root', (await server.firstAdminLink())!.split('=')[1]);

  /** Two sticks of Nim against a bot. Resolves with its id once it has a page. */
  async function playMatch(name = 'Ann', { who = someone(), isPrivate = false } = {}) {
    const host = await server.host(name, { token: who.token });
    if (isPrivate) must(await host.send({ type: 'setOptions', options: { private: true } }));
    must(await host.send({ type: 'choose', game: 'nim', settings: { rows: [2], lastStick: 'wins' } }));
    must(await host.send({ type: 'addBot' }));
    await server.start(host);
    const { id, round } = host.state.room!.match!;
    await eventually('its page', async () => {
      await host.send({ type: 'move', round, move: { row: 1, take: 2 } });
      await server.clock.advance(1000);
      return (await call(who, `GET /matches/${id}`)).ok;
    });
    return id;
  }

  async function setHomework(teacher: { token: string }, title = 'Animals') {
    const homework = { kind: 'homework', game: 'scramble', title, entries: [{ word: 'elephant' }] };
    return must(await call(teacher, 'POST /challenges', homework)).id as string;
  }

  async function doHomework(id: string, name: string, pupil = someone()) {
    const attempt = await begin(id, name, pupil);
    await attempt.move({ guess: 'elephant' });
    await attempt.finish();
    return pupil;
  }

  return { ...server, call, register, administrator, playMatch, setHomework, doHomework };
}
