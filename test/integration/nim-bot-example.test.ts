import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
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

test('the example bot says why it cannot join', async () => {
  const bot = await startBot((await serve()).url, 'BCDF');
  const [said, [code]] = await Promise.all([text(bot.stderr), once(bot, 'exit')]);
  expect({ said, code }).toEqual({ said: expect.stringMatching(/^.*room.*\n$/i), code: 1 });
});
