// Keeps what this version stores and says, for later versions to be tested against:
//   TZ=UTC npx tsx test/support/record-fixtures.ts NEW-FOLDER-NAME

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ParlorClient } from '@parlor/client/api/client';
import { createParlor } from '@parlor/server/app';
import { backUp, restore } from '@parlor/server/backup/backup';
import { SHARDS } from '@parlor/server/features';
import { createLog } from '@parlor/server/log';
import { openStore } from '@parlor/server/store/open';
import type { Action } from '@parlor/shared/protocol';
import Database from 'libsql';
import { solve } from '../../games/boggle/server/solver.ts';
import { FakeClock } from './clock.ts';
import { converse, type Step } from './exchange.ts';
import { lexicon } from './lexicon.ts';
import { eventually, startRedis } from './redis.ts';
import { must } from './table.ts';
import { tempDir } from './temp.ts';

const [ANN, BOB, CY] = ['ann', 'bob', 'cy'].map((name) => `${name}-token-of-the-fixtures`);
const ACCOUNT = { name: 'Ann', password: 'only for the fixtures' };
const folder = join(import.meta.dirname, '..', 'fixtures', process.argv[2]!);
// Fails if it exists: what has been recorded is never recorded again.
mkdirSync(folder);

const clock = new FakeClock();
const log = createLog('warn');
const dataDir = tempDir();
const open = (more = {}) =>
  openStore({ shards: SHARDS, dataDir, serving: false, clock, trustClock: true, log, ...more });
const serve = (store) => createParlor({ host: '127.0.0.1', port: 0, store, clock, lexicon, log });

const steps = await playAnEvening();
await keepStores();
const store = await open();
const parlor = await serve(store);
const talk = converse(parlor.url);
const lines = [JSON.stringify({ now: clock.now() })];
for (const step of steps) lines.push(JSON.stringify({ step, heard: await talk.say(step) }));
writeFileSync(join(folder, 'exchange.jsonl'), `${lines.join('\n')}\n`);
process.exit(0);

/** Leaves an account, a list, a finished match, challenges, groups, and a round of each game in progress. Returns what to ask of them. */
async function playAnEvening() {
  const store = await open();
  const parlor = await serve(store);
  const talk = converse(parlor.url);
  const { answer: me } = await talk.say({ token: ANN, path: 'api/account/claim', body: ACCOUNT });
  const clients: ParlorClient[] = [];
  async function roomOf(game: string, settings = {}, ...before: Action[]) {
    const [ann, bob] = [ANN, BOB].map((token) => new ParlorClient({ url: parlor.url, token }));
    clients.push(ann, bob);
    const { code } = must(await ann.create());
    must(await ann.join({ code, as: 'player' }));
    must(await bob.join({ code, as: 'player', name: 'Bob 李' }));
    must(
      (
        await talk.say({
          token: ANN,
          path: `api/rooms/${code}/words`,
          body: { entries: [{ word: 'lemon', clue: 'a sour fruit' }] },
        })
      ).answer,
    );
    must(await ann.send({ type: 'choose', game, settings }));
    for (const action of before) must(await ann.send(action));
    const start = async () => {
      must(await ann.send({ type: 'start' }));
      await clock.jump(3000);
      for (const client of [ann, bob]) await client.until(({ room }) => room.match?.view);
    };
    await start();
    return { code, ann, bob, start };
  }

  const boggle = await roomOf('boggle', { seconds: 60 });
  const words = () => solve(boggle.ann.state.room.match.view.board, lexicon.board.everyday, 3).map(({ word }) => word);
  must(await boggle.ann.move({ word: words()[0] }));
  const matchId = boggle.ann.state.room.match.id;
  await clock.jump(61_000);
  await eventually('the record', async () => (await fetch(`${parlor.url}api/matches/${matchId}`)).ok);
  const post = async (token: string, path: string, body: object) =>
    must((await talk.say({ token, path: `api/${path}`, body })).answer);
  const { list } = await post(ANN, 'lists', {
    name: 'Früchte',
    language: 'de',
    entries: [{ word: 'Äpfel', clue: 'apples' }],
  });
  const homework = await post(ANN, 'challenges', {
    kind: 'homework',
    game: 'scramble',
    listId: list.id,
    language: 'de',
    retries: 1,
  });
  const { answer: daily } = await talk.say({ token: BOB, path: 'api/daily/boggle' });
  async function attempt(id: string, token = BOB) {
    const bob = new ParlorClient({ url: parlor.url, token });
    clients.push(bob);
    const { code } = await post(token, `challenges/${id}/attempt`, {});
    must(await bob.join({ code, as: 'player', name: 'Bob 李' }));
    await clock.jump(3000);
    await bob.until(({ room }) => room.match?.view);
    return Object.assign(bob, { code });
  }
  must(await (await attempt(homework.id)).move({ guess: 'äpfel' }));
  await eventually('the homework', async () => {
    return (await talk.say({ token: ANN, path: `api/challenges/${homework.id}` })).answer.finished === 1;
  });
  const underWay = await attempt(daily.id);
  const circle = await post(BOB, 'groups', { kind: 'circle', name: 'Sundays', yourName: 'Bob 李' });
  const { board } = (await talk.say({ token: BOB, path: 'api/daily/boggle/all-day' })).answer;
  const [found] = solve(board.puzzle, lexicon.board.everyday, 3);
  await post(BOB, `all-day/${board.id}/words`, { words: [found.word], name: 'Bob 李' });
  await post(BOB, `all-day/${board.id}/hint`, { name: 'Bob 李' });
  const school = await post(ANN, 'groups', { kind: 'class', name: '7b', members: ['Mia Braun', 'Ben'] });
  const [card] = (await talk.say({ token: ANN, path: `api/groups/${school.id}/cards` })).answer.cards;
  // A conversation leaves tokens out.
  const signIn = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(card) };
  const pupil = must(await (await fetch(`${parlor.url}api/groups/${school.id}/sign-in`, signIn)).json());
  const terms = { kind: 'homework', game: 'scramble', listId: list.id, language: 'de', groupIds: [school.id] };
  const set = await post(ANN, 'challenges', terms);
  must(await (await attempt(set.id, pupil.token)).move({ guess: 'äpfel' }));
  await eventually('the term', async () => {
    const { answer } = await talk.say({ token: ANN, path: `api/groups/${school.id}/report` });
    return answer.pupils.some(({ grades }) => grades[0]);
  });
  await post(pupil.token, 'study', { groupId: school.id });
  await parlor.firstAdminLink();
  await boggle.start();
  const [first, second] = words();
  must(await boggle.ann.move({ word: first }));
  const hangman = await roomOf('hangman', { source: 'list' });
  must(await hangman.ann.move({ type: 'guess', text: 'e' }));
  const scramble = await roomOf('scramble', { source: 'list' });
  must(await scramble.ann.move({ guess: 'nomel' }));
  const nim = await roomOf('nim');
  must(await nim.ann.move({ row: 1, take: 1 }));
  const teams = await roomOf(
    'nim',
    {},
    { type: 'setTeams', count: 2 },
    { type: 'setOptions', options: { private: true } },
  );
  const bluff = await roomOf('bluff');
  must(await bluff.bob.move({ type: 'write', text: 'a small boat' }));
  const categories = await roomOf('categories', {}, { type: 'setOptions', options: { language: 'fr' } });
  const { letter } = categories.ann.state.room.match.view;
  must(await categories.bob.move({ type: 'write', category: 0, text: `${letter}ulot` }));
  const [quips, sketch] = [await roomOf('quips'), await roomOf('sketch')];
  must(await quips.bob.move({ type: 'write', prompt: quips.bob.state.you.own.tasks[0].number, text: 'a small goat' }));
  must(await sketch.ann.move({ type: 'pick', choice: 0 }));
  for (const client of clients) client.close();
  await parlor.close();
  await store.close();

  let count = 0;
  const get = (path: string) => ({ token: ANN, path: `api/${path}` });
  const enter = (token, { code }, as = 'player') => ({ token, event: 'join', request: { code, as, name: 'Cy' } });
  const command = (token, type, fields = {}) => ({
    token,
    event: 'command',
    request: { id: `c${count++}`, type, ...fields },
  });
  const word = command(ANN, 'move', { round: 2, move: { word: second } });
  return [
    ...['account', 'totals', 'info', 'leaderboards/boggle', `players/${me.id}`, `rooms/${hangman.code}/words`].map(get),
    ...[`matches/${matchId}`, `matches/${matchId}/rounds/1`, 'players/nobody', 'admin/players'].map(get),
    { token: CY, path: 'api/account/sign-in', body: ACCOUNT },
    ...[
      'lists',
      `lists/${list.id}`,
      `challenges/${homework.id}`,
      `challenges/${homework.id}/report`,
      'daily/boggle',
      `groups/${school.id}/report`,
    ].map(get),
    ...['today', `all-day/${board.id}`, `groups/${circle.id}/table`].map((path) => ({
      token: BOB,
      path: `api/${path}`,
    })),
    { token: pupil.token, path: `api/groups/${school.id}` },
    { token: BOB, path: `api/challenges/${daily.id}/attempt`, body: {} },
    enter(BOB, underWay),
    enter(ANN, teams),
    enter(BOB, bluff),
    command(BOB, 'move', { round: 1, move: { type: 'write', text: 'a large boat' } }),
    enter(BOB, categories),
    command(BOB, 'move', { round: 1, move: { type: 'done', stage: 0 } }),
    enter(BOB, quips),
    enter(BOB, sketch),
    enter(ANN, hangman),
    command(ANN, 'move', { round: 1, move: { type: 'guess', text: 'k' } }),
    enter(ANN, scramble),
    command(ANN, 'move', { round: 1, move: { guess: 'lemon' } }),
    enter(BOB, nim),
    command(BOB, 'move', { round: 1, move: { row: 9, take: 1 } }),
    command(BOB, 'move', { round: 1, move: { row: 3, take: 2 } }),
    command(BOB, 'pause'),
    enter(ANN, boggle),
    word,
    word,
    command(ANN, 'move', { round: 2, move: { word: first } }),
    command(ANN, 'move', { round: 1, move: { word: first } }),
    { token: ANN, event: 'react', request: { emoji: '👏' } },
    { token: ANN, event: 'time', request: {} },
    enter(CY, boggle, 'tv'),
    command(ANN, 'pause'),
    command(ANN, 'resume'),
    command(ANN, 'addTime', { round: 2, seconds: 30 }),
    command(ANN, 'endRound', { round: 2 }),
    command(ANN, 'skip', { round: 2 }),
    command(ANN, 'lobby'),
    { token: CY, event: 'sync', request: {} },
    { token: CY, event: 'create', request: {} },
    enter(CY, { code: '<new>' }),
    command(CY, 'planNight', { games: [{ game: 'nim', settings: { bestOf: 3 } }, { game: 'hangman' }] }),
    command(CY, 'choose', { game: 'boggle', settings: { size: 5 } }),
    command(CY, 'setOptions', { options: { locked: true } }),
    command(CY, 'setPlaying', { playing: false }),
    command(CY, 'start'),
    enter(BOB, { code: '<new>' }),
    command(CY, 'leave'),
  ] as Step[];
}

async function keepStores() {
  const sqlite = await open();
  const backup = join(folder, 'parlor.backup');
  await backUp(sqlite, backup);
  await sqlite.close();
  const copy = join(tempDir(), 'parlor.db');
  new Database(join(dataDir, 'parlor.db')).exec(`VACUUM INTO '${copy}'`);
  writeFileSync(join(folder, 'parlor.db.gz'), gzipSync(readFileSync(copy)));

  const redis = await startRedis();
  const store = await open({ redisUrl: redis.url });
  await restore(store, backup, { replace: false });
  await store.close();
  const commands = [];
  for (const key of (await redis.call('KEYS', '*')).sort()) {
    const type = await redis.call('TYPE', key);
    const scored = async () => (await redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')).reverse();
    if (type === 'hash') commands.push(['HSET', key, ...(await redis.call('HGETALL', key))]);
    else if (type === 'zset') commands.push(['ZADD', key, ...(await scored())]);
    else commands.push(['SET', key, await redis.call('GET', key)]);
  }
  writeFileSync(join(folder, 'redis.jsonl'), `${commands.map((command) => JSON.stringify(command)).join('\n')}\n`);
  await redis.stop();
}
