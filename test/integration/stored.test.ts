// The declaration of what is stored, held against what a played-in server really holds: its tables, keys and bytes.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { holderOf } from '@parlor/server/accounts/tokens';
import { backUp, restore } from '@parlor/server/backup/backup';
import { decode } from '@parlor/server/documents/format';
import { STORED } from '@parlor/server/features';
import { seededRandom } from '@parlor/server/game/random';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { contentsOf, DAY, expectConsistent, INDEXES, PASSWORD } from '../support/players.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const HOUR = 3_600_000;
/** Every name and guess has these letters, which no other stored text has. */
const MARK = /qzx\w+/gi;
const ENTRIES = [{ word: 'elephant' }, { word: 'mountain' }];

/** What the store holds, read behind Parlor's back. */
async function rawOf({ dataDir, redisUrl, redisPrefix }) {
  if (!redisUrl) {
    const file = join(dataDir, 'parlor.db');
    const db = new Database(file);
    const column = (sql: string) => db.prepare(sql).raw().all().flat();
    const [kinds, indexes] = [
      column('SELECT DISTINCT kind FROM documents'),
      column('SELECT DISTINCT list FROM listings'),
    ];
    db.close();
    const text = [file, `${file}-wal`].filter(existsSync).map((each) => readFileSync(each, 'latin1'));
    return { kinds, indexes, text: text.join() };
  }
  const redis = new Redis(redisUrl);
  const keys = await redis.keys(`${redisPrefix}*`);
  const reads = { string: ['get'], hash: ['hgetall'], zset: ['zrange', 0, -1], list: ['lrange', 0, -1], none: ['get'] };
  const values = keys.map(async (key) => {
    const [command, ...range] = reads[await redis.type(key)];
    return redis.call(command, key, ...range);
  });
  const text = JSON.stringify([keys, await Promise.all(values)]);
  redis.disconnect();
  const named = (part: string) => keys.flatMap((key) => key.split(`:${part}:`)[1] ?? []);
  return { kinds: named('documents'), indexes: named('index'), text };
}

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** A term's worth of everything. Each thing that can be deleted comes with the words that must go with it. */
  async function playedIn(seed = 0, settings = {}) {
    const [clock, place] = [new FakeClock(), backend.place()];
    const store = await openTestStore({ ...place, clock, serving: true });
    const server = await startServer({ clock, store, ...settings });
    const { call, begin } = challengesOn(server);
    const random = seededRandom(`stored ${seed}`);
    const letters = () => Array.from({ length: 5 }, () => random.pick([...'bcdfgjkvw'])).join('');
    const person = () => ({ ...someone(), name: `Qzx${letters()}` });
    const [teacher, pupil, absent, guest, friend] = [person(), person(), person(), person(), person()];
    for (const who of [pupil, friend]) must(await call(who, 'POST /account/claim', { ...who, password: PASSWORD }));
    await call(someone(), 'POST /account/sign-in', { name: pupil.name, password: 'not this one' });
    const { list } = must(await call(teacher, 'POST /lists', { name: `Qzx${letters()}`, entries: ENTRIES }));
    must(await call(teacher, `PUT /lists/${list.id}/share`));

    async function miss(client) {
      const text = `qzx${letters()}`.padEnd(client.state.room.match.view.shape.length, 'k');
      const move = { type: 'guess', text: text.slice(0, client.state.room.match.view.shape.length) };
      must(await client.send({ type: 'move', round: client.state.room.match.round, move }));
      return move.text;
    }
    async function match(host, others, options) {
      const first = await server.host(host.name, host);
      const clients = [
        first,
        ...(await Promise.all(others.map((who) => server.join(first.code, who.name, 'player', who)))),
      ];
      must(await call(host, `PUT /rooms/${first.code}/words`, { entries: ENTRIES }));
      must(await first.send({ type: 'setOptions', options }));
      must(await first.send({ type: 'choose', game: 'hangman', settings: { source: 'list', rounds: 1 } }));
      await server.start(...clients);
      const { id, round } = first.state.room!.match!;
      const guesses = await Promise.all(clients.map(miss));
      must(await first.send({ type: 'endRound', round }));
      await expect.poll(async () => (await call(host, `GET /matches/${id}`)).ok).toBe(true);
      for (const client of clients) client.close();
      return { id, guesses };
    }
    async function attempt(id: string, who, finish = true) {
      const client = await begin(id, who.name, who);
      const guess = await miss(client);
      must(await client.send({ type: 'endRound', round: client.match().round }));
      if (finish) await client.finish();
      else await expect.poll(async () => (await call(who, `GET /challenges/${id}`)).you.unfinished?.rounds).toBe(1);
      client.close();
      return guess;
    }

    const lesson = await match(teacher, [pupil, guest], { private: true });
    const party = await match(friend, [pupil, guest], {});
    const solo = await match(friend, [], {});
    const terms = { kind: 'homework', game: 'hangman', listId: list.id, settings: { rounds: 2 } };
    const homework = must(await call(teacher, 'POST /challenges', terms)).id;
    const done = [
      await attempt(homework, pupil),
      await attempt(homework, guest),
      await attempt(homework, absent, false),
    ];
    const rematch = must(await call(pupil, 'POST /challenges', { matchId: party.id })).id;
    const answer = await attempt(rematch, teacher);
    const daily = await begin(must(await call(null, 'GET /daily/nim')).id, guest.name, guest);
    await daily.move({ row: 1, take: 1 });
    await daily.finish();
    daily.close();

    const deleteAccount = (who) => call(who, 'POST /account/delete', { password: PASSWORD });
    const deletions = [
      { what: 'a lesson', run: () => call(teacher, `DELETE /matches/${lesson.id}`), words: lesson.guesses },
      { what: 'a match', run: () => call(friend, `DELETE /matches/${party.id}`), words: party.guesses, by: friend },
      { what: 'homework', run: () => call(teacher, `DELETE /challenges/${homework}`), words: [...done, absent.name] },
      { what: 'a list', run: () => call(teacher, `DELETE /lists/${list.id}`), words: [list.name] },
      { what: 'a pupil', run: () => deleteAccount(pupil), words: [pupil.name, done[0], answer] },
      { what: 'a host', run: () => deleteAccount(friend), words: [friend.name, ...solo.guesses], of: friend },
    ];

    async function wordsKept() {
      const file = join(tempDir(), 'backup');
      await backUp(store, file);
      const text = gunzipSync(readFileSync(file)).toString() + (await rawOf(place)).text;
      return text.toLowerCase().match(MARK)?.join() ?? '';
    }
    /** Waits for the chores of one hour after another, until none of the words is left. */
    async function expectGone(words: string[], what: string) {
      const left = async () => {
        await clock.jump(HOUR / 12);
        const kept = await wordsKept();
        return words.filter((word) => kept.includes(word.toLowerCase()));
      };
      const began = clock.now();
      await expect.poll(left, { message: what, interval: 100 }).toEqual([]);
      return clock.now() - began;
    }
    const people = { teacher, pupil, absent, guest, friend };
    return { ...people, clock, place, store, server, call, random, deletions, wordsKept, expectGone, lesson, homework };
  }

  test('every kind, index and blob is declared, and a backup brings back all that is declared to be in it', async () => {
    const { store, place, clock } = await playedIn();
    const { kinds, indexes } = await rawOf(place);
    expect(Object.keys(STORED)).toEqual(expect.arrayContaining(kinds));
    expect(kinds.length).toBeGreaterThanOrEqual(10);
    expect(INDEXES).toEqual(expect.arrayContaining(indexes));
    await expectConsistent(store.players);

    const { documents } = await contentsOf(store.players);
    const owned = Object.entries(documents).flatMap(([place, text]) => {
      const [kind] = place.split(':');
      return STORED[kind].blobs?.(decode(text, STORED[kind].migrations)) ?? [];
    });
    const blobsOf = async ({ players }) => {
      const blobs = [];
      for await (const blob of players.blobs()) blobs.push(blob);
      return blobs.sort((a, b) => a.key.localeCompare(b.key));
    };
    expect(owned).toEqual(expect.arrayContaining((await blobsOf(store)).map(({ key }) => key)));

    const [file, copy] = [join(tempDir(), 'backup'), await backend.open({ clock })];
    const before = await blobsOf(store);
    await store.players.putBlob({ key: 'played:left:by:an-earlier-release', text: '{}', expiresAt: clock.now() + DAY });
    await backUp(store, file);
    await restore(copy, file, { replace: false });
    const lasting = Object.entries(documents).filter(([place]) => !place.startsWith('failures:'));
    expect((await contentsOf(copy.players)).documents).toEqual(Object.fromEntries(lasting));
    expect(await blobsOf(copy)).toEqual(before);
  });

  test.each([1, 2])(
    'seed %i: what is deleted is gone within the hour, and the rest once it has expired',
    async (seed) => {
      const { clock, store, random, deletions, wordsKept, expectGone } = await playedIn(seed);
      const kept = await wordsKept();
      for (const word of deletions.flatMap(({ words }) => words)) expect(kept).toContain(word.toLowerCase());
      const gone = new Set();
      for (const { what, run, words, by, of } of random.shuffled(deletions)) {
        if (by && gone.has(by)) continue;
        must(await run());
        gone.add(of);
        expect(await expectGone(words, what)).toBeLessThanOrEqual(HOUR);
        await expectConsistent(store.players);
      }
      await clock.jump(400 * DAY);
      // Redis expires rooms and blobs by a clock of its own, which the store's contract tests.
      if (kind === 'sqlite') await expectGone(['qzx'], 'everything');
      const documents = () => clock.jump(HOUR).then(async () => (await contentsOf(store.players)).documents);
      await expect.poll(documents).toEqual({});
    },
  );

  test('guests who sign in take along all but their public record', async () => {
    const { store, call, teacher, guest, absent, lesson, homework } = await playedIn();
    const sessions = [];
    for (const who of [teacher, guest, absent]) {
      const credentials = { name: `New ${who.name}`, password: PASSWORD };
      must(await call(someone(), 'POST /account/claim', credentials));
      sessions.push(must(await call(who, 'POST /account/sign-in', credentials)));
    }
    await expectConsistent(store.players);
    const ids = new RegExp([teacher, guest, absent].map(({ token }) => holderOf(token).id).join('|'));
    const stillTheirs = Object.entries((await contentsOf(store.players)).documents).filter(([place, text]) => {
      const { playedBy: _, ...document } = JSON.parse(text.replace(/"(playedBy|begunBy)":"\w+"/g, '"playedBy":0'));
      const isPublic =
        place.startsWith('player:') || (place.startsWith('match:') && !document.private && !document.attemptAt);
      return !isPublic && ids.test(place + JSON.stringify(document));
    });
    expect(stillTheirs).toEqual([]);

    const [asTeacher, asPupil, asAbsent] = sessions;
    const { you } = await call(asPupil, `GET /challenges/${homework}`);
    expect(you).toMatchObject({ triesLeft: 0, result: { name: guest.name, runs: [{ points: 0 }] } });
    expect((await call(asAbsent, `GET /challenges/${homework}`)).you.unfinished).toEqual({
      name: absent.name,
      rounds: 1,
    });
    const page = `GET /matches/${you.result.matchId}`;
    const opens = async (route: string, readers) =>
      Promise.all(readers.map(async (who) => (await call(who, route)).ok));
    expect(await opens(page, [asTeacher, asPupil, teacher, guest])).toEqual([true, true, false, false]);
    expect(await opens(`GET /matches/${lesson.id}`, [asTeacher, asPupil, teacher, guest])).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect((await call(asPupil, `GET /challenges/${(await call(null, 'GET /daily/nim')).id}`)).you.streak.days).toBe(1);
  });

  test('a teacher keeps the row of a pupil who deletes their account, without the name or the guesses', async () => {
    const { call, teacher, pupil, homework } = await playedIn();
    must(await call(pupil, 'POST /account/delete', { password: PASSWORD }));
    const { report } = await call(teacher, `GET /challenges/${homework}/report`);
    expect(report.pupils[0]).toMatchObject({ id: '', name: 'Former player', asked: 2, solved: 0, misses: 1 });
    expect(report.words).toMatchObject([{ asked: 3, misses: 3, wrong: [{}, {}] }]);
  });

  test('pages, rounds and homework all follow a new MATCH_DAYS', async () => {
    const { clock, store, server, teacher, lesson, homework } = await playedIn(0, { matchDays: 5 });
    await server.close();
    const { call } = challengesOn(await startServer({ clock, store, matchDays: 100 }));
    await clock.jump(HOUR);
    await expect.poll(async () => (await store.players.read('retention', ['current']))[0]).toContain(`${100 * DAY}`);
    await clock.jump(99 * DAY);
    expect((await call(teacher, `GET /matches/${lesson.id}/rounds/1`)).ok).toBe(true);
    expect((await call(teacher, `GET /challenges/${homework}/report`)).report.words).toMatchObject([{ misses: 3 }]);
  });
});
