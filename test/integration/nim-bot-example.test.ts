import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { createParlor } from '@parlor/server/app';
import { expect, onTestFinished, test } from 'vitest';
import type { NimReview, NimView } from '../../games/nim/info.ts';
import { ROOT } from '../../scripts/root.ts';
import { built } from '../support/build.ts';
import { FakeClock } from '../support/clock.ts';
import { launch } from '../support/process.ts';
import { must, startServer } from '../support/server.ts';
import { tempDir } from '../support/temp.ts';

/** Runs the example from a copy of the package, where `parlor/client` is this run's build. */
async function startBot(url: string, code: string) {
  const dir = tempDir('package');
  for (const path of ['package.json', 'examples']) cpSync(join(ROOT, path), join(dir, path), { recursive: true });
  symlinkSync(await built('server'), join(dir, 'dist'), 'junction');
  const bot = launch([process.execPath, join(dir, 'examples', 'nim-bot', 'bot.js'), url, code]);
  onTestFinished(() => void bot.kill());
  return bot;
}

async function serve() {
  const clock = new FakeClock();
  const parlor = await createParlor({ host: '127.0.0.1', port: 0, dataDir: tempDir(), clock, seed: 'example' });
  onTestFinished(() => parlor.close());
  return { url: parlor.url, clock };
}

test('the example bot joins by code and never throws away a won position', async () => {
  const { url, clock } = await serve();
  const ann = new ParlorClient({ url, token: newToken() });
  onTestFinished(() => ann.close());
  const { code } = (await ann.create()) as { code: string };
  await ann.join({ code, as: 'player', name: 'Ann' });
  await startBot(url, code);
  await ann.until(({ room }) => room?.members[1]?.name === 'Nimble');
  const match = () => ann.state.room!.match!;
  const table = () => (match().view as NimView | null)?.tables[0];

  for (const limit of [2, 3, null]) {
    for (const lastStick of ['loses', 'wins']) {
      await ann.send({ type: 'choose', game: 'nim', settings: { rows: [4, 6, 9], limit, lastStick } });
      expect(await ann.send({ type: 'start' })).toMatchObject({ ok: true });
      await clock.advance(3000);
      for (;;) {
        await ann.until(() => match().result || table()?.seats[table()!.turn % 2] === ann.state.you!.seat);
        if (match().result) break;
        await ann.move({ row: table()!.rows.findIndex(Boolean) + 1, take: 1 });
      }
      const { seats, winner, moves } = (match().result!.review as NimReview).tables[0]!;
      expect(match().seats[winner!]!.name).toBe('Nimble');
      expect(moves.filter(({ better }, turn) => seats[turn % 2] === winner && better)).toEqual([]);
      await ann.send({ type: 'lobby' });
    }
  }
});

test('the bot that opens docs/protocol.md plays a match to its end, and says why it was sent away', async () => {
  const dir = tempDir('bot');
  const [, source] = readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8').match(/```js\n(.*?)```/s)!;
  writeFileSync(join(dir, 'bot.mjs'), source);
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');
  const server = await startServer();
  const ann = await server.host();
  const bot = launch([process.execPath, 'bot.mjs', server.url, ann.code], {}, dir);
  onTestFinished(() => void bot.kill());
  await ann.until(({ room }) => room?.members[1]?.name === 'Stickler');
  const match = () => ann.state.room!.match!;
  const table = () => (match().view as NimView | null)?.tables[0];

  for (const rows of [
    [2, 3],
    [1, 1, 4],
  ]) {
    must(await ann.send({ type: 'choose', game: 'nim', settings: { rows } }));
    await server.start(ann);
    for (;;) {
      await ann.until(() => match().result || table()?.seats[table()!.turn % 2] === ann.state.you!.seat);
      if (match().result) break;
      must(await ann.move({ row: table()!.rows.findLastIndex(Boolean) + 1, take: 1 }));
    }
    expect((match().result!.review as NimReview).tables[0]!.moves).toHaveLength(rows.reduce((a, b) => a + b));
    must(await ann.send({ type: 'lobby' }));
  }
  const ended = Promise.all([text(bot.stderr), once(bot, 'exit')]);
  must(await ann.send({ type: 'remove', member: ann.state.room!.members[1]!.id }));
  expect(await ended).toEqual([expect.stringMatching(/removed/), [1, null]]);
});

test('the example bot says why it cannot join', async () => {
  const bot = await startBot((await serve()).url, 'BCDF');
  const [said, [code]] = await Promise.all([text(bot.stderr), once(bot, 'exit')]);
  expect({ said, code }).toEqual({ said: expect.stringMatching(/^.*room.*\n$/i), code: 1 });
});
