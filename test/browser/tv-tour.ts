// Plays a night in front of a TV alone, with players who need no browser and time that stands still.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Page } from 'playwright-core';
import { solve } from '../../games/boggle/server/solver.ts';
import type { NimView } from '../../games/nim/info.ts';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import type { Party } from '../support/party.ts';
import { must } from '../support/table.ts';
import { stopTime } from './tour.ts';

export interface Stop {
  screen: string;
  tv: Page;
  /** Lets time pass on the TV only, so that its pages turn while the game stays as it is. */
  linger(ms: number): Promise<void>;
}

const WORDS = ['pyramid', 'lighthouse'];
const NIGHT = [
  { game: 'scramble', settings: { source: 'list', rounds: 1 } },
  { game: 'hangman', settings: { source: 'list', rounds: 2 } },
  { game: 'nim', settings: {} },
  { game: 'boggle', settings: {} },
];

export async function tvTour(party: Party, names: string[], visit: (stop: Stop) => Promise<void>) {
  const clock = new FakeClock();
  await party.serve({ clock, seed: 'tv', publicUrl: 'http://192.168.1.20:3000/', commandsPerSecond: 1000 });
  const tv = await party.tv();
  const tokens = names.map(() => newToken());
  const players = tokens.map((token) => new ParlorClient({ url: party.url, token }));
  const host = players[0]!;
  const match = () => host.state.room!.match!;
  const linger = (ms: number) => tv.evaluate(stopTime, ms);
  async function pass(ms: number) {
    await linger(ms);
    await clock.jump(ms);
  }
  async function stop(screen: string) {
    let lingered = 0;
    await visit({
      screen,
      tv,
      linger(ms) {
        lingered += ms;
        return linger(ms);
      },
    });
    await linger(-lingered);
  }
  const everyoneIn = (phase: string) =>
    Promise.all(players.map((player) => player.until(({ room }) => room?.match?.phase === phase)));
  const secret = (length: number) => WORDS.find((word) => word.length === length)!;

  /** Each player's moves. Who does well differs from game to game, so that the lead changes. */
  const moves: Record<string, (at: number) => object[]> = {
    scramble(at) {
      const { letters } = match().view as { letters: string[] };
      const sorted = letters.toSorted().join('');
      const wrong = Array.from({ length: at % 4 }, (_, turn) => ({
        guess: sorted.slice(turn) + sorted.slice(0, turn),
      }));
      return at % 2 === 0 ? [...wrong, { guess: secret(letters.length) }] : wrong;
    },
    hangman(at) {
      const word = secret((match().view as { shape: string }).shape.length);
      const misses = [...'zqxjkv'].slice(0, (at + 6) % 7);
      const hits = at % 3 === 1 ? [word] : [...word].slice(0, at % 5);
      return [...hits.filter((text) => text !== word), ...misses, ...hits.filter((text) => text === word)].map(
        (text) => ({ type: 'guess', text }),
      );
    },
    nim: (at) => [{ row: 1 + (at % 3), take: 2 }],
    boggle(at) {
      const words = solve((match().view as { board: string }).board, lexicon.board.everyday, 3);
      const count = at === 1 ? 9 : 1 + (at % 5);
      return words
        .filter((_, index) => (index + at) % 7 === 0)
        .slice(0, count)
        .map(({ word }) => ({ word }));
    },
  };

  async function finishNim() {
    while (match().phase === 'playing') {
      for (const table of (match().view as NimView).tables.filter(({ winner }) => winner === null)) {
        const player = players.find(({ state }) => state.you?.seat === table.seats[table.turn % 2]);
        const row = table.rows.findIndex((sticks) => sticks > 0);
        await (player ? player.move({ row: row + 1, take: Math.min(3, table.rows[row]!) }) : pass(3000));
      }
      // Answered only after the host has heard of all that went before.
      await host.send({ type: 'setOptions', options: {} });
    }
  }

  try {
    const { code } = must(await host.create());
    for (const [at, player] of players.entries()) must(await player.join({ code, as: 'player', name: names[at] }));
    const headers = { authorization: `Bearer ${tokens[0]}` };
    must(
      await (
        await fetch(`${party.url}api/rooms/${code}/words`, { method: 'PUT', headers, body: WORDS.join('\n') })
      ).json(),
    );
    must(await host.send({ type: 'planNight', games: NIGHT }));
    await tv.goto(`r/${code}/tv`);
    await tv.getByRole('list', { name: 'Players' }).waitFor();
    await pass(0);
    await stop('lobby');

    for (const { game } of NIGHT) {
      must(await host.send({ type: 'start' }));
      do {
        await pass(match().until! - clock.now() + match().clock.offset);
        await everyoneIn('playing');
        await tv
          .getByRole('list', { name: game === 'nim' ? 'Tables' : 'Players' })
          .or(tv.locator('.nim-table'))
          .waitFor();
        const scripts = players.map((_, at) => moves[game]!(at));
        for (const [at, player] of players.entries()) {
          await clock.jump(400);
          for (const move of scripts[at]!) await player.move(move);
        }
        await linger(400 * players.length);
        const last = match().number === match().rounds;
        if (last) await stop(`${game}-round`);
        if (game === 'nim') await finishNim();
        else must(await host.send({ type: 'endRound', round: match().round }));
        await tv.locator('.tv-reveal').waitFor();
        for (const [scene, share] of Object.entries({ opening: 0.12, reveal: 0.35, revealed: 0.45 })) {
          await pass(Math.ceil((match().until! - match().since) * share));
          if (last) await stop(`${game}-${scene}`);
        }
      } while (!match().finished);
      must(await host.send({ type: 'skip', round: match().round }));
      await tv.locator('.tv-ending').waitFor();
      if (game !== 'boggle') await stop(`${game}-podium`);
    }
    await pass(7600);
    await tv.getByRole('heading', { name: 'After game 4' }).waitFor();
    await stop('recap');
    await pass(2500);
    await tv.getByRole('heading', { name: 'Game night: final table' }).waitFor();
    await stop('champion');
  } finally {
    for (const player of players) player.close();
  }
}
