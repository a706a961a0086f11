// A whole match of each game, by real clicks and keys on a phone-sized window, with a TV in the same browser.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { createParlor } from '@parlor/server/app';
import type { MatchView } from '@parlor/shared/room';
import { expect, onTestFinished, test } from 'vitest';
import { built } from '../support/build.ts';
import { FakeClock } from '../support/clock.ts';
import { GAME_INFOS } from '../support/games.ts';
import { wordsOn } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';
import { BROWSERS } from './drivers.ts';
import { Screen } from './screen.ts';

interface Play {
  settings: object;
  /** Whether these moves are sure to score. */
  scores?: false;
  moves(
    phone: Screen,
    match: () => MatchView<any>,
    runOutClock: (ms?: number) => Promise<void>,
    host: ParlorClient,
  ): Promise<void>;
}

const PLAYS: Record<string, Play> = {
  boggle: {
    settings: { seconds: 60 },
    async moves(phone, match) {
      const [word] = wordsOn(match().view.board);
      await phone.fill('.stage input', word!);
      await phone.tap('Submit');
      await phone.sees(`+`);
    },
  },
  hangman: {
    settings: { source: 'list', rounds: 1 },
    async moves(phone) {
      for (const letter of 'zpyramid') await phone.tap(letter);
    },
  },
  scramble: {
    settings: { source: 'list', rounds: 1 },
    async moves(phone) {
      for (const letter of 'pyramid') await phone.tap(letter, '[aria-label=Tiles] button');
      await phone.tap('Guess');
    },
  },
  bluff: {
    settings: { rounds: 1, clock: 30 },
    scores: false,
    async moves(phone, _match, runOutClock) {
      await phone.fill('.stage textarea', 'a small boat');
      await phone.tap('.*', '.stage [type=submit]');
      await phone.gone('.stage textarea');
      await runOutClock();
      await phone.tap('.*', '.written-card');
    },
  },
  quips: {
    settings: { rounds: 1, clock: 30 },
    scores: false,
    async moves(phone, match, runOutClock, host) {
      const prompt = (host.state.you!.own as any).tasks[0].number;
      must(await host.send({ type: 'move', round: match().round, move: { type: 'write', prompt, text: 'a goat' } }));
      await phone.fill('.stage textarea', 'a small boat');
      await phone.tap('.*', '.stage [type=submit]');
      await phone.gone('.stage textarea');
      // Time for the bot to answer too, so that there is a choice.
      await runOutClock(11_000);
      await phone.tap('.*', '.written-card');
    },
  },
  sketch: {
    settings: { source: 'list', rounds: 1 },
    async moves(phone, match, _runOutClock, host) {
      const marks = [{ pen: [1, 1], points: [100, 500, 400, 100, 700, 500] }];
      for (const move of [
        { type: 'pick', choice: 0 },
        { type: 'draw', marks },
      ])
        must(await host.send({ type: 'move', round: match().round, move }));
      await phone.fill('.stage input', 'pyramid');
      await phone.tap('Guess');
    },
  },
  categories: {
    settings: { rounds: 1, clock: 60 },
    async moves(phone, match) {
      await phone.fill('.stage input', `${match().view.letter}ello`);
      await phone.tap('.*', '.stage form > button');
    },
  },
  nim: {
    scores: false,
    settings: { rows: [3], limit: null, lastStick: 'wins' },
    async moves(phone, match, runOutClock) {
      if (match().seats[match().view.tables[0].seats[0]]!.name !== 'Ann') await runOutClock();
      await phone.tap('.*', '.nim-stick');
      await phone.tap('Take . from row 1');
    },
  },
};

test('every game is played here', () => {
  expect(Object.keys(PLAYS).sort()).toEqual(GAME_INFOS.map(({ id }) => id).sort());
});

test.for(Object.entries(BROWSERS))('%s', async ([name, { start, agent }]) => {
  const clock = new FakeClock(Date.now());
  const assetsDir = await built('server', 'page');
  const parlor = await createParlor({
    host: '127.0.0.1',
    port: 0,
    dataDir: tempDir(),
    logLevel: 'error',
    assetsDir,
    clock,
  });
  onTestFinished(() => parlor.close());
  const url = parlor.url.replace('//localhost:', '//127.0.0.1:');
  async function open(device: string, size: [number, number]) {
    const driver = await start(size);
    onTestFinished(async () => void (await driver.close()));
    return new Screen(driver, `${name}-${device}`);
  }
  const [phone, tv] = [await open('phone', [450, 700]), await open('tv', [1280, 720])];

  const token = newToken();
  const host = new ParlorClient({ url, token });
  onTestFinished(() => host.close());
  const { code } = must(await host.create());
  must(await host.join({ code, as: 'player', name: 'Bo' }));
  const headers = { authorization: `Bearer ${token}` };
  must(await (await fetch(`${url}api/rooms/${code}/words`, { method: 'PUT', headers, body: 'pyramid' })).json());

  await phone.open(url, 'Room code');
  expect(await phone.driver.evaluate('navigator.userAgent')).toMatch(agent);
  await phone.fill('input[name=code]', code);
  await phone.fill('input[autocomplete=nickname]', 'Ann');
  await phone.tap('Join');
  await phone.sees('2 players');
  await tv.open(`${url}r/${code}/tv`, '2 players');
  const problems: string[] = [];
  const look = async (scene: string) => problems.push(...(await phone.problems(scene)), ...(await tv.problems(scene)));
  await look('lobby');

  const match = () => host.state.room!.match!;
  const pass = async (ms: number) => {
    await clock.jump(ms);
    await host.send({ type: 'setPlaying', playing: true });
  };
  must(await host.send({ type: 'setOptions', options: { waitForHost: true } }));
  for (const [game, { settings, moves, scores = true }] of Object.entries(PLAYS)) {
    must(await host.send({ type: 'choose', game, settings }));
    must(await host.send({ type: 'start', explain: true }));
    must(await host.send({ type: 'ready' }));
    await tv.sees('1 of 2 ready');
    await look(`${game}-how-to`);
    await phone.tap('I’m ready');
    await host.until(({ room }) => !room!.match!.held);
    await pass(3000);
    const before = JSON.stringify(match().view);
    await moves(phone, match, (ms = 31_000) => pass(ms), host);
    await host.until(({ room }) => JSON.stringify(room!.match!.view) !== before);
    await look(`${game}-round`);
    while (match().phase === 'playing' || match().until !== null) await pass(15_000);
    await tv.sees('The host says');
    await look(`${game}-reveal`);
    must(await host.send({ type: 'skip', round: match().round }));
    if (scores) expect(match().seats.find((seat) => seat.name === 'Ann')!.points, game).toBeGreaterThan(0);
    await phone.sees('Replay and share');
    await tv.sees('Final scores');
    await look(`${game}-podium`);
  }
  expect(problems).toEqual([]);
});
