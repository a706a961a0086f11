import { newToken } from '@parlor/client/api/token';
import { describe, expect, test } from 'vitest';
import { expectConsistent, freshPlayers, guest } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { useBackend } from '../support/stores.ts';

describe('a record', () => {
  const backend = useBackend('sqlite');
  const ann = guest('Ann');
  const wins = { people: 1, bots: 2, nobody: 0 };

  test('splits only the wins that it was told about, and forgets a split that a correction outdates', async () => {
    const { players, play, store } = await freshPlayers(backend);
    const boggle = async () => (await players.profile(ann)).games.boggle!;
    await play([[ann, 'ww']]);
    expect(await boggle()).not.toHaveProperty('wins');
    const report = await play([[ann, 'www', { wins }]]);
    await players.record(report);
    await play([[ann, 'www', { wins }]], { private: true });
    expect(await boggle()).toMatchObject({ won: 5, wins });
    expect(must(await players.records.match(report.matchId)).match.seats[0]).not.toHaveProperty('wins');

    must(await players.admin.correct(ann.id, 'boggle', { won: 3 }));
    expect(await boggle()).toMatchObject({ won: 3, wins });
    must(await players.admin.correct(ann.id, 'boggle', { won: 2 }));
    expect(await boggle()).not.toHaveProperty('wins');
    await expectConsistent(store.players);
  });

  test('keeps the latest 50 shares in the order played', async () => {
    const { players, play, clock } = await freshPlayers(backend);
    const parts = Array.from({ length: 52 }, (_, part) => part);
    for (const part of [...parts.slice(0, 50), 51, 50]) {
      await play([[ann, 'w', { share: { part, whole: 60 } }]], { finishedAt: clock.now() + part });
    }
    await play([[ann, 'w', { share: { part: 60, whole: 60 } }]], { private: true, finishedAt: clock.now() + 99 });
    expect((await players.profile(ann)).games.boggle!.shares!.map(({ part }) => part)).toEqual(parts.slice(2));
  });
});

describe('a player’s own report', () => {
  /** One word of Hangman, which Ann finds and Bo does not. */
  async function played(options: object) {
    const server = await startServer();
    async function call(who: { token: string }, method: string, path: string, body?: object) {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${who.token}` };
      const response = await fetch(`${server.url}api/${path}`, { method, headers, body: JSON.stringify(body) });
      return (await response.json()) as any;
    }
    const ann = await server.host();
    const bo = await server.join(ann.code, 'Bo');
    must(await call(ann, 'PUT', `rooms/${ann.code}/words`, { entries: [{ word: 'perro', clue: 'dog' }] }));
    must(await ann.send({ type: 'setOptions', options }));
    must(await ann.send({ type: 'choose', game: 'hangman', settings: { source: 'list', rounds: 1 } }));
    await server.start(ann, bo);
    const { id, round } = ann.state.room!.match!;
    must(await ann.move({ type: 'guess', text: 'perro' }));
    must(await ann.send({ type: 'endRound', round }));
    const own = (who: { token: string }) => call(who, 'GET', `matches/${id}/own-report`);
    await eventually('the match to be recorded', async () => (await own(ann)).ok);
    return { ann, bo, own, call, id, stranger: { token: newToken() } };
  }

  test('holds their words and nobody else’s', async () => {
    const { ann, bo, own, stranger } = await played({ private: true });
    expect((await own(ann)).report).toMatchObject({ words: [{ asked: 1, solved: 1 }], pupils: [{ name: 'Ann' }] });
    expect((await own(bo)).report).toMatchObject({
      private: true,
      words: [{ word: 'perro', clue: 'dog', asked: 1, solved: 0 }],
      pupils: [{ name: 'Bo' }],
    });
    expect(await own(stranger)).toMatchObject({ code: 'unknown-match' });
  });

  test('tells a stranger no word, and keeps a challenge’s secret', async () => {
    const { ann, own, call, id, stranger } = await played({});
    expect((await own(stranger)).report).toMatchObject({ words: [], pupils: [] });
    must(await call(ann, 'POST', 'challenges', { matchId: id }));
    expect(await own(stranger)).toMatchObject({ code: 'deal-secret' });
    expect((await own(ann)).report.words).toHaveLength(1);
  });
});
