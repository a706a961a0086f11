// Pupils solve, fail, leave, drop, rejoin and sign in at random. A ledger notes what each was told, and every cell of the
// report and of its file must agree with it. REPORT_SEEDS=100 searches for longer.

import { seededRandom } from '@parlor/server/game/random';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { readRoom } from '@parlor/server/runtime/room-format';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { DAY, PASSWORD } from '../support/players.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';

const SEEDS = Array.from({ length: Number(process.env.REPORT_SEEDS ?? 4) }, (_, seed) => seed);
const WORDS = { dog: 'perro', cow: 'vaca', milk: 'leche', hand: 'mano' };
const ENTRIES = Object.entries(WORDS).map(([clue, word]) => ({ word, clue }));
const GAMES = [
  { game: 'hangman', settings: { mode: 'race' }, clock: { roundClock: 60 } },
  { game: 'scramble', settings: { recall: true }, clock: { clock: 60 } },
];

type Cell = { solved: boolean; misses: number; over: boolean };

async function school(seed: number) {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = { ...(await startServer({ clock, store })), store };
  const { call } = challengesOn(server);
  const random = seededRandom(`reports ${seed}`);
  const { game, ...terms } = GAMES[seed % GAMES.length]!;

  function pupil(name: string) {
    const self = {
      name,
      token: someone().token,
      guestToken: undefined as string | undefined,
      client: null as any,
      cells: new Map<string, Cell>(),
      match: () => self.client?.state.room?.match,
      isDealt: () => self.match()?.phase === 'playing' && self.client.state.you.seat !== null,
      cell() {
        const word = WORDS[self.match().view.clue];
        if (!self.cells.has(word)) self.cells.set(word, { solved: false, misses: 0, over: false });
        return self.cells.get(word)!;
      },
      code: '',
      async open(code: string) {
        self.code = code;
        self.client = server.client({ token: self.token });
        must(await self.client.join({ code, as: 'player', name, guestToken: self.guestToken }));
      },
      close() {
        self.client?.close();
        self.client = null;
      },
      async signIn() {
        const credentials = { name: `${name} ${random.id(6)}`, password: PASSWORD };
        must(await call(someone(), 'POST /account/claim', credentials));
        const { token } = must(await call(self, 'POST /account/sign-in', credentials));
        Object.assign(self, { guestToken: self.token, token });
      },
      async guess(right: boolean) {
        const [cell, word] = [self.cell(), WORDS[self.match().view.clue]];
        if (cell.over) return;
        const wrong = 'bfgjkqtuwxyz'[cell.misses]!;
        const text = right ? word : game === 'hangman' ? wrong : wrong + word.slice(1);
        const move = game === 'hangman' ? { type: 'guess', text } : { guess: text };
        const answer = await self.client.send({ type: 'move', round: self.match().round, move });
        const { hit, correct = hit, left } = must(answer).reply;
        Object.assign(cell, { solved: correct, misses: cell.misses + Number(!correct), over: correct || left === 0 });
      },
      async play() {
        const plan = random.pick(['solve', 'solve', 'miss', 'fail']);
        const cell = self.cell();
        if (plan === 'fail') while (!cell.over) await self.guess(false);
        else await self.guess(plan === 'solve');
      },
    };
    return self;
  }

  /** `rows` are what the ledger says. */
  async function expectReport(teacher, path: string, rows) {
    const told = (words: string[]) =>
      rows
        .map(({ name, points, asked, cells }) => {
          const marks = words.map((word) => cells.get(word));
          const solved = marks.filter((cell) => cell?.solved).length;
          return { name, points, solved, asked: asked ?? cells.size, marks };
        })
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    await expect
      .poll(async () => {
        const { report } = must(await call(teacher, `GET ${path}`));
        const words = report.words.map(({ word }) => word);
        expect(words.toSorted()).toEqual([...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].sort());
        const expected = told(words);
        expect(report.pupils).toMatchObject(
          expected.map(({ marks, ...row }) => ({
            ...row,
            marks: marks.map((cell) => (cell ? { asked: 1, solved: Number(cell.solved), misses: cell.misses } : null)),
          })),
        );
        for (const [at, column] of report.words.entries()) {
          const cells = expected.flatMap(({ marks }) => marks[at] ?? []);
          const misses = cells.reduce((sum, cell) => sum + cell.misses, 0);
          expect(column).toMatchObject({
            asked: cells.length,
            solved: cells.filter((cell) => cell.solved).length,
            misses,
          });
        }
        expect(parse((await call(teacher, `GET ${path}?format=csv`)).text, { bom: true })).toEqual([
          ['name', 'points', 'solved', 'asked', ...words],
          ...expected.map(({ name, points, solved, asked, marks }) =>
            [name, points, solved, asked, ...marks.map((cell) => (cell ? Number(cell.solved) : ''))].map(String),
          ),
        ]);
        return true;
      })
      .toBe(true);
  }

  return { server, call, random, game, ...terms, pupil, expectReport };
}

describe.each(SEEDS)('seed %i', (seed) => {
  test('a lesson', async () => {
    const { server, call, random, game, settings, clock, pupil, expectReport } = await school(seed);
    const teacher = await server.host('Ms Lee');
    const { code } = teacher;
    const pupils = ['Ada', 'Ben', 'Ben', 'Cleo', 'Dev', 'Eli'].map(pupil);
    // One stays to the end, so that the lesson does not end for want of pupils.
    const [steady] = pupils;
    for (const each of pupils) await each.open(code);
    must(await call(teacher, `PUT /rooms/${code}/words`, { entries: ENTRIES }));
    must(await teacher.send({ type: 'setOptions', options: { waitForHost: true } }));
    must(await teacher.send({ type: 'setPlaying', playing: false }));
    must(await teacher.send({ type: 'choose', game, settings: { ...settings, ...clock, source: 'list', rounds: 4 } }));
    await server.start(teacher, ...pupils.map(({ client }) => client));
    const match = () => teacher.state.room!.match! as any;
    const ids = new Map(pupils.map((each) => [each, each.client.state.you.id]));
    const memberOf = (each) => teacher.state.room!.members.find(({ id }) => id === ids.get(each));

    for (let number = 1; number <= 4; number++) {
      await teacher.until(() => match().phase === 'playing' && match().number === number);
      for (const { client } of pupils) await client?.until(({ room }) => room.match.round === match().round);
      const word = WORDS[match().view.clue];
      for (let step = 0; step < 14; step++) {
        const who = random.pick(pupils.slice(1));
        const act = random.pick(['play', 'play', 'play', 'play', 'drop', 'leave', 'sign in']);
        if (who.client && act === 'play') {
          if (who.isDealt()) await who.play();
        } else if (who.client && act === 'leave') {
          if (!who.cells.get(word)?.over) who.cells.delete(word);
          await who.client.leave();
          who.close();
          await teacher.until(() => !memberOf(who));
        } else if (who.client) {
          who.close();
          await teacher.until(() => memberOf(who)!.away);
          if (act === 'sign in' && !who.guestToken) await who.signIn();
          if (act === 'sign in') await who.open(code);
        } else await who.open(code);
        if (who.client) ids.set(who, who.client.state.you.id);
      }
      if (random.pick([true, false])) await steady!.guess(false);
      // Whoever is there at the end has been asked the word. Whoever is not, only if they had finished it.
      for (const each of pupils) {
        if (each.isDealt()) each.cell();
        else if (!each.cells.get(word)?.over) each.cells.delete(word);
      }
      if (random.pick([true, false])) await server.clock.jump(61_000);
      else must(await teacher.send({ type: 'endRound', round: match().round }));
      await teacher.until(() => match().phase === 'reveal');
      if (number < 4) must(await teacher.send({ type: 'skip', round: match().round }));
    }

    const rows = pupils.map((each) => {
      const { name, points } = match().seats.find(({ id }) => id === ids.get(each));
      return { name, points, cells: each.cells };
    });
    expect(new Set(rows.map(({ name }) => name)).size).toBe(match().seats.length);
    await expectReport(teacher, `/matches/${match().id}/report`, rows);
  });

  test('homework', async () => {
    const { server, call, random, game, settings, pupil, expectReport } = await school(seed);
    const teacher = someone();
    const deadline = server.clock.now() + 200 * DAY;
    const terms = { kind: 'homework', game, settings: { ...settings, rounds: 4 }, entries: ENTRIES, deadline };
    const { id } = must(await call(teacher, 'POST /challenges', terms));
    const pupils = ['Ada', 'Ben', 'Ben', 'Cleo'].map((name) =>
      Object.assign(pupil(name), { row: null as any, done: false }),
    );

    async function carryOn(who) {
      await who.open(must(await call(who, `POST /challenges/${id}/attempt`)).code);
      await nextWord(who);
      const unfinished = async () => (await call(who, `GET /challenges/${id}`)).you.unfinished;
      await expect.poll(unfinished).toBeTruthy();
      who.row ??= { name: (await unfinished()).name, points: 0, asked: 4 };
    }
    async function nextWord(who) {
      if (who.match().phase === 'reveal' && who.match().until !== null) {
        await who.client.send({ type: 'skip', round: who.match().round });
      }
      await who.client.until(({ room }) => room.match.phase !== 'reveal');
      if (who.match().phase === 'countdown') await server.clock.jump(COUNTDOWN_MS);
      await who.client.until(({ room }) => room.match.phase === 'playing');
    }

    for (let step = 0; step < 40; step++) {
      const who = random.pick(pupils);
      const act = random.pick(['play', 'play', 'play', 'play', 'play', 'close', 'wait', 'sign in', 'hand in']);
      if (who.done) continue;
      if (!who.client) await carryOn(who);
      else if (act === 'play' || (act === 'hand in' && step > 25)) {
        if (!who.isDealt()) await nextWord(who);
        if (act === 'play') await who.play();
        else {
          who.cell().over = true;
          must(await who.client.send({ type: 'endMatch', round: who.match().round }));
        }
        who.row.points = who.match().seats[0].points;
        who.done = who.match().finished;
      } else if (act === 'wait') {
        for (const each of pupils) each.close();
        const rooms = async () =>
          Promise.all(pupils.flatMap(({ code }) => (code ? readRoom(server.store.rooms, code) : [])));
        const isEmpty = (read) => read.room?.members.every(({ link }) => !link) ?? true;
        await expect.poll(async () => (await rooms()).every(isEmpty)).toBe(true);
        await server.clock.jump(random.pick([0.3, 2, 9]) * DAY);
      } else {
        who.close();
        if (act === 'sign in' && !who.guestToken) await who.signIn();
        // Half of those who sign in go on at another device.
        if (act === 'sign in' && random.pick([true, false])) who.guestToken = someone().token;
      }
      const begun = pupils.filter(({ row }) => row);
      const finishedCells = ({ cells }) => new Map([...cells].filter(([, cell]) => cell.over));
      await expectReport(
        teacher,
        `/challenges/${id}/report`,
        begun.map((each) => ({ ...each.row, cells: finishedCells(each) })),
      );
      const open = begun
        .filter(({ done }) => !done)
        .map((each) => ({ name: each.row.name, rounds: finishedCells(each).size }));
      await expect
        .poll(async () => (await call(teacher, `GET /challenges/${id}/report`)).progress.unfinished)
        .toMatchObject(open.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })));
    }
  });
});
