// The worst that we know a guest can do, legal or not. Each prepares, and then gives what is to be measured.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@parlor/server/game/random';
import { runParlor } from '../support/process.ts';
import { wordsOn } from './boards.ts';
import type { ParlorService } from './contenders/parlor.ts';
import { lightGuest } from './contenders/parlor-clients.ts';
import { accepted, type ParlorRoom } from './contenders/parlor-room.ts';

/** The measured part resolves with how it ended, for the table. */
type Nuisance = (service: ParlorService) => Promise<() => Promise<string>>;

const random = seededRandom('nuisances');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const listOf = (length: number, letter: () => string) => times(10_000, () => times(length, letter).join('')).join('\n');
const han = () => String.fromCharCode(0x4e00 + random.int(20_000));
const latin = () => String.fromCharCode(97 + random.int(26));

function tally(outcomes: (string | number)[]) {
  return [...new Set(outcomes)]
    .map((each) => `${outcomes.filter((other) => other === each).length} × ${each}`)
    .join(', ');
}

async function send(url: string, method: string, token: string, body: Buffer, type = 'application/octet-stream') {
  const response = await fetch(url, {
    method,
    body,
    headers: { authorization: `Bearer ${token}`, 'content-type': type },
  });
  await response.arrayBuffer();
  return response.status;
}

function putList({ urls }: ParlorService, { code, guests }: ParlorRoom, body: Buffer, type?: string) {
  return send(`${urls[0]}api/rooms/${code}/words`, 'PUT', guests[0]!.token, body, type);
}

const uploads =
  (count: number, text: () => string, type?: string): Nuisance =>
  async (service) => {
    const [room, body] = [await service.openRoom({ players: 1 }), Buffer.from(text())];
    return async () => {
      const statuses = [];
      for (let sent = 0; sent < count; sent++) statuses.push(await putList(service, room, body, type));
      return tally(statuses);
    };
  };

/** Uploads the list, starts a match and guesses with some of its keys. */
const hangman =
  (list: () => string, settings: object, guesses: number, players = 1): Nuisance =>
  async (service) => {
    const room = await service.openRoom({ players, game: 'hangman', settings: { source: 'list', ...settings } });
    const body = Buffer.from(list());
    return async () => {
      const status = await putList(service, room, body);
      const { keys } = (await room.start()).match!.view as { keys: string };
      const moves = [...keys].slice(0, guesses).map((text) => ({ type: 'guess', text }));
      const answers = await Promise.all(
        room.guests.flatMap((guest) => moves.map((move) => guest.send({ type: 'move', round: 1, move }))),
      );
      return tally([status, ...answers.map((answer) => answer.code ?? 'ok')]);
    };
  };

/** A 5×5 round in which each of 100 players has found 220 words. */
async function longRound(service: ParlorService, spectators: number) {
  const room = await service.openRoom({ players: 100, spectators, settings: { size: 5 } });
  for (;;) {
    const { round, view } = (await room.start()).match!;
    const words = wordsOn((view as { board: string }).board);
    if (words.length < 220) {
      await accepted(room.guests[0]!.send({ type: 'endMatch', round }));
      continue;
    }
    const sheets = room.clients.slice(0, 100).map((client) => ({ client, sheet: random.shuffled(words) }));
    for (let turn = 0; turn < 220; turn++)
      await Promise.all(sheets.map(({ client, sheet }) => client.play(sheet[turn]!)));
    return async () => {
      const shown = room.guests.map((guest) => guest.results());
      await accepted(room.guests[0]!.send({ type: 'endRound', round }));
      await Promise.all(shown);
      return room;
    };
  }
}

const endLongRound =
  (spectators: number): Nuisance =>
  async (service) => {
    const end = await longRound(service, spectators);
    return async () => `${(await end()).guests.length} saw the results`;
  };

export const NUISANCES: Record<string, [about: string, prepare: Nuisance]> = {
  cjk: ['Hangman from 10,000 lines of 33 random CJK characters', hangman(() => listOf(33, han), {}, 3)],
  evil: [
    'Evil Hangman on 10,000 words of 60 letters, 26 guesses at once',
    hangman(() => listOf(60, latin), { evil: true, mode: 'turns' }, 26),
  ],
  misses: ['100 players each try six keys at once on that CJK list', hangman(() => listOf(33, han), {}, 6, 100)],
  scramble: [
    'Scramble from 10,000 lines of 20 characters outside the Basic Multilingual Plane',
    async (service) => {
      const room = await service.openRoom({ players: 1 });
      const body = Buffer.from(listOf(20, () => String.fromCodePoint(0x20000 + random.int(40_000))));
      await accepted(room.guests[0]!.send({ type: 'choose', game: 'scramble', settings: { source: 'list' } }));
      return async () => `${await putList(service, room, body)}, ${(await room.start()).match!.phase}`;
    },
  ],
  numbers: [
    'A list of a million numbers',
    uploads(1, () => JSON.stringify({ words: times(1e6, () => 1) }), 'application/json'),
  ],
  lists: ['33 lists of 610 KB in a row', uploads(33, () => listOf(60, latin))],
  quotes: ['5 lists of 1 MB of `"a,`', uploads(5, () => '"a,'.repeat(349_000))],
  import: [
    'An administrator imports 63 MB of `\\r`',
    async ({ urls, dataDir, redis }) => {
      const admin = { name: 'Root', password: 'only for the benchmark' };
      const env = { DATA_DIR: dataDir, REDIS_URL: redis?.url };
      await runParlor(['admin', 'add', admin.name], { env, input: admin.password });
      const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(admin) };
      const { token } = await (await fetch(`${urls[0]}api/account/sign-in`, request)).json();
      const body = Buffer.alloc(63 * 2 ** 20, '\r');
      return async () => String(await send(`${urls[0]}api/admin/import`, 'POST', token, body));
    },
  ],
  results: ['The end of a 5×5 round of 100 players with 220 words each', endLongRound(0)],
  crowd: ['The same before 1,000 spectators', endLongRound(1000)],
  snapshots: [
    'Ten of those players each ask for 200 snapshots of the results',
    async (service) => {
      const { guests } = await (await longRound(service, 0))();
      await sleep(4000);
      return async () => {
        const asked = guests.slice(0, 10).flatMap((guest) => times(200, () => guest.view()));
        return tally((await Promise.all(asked)).map((room) => (room ? 'ok' : 'refused')));
      };
    },
  ],
  bots: [
    '99 hard bots race at Hangman for ten seconds',
    async (service) => {
      const room = await service.openRoom({ players: 1, game: 'hangman' });
      for (let bots = 0; bots < 99; bots++) await accepted(room.guests[0]!.send({ type: 'addBot', level: 'hard' }));
      return async () => {
        await room.start();
        await sleep(10_000);
        return `${(await room.progress()).filter((steps) => steps > 0).length} have guessed`;
      };
    },
  ],
  flood: [
    'One socket sends 20,000 requests at once',
    async ({ urls }) => {
      const guest = await lightGuest(urls[0]!);
      return async () => {
        const asked = [];
        // In parts, or the generator would hold up the quiet room's answers itself.
        for (let part = 0; part < 20; part++, await sleep(0))
          asked.push(...times(1000, () => guest.request('time', {})));
        return tally((await Promise.all(asked)).map((answer) => answer.code ?? 'ok'));
      };
    },
  ],
};
