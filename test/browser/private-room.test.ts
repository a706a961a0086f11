// Every game's screens, drawn from the little that a private room sends a pupil and the TV.

import { expect } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { joinRoom, test } from '../support/browser.ts';
import { guests, heading } from '../support/room-page.ts';
import { must } from '../support/table.ts';

test('a pupil and the TV follow a night of every game, and never see who came last', async ({ party }) => {
  const [ana, tv] = [await party.phone(), await party.tv()];
  const [teacher] = await guests(party, null, ['Teacher', 'Idle']);
  const send = async (action) => must(await teacher.send({ round: teacher.state.room.match?.round, ...action }));
  const reaches = (phase: string) => teacher.until(({ room }) => room.match.phase === phase);
  const { code } = teacher.state.room;
  await Promise.all([joinRoom(ana, code, 'Ana'), tv.goto(`r/${code}/tv`)]);
  await tv.getByText('Idle').waitFor();
  const games = GAMES.map(({ info: { id, defaults } }) => ({
    game: id,
    settings: 'rounds' in defaults ? { rounds: 1 } : {},
  }));
  for (const action of [
    { type: 'setOptions', options: { private: true } },
    { type: 'setPlaying', playing: false },
    { type: 'addBot', level: 'hard' },
    { type: 'planNight', games: [...games, games[0]] },
  ]) {
    must(await teacher.send(action));
  }

  for (const _game of games) {
    must(await teacher.send({ type: 'start' }));
    await party.leap(3000);
    await reaches('playing');
    await party.leap(19_000);
    await send({ type: 'endRound' });
    await ana.locator('.review').waitFor();
    await send(teacher.state.room.match.finished ? { type: 'skip' } : { type: 'endMatch' });
    await Promise.all([ana, tv].map((page) => page.locator('.finale').waitFor()));
    const table = await ana.locator('.finale-frame').innerText();
    expect(table).toContain('Ana');
    expect(table).not.toMatch(/Idle|Someone/);
    expect(await tv.locator('main').innerText()).not.toContain('Idle');
  }

  // A last game with no round scored still leads to the night's podium.
  must(await teacher.send({ type: 'start' }));
  await send({ type: 'endMatch' });
  must(await teacher.send({ type: 'endNight' }));
  await party.leap(60_000);
  await Promise.all([ana, tv].map((page) => heading(page, /champion/).waitFor()));
});
