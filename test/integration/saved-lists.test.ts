import { join } from 'node:path';
import { newToken } from '@parlor/client/api/token';
import { backUp, restore } from '@parlor/server/backup/backup';
import { DAY_MS } from '@parlor/server/documents/context';
import { MAX_SAVED_LISTS } from '@parlor/shared/word-list';
import { describe, expect, test } from 'vitest';
import { freshPlayers, guest, playersOn } from '../support/players.ts';
import { must, startServer } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const entries = [
  { word: 'garza', clue: 'heron' },
  { word: 'nutria', clue: null },
];
const PASSWORD = 'correct horse battery';

async function serve(options = {}) {
  const server = await startServer(options);
  const send = (token: string, method: string, path: string, body?: object) =>
    fetch(new URL(`api/${path}`, server.url), {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && !Buffer.isBuffer(body) && { 'content-type': 'application/json' }),
      },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
  const call = async (...request: Parameters<typeof send>) => (await send(...request)).json();
  return { server, send, call };
}

describe('over HTTP, a list', () => {
  test('is made, changed and deleted by its owner alone', async () => {
    const { call } = await serve();
    const [ann, bo] = [newToken(), newToken()];
    const { list } = await call(ann, 'POST', 'lists', { name: 'Week 3', language: 'es', entries });
    const path = `lists/${list.id}`;
    for (const [method, tail, body] of [
      ['GET', ''],
      ['GET', '/csv'],
      ['PUT', '', { entries }],
      ['PUT', '/share'],
      ['DELETE', ''],
    ]) {
      expect(await call(bo, method, path + tail, body)).toMatchObject({ code: 'unknown-list' });
    }
    expect(await call(ann, 'PUT', path, { words: ['sol'], revision: 1 })).toMatchObject({ list: { revision: 2 } });
    expect(await call(ann, 'PUT', path, { entries, revision: 1 })).toMatchObject({ code: 'list-changed' });
    expect(await call(ann, 'PUT', path, { entries, language: 'Spanish' })).toMatchObject({ code: 'bad-request' });
    expect((await call(ann, 'GET', 'lists')).lists).toMatchObject([
      { name: 'Week 3', language: 'es', sample: ['sol'] },
    ]);
    await call(ann, 'DELETE', path);
    expect((await call(ann, 'GET', 'lists')).lists).toEqual([]);
  });

  test('is exported as text that reads back the same', async () => {
    const { call, send } = await serve();
    const ann = newToken();
    const odd = [{ word: '=SUM(A1)', clue: '-ing, "or" so' }, { word: '1. FC Köln', clue: '7' }, ...entries];
    const saved = await call(ann, 'PUT', 'lists/odd', { entries: odd });
    const file = Buffer.from(await (await send(ann, 'GET', 'lists/odd/csv')).arrayBuffer());
    expect(file.toString()).toContain(`'=SUM(A1),"'-ing, ""or"" so"`);
    expect((await call(ann, 'POST', 'list-preview', file)).entries).toEqual(saved.entries);
  });

  test('is shared by a link, which stops for good when withdrawn', async () => {
    const { call } = await serve();
    const ann = newToken();
    await call(ann, 'PUT', 'lists/a', { name: 'Birds', entries });
    const { share } = await call(ann, 'PUT', 'lists/a/share');
    const visit = (secret: string) => call(newToken(), 'GET', `shared-lists/${secret}`);
    expect(await visit(share)).toEqual({ ok: true, list: { name: 'Birds', language: null, entries } });
    expect(await visit(share.slice(0, -1))).toMatchObject({ code: 'unknown-list' });
    await call(ann, 'DELETE', 'lists/a/share');
    await call(ann, 'PUT', 'lists/a/share');
    expect(await visit(share)).toMatchObject({ code: 'unknown-list' });
  });

  test('follows a sign-in, and goes with the account', async () => {
    const { call } = await serve();
    const [school, home] = [newToken(), newToken()];
    await call(school, 'PUT', 'lists/a', { entries });
    await call(school, 'POST', 'account/claim', { name: 'Ann', password: PASSWORD });
    await call(home, 'PUT', 'lists/b', { entries });
    const { share } = await call(home, 'PUT', 'lists/b/share');
    const { token } = await call(home, 'POST', 'account/sign-in', { name: 'Ann', password: PASSWORD });
    expect((await call(school, 'GET', 'lists')).lists).toHaveLength(2);
    expect((await call(home, 'GET', 'lists')).lists).toEqual([]);
    expect(await call(home, 'GET', `shared-lists/${share}`)).toMatchObject({ ok: true });

    must(await call(token, 'POST', 'account/delete', { password: PASSWORD }));
    expect(await call(home, 'GET', `shared-lists/${share}`)).toMatchObject({ code: 'unknown-list' });
    // The id is free only once the entries have gone.
    expect(await call(home, 'PUT', 'lists/a', { entries })).toMatchObject({ ok: true });
  });

  test('opens a room that is ready to play it', async () => {
    const { server, call } = await serve();
    const token = newToken();
    const { code } = await call(token, 'POST', 'rooms', { entries });
    const ann = await server.join(code, 'Ann', 'player', { token });
    expect(ann.state.room).toMatchObject({ listSize: 2, next: { game: 'hangman', settings: { source: 'list' } } });
    expect(await call(token, 'GET', `rooms/${code}/words`)).toMatchObject({ entries });
    expect(await call(token, 'POST', 'rooms', { entries: [] })).toMatchObject({ code: 'no-words' });
  });

  test('counts against what its network may store in a day', async () => {
    const { server, call } = await serve({ listMbPerAddress: 1 });
    const large = Array.from({ length: 2000 }, (_, at) => ({ word: `entry ${at}`, clue: 'x'.repeat(300) }));
    const outcomes = [];
    for (let times = 0; times < 3; times++) {
      outcomes.push((await call(newToken(), 'POST', 'lists', { entries: large })).variant);
      await server.clock.jump(120_000);
    }
    expect(outcomes).toEqual([undefined, undefined, 'saving']);
  });
});

describe.each(STORE_KINDS)('in %s', (kind) => {
  const backend = useBackend(kind);
  const [ann, bo] = [guest('Ann'), guest('Bo')];

  test('the limits hold when lists are saved at once, and a sign-in brings every list all the same', async () => {
    const { players } = await freshPlayers(backend);
    const { lists } = players;
    for (let at = 0; at < MAX_SAVED_LISTS - 1; at++) must(await lists.save(ann.id, `a${at}`, { entries }));
    const last = await Promise.all(['x', 'y', 'z'].map((id) => lists.save(ann.id, id, { entries })));
    expect(last.filter(({ ok }) => ok)).toHaveLength(1);

    const megabyte = { entries: [{ word: 'long', clue: 'x'.repeat(1_000_000) }] };
    for (let at = 0; at < 5; at++) must(await lists.save(bo.id, `b${at}`, megabyte));
    expect(await lists.save(bo.id, 'more', megabyte)).toMatchObject({ code: 'lists-full' });
    must(await players.handOver(bo.token, ann.id));
    expect(await lists.all(bo.id)).toEqual([]);
    expect(await lists.all(ann.id)).toHaveLength(MAX_SAVED_LISTS + 5);
    must(await lists.save(ann.id, 'b0', { entries }));
    expect(await lists.save(ann.id, 'more', { entries })).toMatchObject({ code: 'lists-full' });
  });

  test('a list that is saved while it is being read comes whole, and not through a link just withdrawn', async () => {
    const { players, store } = await freshPlayers(backend);
    const { lists } = players;
    must(await lists.save(ann.id, 'a', { entries }));
    const { share } = must(await lists.share(ann.id, 'a', true));
    const read = store.players.read.bind(store.players);
    function beforeEntriesAreRead(interrupt) {
      store.players.read = async (kind, keys) => {
        if (kind !== 'listEntries') return read(kind, keys);
        store.players.read = read;
        await interrupt();
        return read(kind, keys);
      };
    }
    beforeEntriesAreRead(() => lists.save(ann.id, 'a', { entries: entries.slice(1) }));
    expect(await lists.get(ann.id, 'a')).toMatchObject({ list: { revision: 2, size: 1, entries: entries.slice(1) } });

    beforeEntriesAreRead(() => lists.share(ann.id, 'a', false).then(() => lists.save(ann.id, 'a', { entries })));
    expect(await lists.shared(share!)).toMatchObject({ ok: false });
  });

  test('a guest’s unused lists expire, and an account’s do not', async () => {
    const { players, clock } = await freshPlayers(backend);
    const cy = guest('Cy');
    await players.claim(ann);
    for (const { id } of [ann, bo, cy]) must(await players.lists.save(id, `of-${id}`, { entries }));
    for (let days = 0; days < 1000; days += 20) {
      await clock.jump(20 * DAY_MS);
      await players.tidy();
      await players.lists.all(cy.id);
    }
    const left = await Promise.all([ann, bo, cy].map(({ id }) => players.lists.get(id, `of-${id}`)));
    expect(left.map(({ ok }) => ok)).toEqual([true, false, true]);
  });

  test('a backup holds lists and their links, and replaces those that were there', async () => {
    const { players, store, clock } = await freshPlayers(backend);
    must(await players.lists.save(ann.id, 'a', { entries, name: 'Birds' }));
    const { share } = must(await players.lists.share(ann.id, 'a', true));
    const file = join(tempDir(), 'parlor.backup');
    await backUp(store, file);

    const other = await backend.open({ clock });
    const { lists } = playersOn(other);
    must(await lists.save(bo.id, 'b', { entries }));
    await expect(restore(other, file, { replace: false })).rejects.toThrow('not empty');
    await restore(other, file, { replace: true });
    expect(await lists.shared(share!)).toMatchObject({ list: { name: 'Birds', entries } });
    expect(await other.players.read('listEntries', ['b'])).toEqual([null]);
  });
});
