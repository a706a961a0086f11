import { overallStreak } from '@parlor/server/challenges/days';
import { sealOf } from '@parlor/shared/today';
import { describe, expect, test } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import { ownServer } from '../support/own-server.ts';
import { DAY } from '../support/players.ts';
import { must } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

const HOUR = 3_600_000;

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  async function serve() {
    const server = await ownServer({ ...backend.place(), clock: new FakeClock(new Date(2030, 0, 2, 18).getTime()) });
    const { call } = server;
    async function open(who = someone()) {
      const opened = must(await call(who, 'GET /daily/boggle/all-day'));
      const { id, puzzle } = opened.board;
      const words = solve(puzzle, lexicon.board.all, 3);
      const sealed = (seals: string[]) => words.filter(({ word }) => seals.includes(sealOf(id, word)));
      const handIn = async (list: string[], by = who) =>
        must(await call(by, `POST /all-day/${id}/words`, { words: list, name: 'Ann' })).progress;
      return { ...opened, id, words, common: sealed(opened.board.common), bonus: sealed(opened.board.bonus), handIn };
    }
    const today = async (who: object, query = '') => must(await call(who as never, `GET /today${query}`));
    return { ...server, open, today };
  }

  test('the board’s answers are sealed, and the server checks what is handed in, however often', async () => {
    const { open, call, today, clock } = await serve();
    const ann = someone();
    const { id, text, words, common, bonus, board, handIn } = await open(ann);
    expect(common.length + bonus.length).toBe(words.length);
    expect(board.lengths.reduce((sum, [, count]) => sum + count, 0)).toBe(common.length);
    const long = words.map(({ word }) => word).filter((word) => word.length > 4 && !board.puzzle.includes(word));
    expect(long.filter((word) => new RegExp(`"${word}"(?!:)`).test(text))).toEqual([]);

    const found = [common[0]!, common.at(-1)!, bonus[0]!];
    const sent = [...found.map(({ word }) => word), 'zzzz', common[0]!.word, 'constructor'];
    await Promise.all([handIn(sent), handIn(sent.slice(0, 1)), handIn(sent)]);
    const points = found.reduce((sum, each) => sum + each.points, 0);
    expect((await open(ann)).progress).toMatchObject({ found: sent.slice(0, 3), points });
    expect((await today(ann)).puzzles[0]).toMatchObject({
      id,
      state: 'begun',
      points,
      words: { found: 2, of: common.length },
    });
    expect(await call(ann, `GET /challenges/${id}`)).toMatchObject({ spread: [[points, 1]], deals: null });
    expect(await call(ann, `POST /challenges/${id}/attempt`)).toMatchObject({ code: 'unknown-challenge' });

    await handIn(common.map(({ word }) => word));
    expect((await today(ann)).puzzles[0].state).toBe('done');
    await clock.jump(2 * DAY);
    expect((await call(null, `GET /challenges/${id}`)).deals).toBeNull();
  });

  test('hints say ever more, and a word that they give away earns nothing', async () => {
    const { open, call } = await serve();
    const ann = someone();
    const { id, common, handIn } = await open(ann);
    const length = Math.max(...common.map(({ word }) => word.length));
    const dice: number[] = [];
    let progress: any;
    do {
      ({ progress } = must(await call(ann, `POST /all-day/${id}/hint`, { length })));
      if (progress.hint) dice.push(progress.hint.clue.length);
    } while (progress.hint && dice.length < 9);
    expect(dice).toEqual([...new Set(dice)].sort());
    expect([dice[0], progress.shown[0].length]).toEqual([1, length]);
    expect(await handIn(progress.shown)).toMatchObject({ found: [], points: 0 });
  });

  test('yesterday’s words mend a streak even if today’s came first', async () => {
    const { open, today, clock } = await serve();
    const ann = someone();
    const play = ({ handIn, common }) => handIn([common[0].word]);
    for (const _day of [1, 2]) {
      await play(await open(ann));
      await clock.jump(DAY);
    }
    const offline = await open(ann);
    await clock.jump(14 * HOUR);
    await play(await open(ann));
    expect((await today(ann)).streak).toMatchObject({ days: 1, best: 2 });
    await play(offline);
    expect((await today(ann)).streak).toMatchObject({ days: 4, best: 4 });
  });

  test('one streak runs over all puzzles, and words from a tunnel count until noon the next day', async () => {
    const { open, today, clock, call } = await serve();
    const [ann, ben] = [someone(), someone()];
    const first = await open(ann);
    const word = first.common[0]!.word;
    await clock.jump(17 * HOUR);
    await first.handIn([word]);
    expect((await today(ann)).streak).toEqual({ days: 1, best: 1, playedToday: false });
    await clock.jump(2 * HOUR);
    await first.handIn([word], ben);
    await first.handIn([first.common[1]!.word]);
    expect((await today(ben)).streak.days).toBe(0);
    expect((await call(null, `GET /challenges/${first.id}`)).spread).toEqual([[first.common[0]!.points, 1]]);

    const second = await open(ann);
    await second.handIn([second.common[0]!.word]);
    expect((await today(ann)).streak).toEqual({ days: 2, best: 2, playedToday: true });
    const { days } = must(await call(ann, 'GET /today/calendar?month=2030-01'));
    expect(days.slice(0, 4).map(({ puzzles, played }) => [puzzles, played])).toEqual([
      [0, 0],
      [1, 1],
      [5, 1],
      [0, 0],
    ]);
    expect((await today(ann, '?day=2030-01-02')).puzzles).toMatchObject([{ id: first.id, words: { found: 2 } }]);
    await clock.jump(2 * DAY);
    expect((await today(ann)).streak).toMatchObject({ days: 0, best: 2 });
  });

  test('it counts for a circle, follows a sign-in, and is erased with its player', async () => {
    const { open, call, register, administrator } = await serve();
    const [guest, account, root] = [someone(), await register('Ann'), await administrator()];
    const { id, common, handIn } = await open(guest);
    await handIn([common[0]!.word]);
    must(await call(guest, 'POST /account/sign-in', { name: 'Ann', password: 'correct horse' }));
    const circle = must(await call(account, 'POST /groups', { kind: 'circle', name: 'Us' })).id;
    const { points } = await handIn([common[1]!.word], account);
    expect(points).toBe(common[0]!.points + common[1]!.points);
    const { text } = await call(account, `GET /groups/${circle}/table`);
    expect(text).toContain(
      JSON.stringify({ id, game: 'boggle', language: 'en', points: { [account.id]: points }, allDay: true }),
    );
    must(await call(root, `DELETE /admin/players/${account.id}`));
    expect(await call(null, `GET /challenges/${id}`)).toMatchObject({ spread: [], standings: [] });
  });

  test('a record notes the bots that were beaten', async () => {
    const { playMatch, call } = await serve();
    const who = someone();
    const { match } = await call(who, `GET /matches/${await playMatch('Ann', { who })}`);
    expect(match.seats.map(({ rank }) => rank)).toEqual([1, 2]);
    expect((await call(who, 'GET /beaten-bots')).beaten).toEqual({ nim: [match.seats[1].bot] });
  });
});

test('the streaks that an earlier release kept for each game become one', () => {
  const series = {
    'boggle-en': { day: '2030-01-10', days: 2, best: 4 },
    'nim-en': { day: '2030-01-05', days: 3, best: 3 },
    'hangman-de': { day: '2030-01-08', days: 3, best: 30 },
    'scramble-en': { day: '2030-01-01', days: 1, best: 1 },
  };
  expect(overallStreak({ series, at: 0, registered: false })).toEqual({ day: '2030-01-10', days: 8, best: 30 });
});
