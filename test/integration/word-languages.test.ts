import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findWords } from '../../games/boggle/server/solver.ts';
import { lexicons } from '../support/lexicon.ts';
import { startServer } from '../support/server.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';

test('a German match goes on after a restart, and its page and bests say that it was German', async () => {
  const first = await startServer();
  const ann = await first.host();
  // Sent together, so that they can share a batch.
  const answers = await Promise.all([
    ann.send({ type: 'setOptions', options: { language: 'de' } }),
    ann.send({ type: 'choose', game: 'boggle', settings: { seconds: 60 } }),
    first.start(ann),
  ]);
  expect(answers).toMatchObject([{ ok: true }, { ok: true }, undefined]);
  must(await ann.send({ type: 'setOptions', options: { language: 'fr' } }));
  const { id, view } = ann.state.room!.match!;
  ann.close();
  await first.close();

  const second = await startServer({ clock: first.clock, dataDir: first.dataDir });
  const back = await second.join(ann.code, 'Ann', 'player', { token: ann.token });
  const german = await lexicons.load('de');
  const word = findWords((view as { board: string }).board, german.board.everyday, 4).find(
    (each) => !german.isOffensive(each),
  )!;
  must(await back.move({ word }));
  await second.clock.jump(65_000);

  const get = async (path: string) => (await fetch(`${second.url}api/${path}`)).json() as Promise<any>;
  await expect.poll(() => get(`matches/${id}`)).toMatchObject({ match: { language: 'de' } });
  const { match } = await get(`matches/${id}`);
  expect(JSON.stringify(await get(`players/${match.seats[0].id}`))).toContain(
    JSON.stringify({ value: word.length, text: german.spellings(word)[0], language: 'de' }),
  );
});

test('a language whose pack is missing is refused, and the room stays as it was', async () => {
  const server = await startServer({ assetsDir: join(tempDir(), 'empty'), logLevel: 'silent' });
  const ann = await server.host();
  expect(await ann.send({ type: 'setOptions', options: { language: 'es' } })).toMatchObject({ code: 'internal' });
  await server.start(ann);
  expect(ann.state.room!.match!.language).toBe('en');
});
