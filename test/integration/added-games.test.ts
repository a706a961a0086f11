// test/package builds a real one and plays it in a browser.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineGame, z } from 'parlor/game';
import { expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

function tapping(more = {}) {
  const handicap = { key: 'headStart', label: 'Head start', hint: 'In {games}.', steps: ['+1'] };
  const info = { id: 'tap', name: 'Tap', tagline: 'Tap twice.', defaults: {}, bests: {}, handicap };
  const pageDir = tempDir();
  writeFileSync(join(pageDir, 'info.json'), JSON.stringify({ en: info }));
  const game = defineGame<any, any>({
    info,
    settings: z.strictObject({}),
    move: z.literal('tap'),
    rounds: () => 1,
    deal: ({ players }) => ({ taps: players[0]!.handicap.headStart }),
    roundMs: () => null,
    play: (round) => ({ ok: true, round: { taps: round.taps + 1 }, reply: null }),
    isOver: ({ taps }) => taps >= 5,
    view: (round) => round,
    own: () => null,
    finish: (review, { players }) => ({
      scores: players.map(({ seat }) => ({ seat, outcome: 'won', points: 1 })),
      review,
      revealMs: 1,
    }),
    bot: { pause: () => 1000, move: () => 'tap' },
    actions: {
      nudge: {
        by: 'spectator',
        fields: z.object({ by: z.int().max(2) }),
        inPlay: (round, { by }) => Object.assign(round, { taps: round.taps + by }) && { ok: true },
      },
    },
  });
  return { ...game, built: { api: 1, pageDir }, ...more };
}

test('an added game has its own handicap and actions, a record, and migrations across a restart', async () => {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const before = await startServer({ clock, store, games: [tapping()] });
  const ann = await before.host();
  const watcher = await before.join(ann.code, 'Bo', 'watcher');
  const member = ann.state.you!.id;
  expect((await ann.send({ type: 'setHandicap', member, handicap: { headStart: 2 } })).code).toBe('bad-request');
  must(await ann.send({ type: 'setHandicap', member, handicap: { headStart: 1 } }));
  must(await ann.send({ type: 'choose', game: 'tap' }));
  await before.start(ann, watcher);
  const { round } = ann.state.room!.match!;
  const codes = [
    await watcher.send({ type: 'nudge', round, by: 3 }),
    await watcher.send({ type: 'shove', round }),
    await watcher.send({ type: 'strike', round, item: 0 }),
    await ann.send({ type: 'nudge', round, by: 1 }),
    await watcher.send({ type: 'nudge', round, by: 1 }),
  ].map(({ code }) => code);
  expect(codes).toEqual(['bad-request', 'bad-request', 'not-a-player', 'not-watching', undefined]);
  for (const client of [ann, watcher]) client.close();
  await before.close();

  const migrations = [{ round: ({ taps }) => ({ taps: 2 * taps }) }];
  const after = await startServer({ clock, store, games: [tapping({ migrations })] });
  const back = await after.join(ann.code, 'Ann', 'player', { token: ann.token });
  expect(back.state.room!.match!.view).toEqual({ taps: 4 });
  must(await back.send({ type: 'move', round, move: 'tap' }));
  const board = async () => (await (await fetch(`${after.url}api/leaderboards/tap?by=won`)).json()).rows;
  await expect.poll(board).toMatchObject([{ name: 'Ann', won: 1 }]);
});

function folderWith(source?: string) {
  const folder = tempDir();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  mkdirSync(join(folder, 'dist'));
  if (source) writeFileSync(join(folder, 'dist', 'server.js'), source);
  return folder;
}

test.each([
  [() => 'no-such-game-anywhere', /no such installed package/],
  [() => folderWith(), /server\.js is missing\. Run its npm run build/],
  [() => folderWith('throw new Error("Out of dice")'), /Out of dice/],
  [() => folderWith('export const game = {}'), /its default export/],
  [() => tapping({ play: 7 }), /play: must be a function/],
  [() => tapping({ race: { isOn: () => true } }), /race\.join: must be a function/],
  [() => tapping({ info: { ...tapping().info, id: 'nim' } }), /another game has the id "nim"/],
  [() => tapping({ info: { ...tapping().info, id: 'Tap it' } }), /info\.id: must be/],
  [() => tapping({ settings: z.object({ rounds: z.int() }) }), /default settings are not valid: rounds/],
  [() => tapping({ actions: { pause: tapping().actions!.nudge } }), /"pause" is a command of the room/],
  [() => tapping({ built: undefined }), /no built screens/],
  [() => tapping({ built: { ...tapping().built, api: 0 } }), /another version of Parlor/],
  [() => tapping({ deal: () => JSON.parse('{') }), /a trial round fails: .*JSON/],
])('a broken game stops the start, with the cause: %#', async (game, cause) => {
  await expect(startServer({ games: [game()] })).rejects.toThrow(cause);
});
