import { describe, expect, test } from 'vitest';
import { contentsOf, DAY, expectConsistent, freshPlayers, guest, matchReport, playersOn } from '../support/players.ts';
import { useBackend } from '../support/stores.ts';
import { must } from '../support/table.ts';

const [ann, bo, cy] = [guest('Ann'), guest('Bo'), guest('Cy')];
const bot = { id: 'bot-1', name: 'Cog' };

describe('records', () => {
  const backend = useBackend('sqlite');

  test('a guest costs no write until they finish a match', async () => {
    const { players, store } = await freshPlayers(backend);
    expect(await players.identify(ann.token)).toEqual({ ok: true, id: ann.id, account: null, look: null });
    expect(await players.identify('short')).toMatchObject({ code: 'bad-token' });
    expect((await contentsOf(store.players)).documents).toEqual({});
  });

  test('rounds and streaks are kept for each game and overall', async () => {
    const { players, play } = await freshPlayers(backend);
    await play([[ann, 'wwlw']]);
    await play([[ann, 'ww']], { game: 'nim' });
    await play([[{ ...ann, name: 'Annie' }, 'wdw']]);
    expect(await players.profile(ann)).toMatchObject({
      name: 'Annie',
      status: 'guest',
      overall: { rounds: 9, won: 7, lost: 1, drawn: 1, streak: 1, bestStreak: 4 },
      games: {
        boggle: { rounds: 7, won: 5, lost: 1, drawn: 1, streak: 1, bestStreak: 2, rating: null },
        nim: { rounds: 2, won: 2, streak: 2 },
      },
      recent: [{ rounds: 3 }, { game: 'nim' }, { rounds: 4 }],
    });
    const totals = { players: 1, rounds: 9, won: 7, lost: 1, drawn: 1, percentWon: 77.8 };
    expect(await players.records.totals()).toEqual(totals);
  });

  test('a record takes the name and look that its owner chose, or the name that an administrator gave', async () => {
    const { players, play } = await freshPlayers(backend);
    const playAs = async (name: string | null, look: number | null = null) => {
      await play([[{ ...ann, name: 'Shown 2' }, 'w', { chosen: { name, look } }]]);
      const profile = await players.profile(ann);
      return [profile.name, profile.look];
    };
    expect(await playAs(null)).toEqual(['Guest', null]);
    expect(await playAs('Stinker', 42)).toEqual(['Stinker', 42]);
    must(await players.admin.rename(ann.id, 'Ann'));
    must(await players.accounts.setLook(ann.token, 7));
    expect([await playAs('stinker', 42), await playAs(null)]).toEqual(Array(2).fill(['Ann', 7]));
    expect(await playAs('Annie')).toEqual(['Annie', 7]);
    await players.claim(ann);
    expect(await playAs('Nickname')).toEqual(['Ann', 7]);
  });

  test('a best is replaced only by a better one, whichever way better lies', async () => {
    const { players, play } = await freshPlayers(backend);
    for (const value of [5, 3, 8, 6]) {
      await play([[ann, 'w', { bests: { longestWord: { value, text: `${value}` } } }]]);
      await play([[ann, 'w', { bests: { fastestSolve: { value } } }]], { game: 'scramble' });
    }
    const { games } = await players.profile(ann);
    expect(games.boggle!.bests).toEqual({ longestWord: { value: 8, text: '8' } });
    expect(games.scramble!.bests).toEqual({ fastestSolve: { value: 3 } });
  });

  test('only rated matches between people move a rating, and bots are never listed', async () => {
    const { players, play } = await freshPlayers(backend);
    const board = async (by: 'rating' | 'won') =>
      must(await players.records.leaderboard({ game: 'boggle', by })).rows.map(({ name }) => name);
    await play([
      [bot, 'w', { bot: 'hard' }],
      [ann, 'l'],
      [cy, ''],
    ]);
    await play(
      [
        [bo, 'ww'],
        [ann, 'll'],
      ],
      { rated: false },
    );
    expect([await board('rating'), await board('won')]).toEqual([[], ['Bo', 'Ann']]);

    await play([
      [ann, 'w'],
      [bot, 'l', { bot: 'hard' }],
      [bo, 'l'],
    ]);
    expect(await board('rating')).toEqual(['Ann', 'Bo']);
    // openskill's first win between newcomers moves mu by 2.635 each way.
    expect((await players.profile(ann)).recent[0]!.rating).toEqual({ value: 1053, change: 53 });
    expect((await players.profile(bo)).recent[0]!.rating).toEqual({ value: 947, change: -53 });
    expect((await players.records.totals()).players).toBe(2);
  });

  test('a draw between equals moves neither', async () => {
    const { players, play } = await freshPlayers(backend);
    await play([
      [ann, 'd'],
      [bo, 'd', { rank: 1 }],
    ]);
    const { rows } = must(await players.records.leaderboard({ game: 'boggle' }));
    expect(rows.map(({ rating }) => rating)).toEqual([1000, 1000]);
    expect(rows.map(({ place }) => place)).toEqual([1, 1]);
  });

  test('leaderboards are paged, most wins first, then fewest rounds', async () => {
    const { players } = await freshPlayers(backend);
    const lines = Array.from({ length: 75 }, (_, i) => ({
      name: `P${i}`,
      rounds: 100 + i,
      won: 50 - (i >> 1),
      lost: 0,
    }));
    await players.transfer.import(lines.toReversed());
    const seen = [];
    let pages = 0;
    for (let after: string | null = ''; after !== null; pages++) {
      const page = must(await players.records.leaderboard({ game: 'overall', after }));
      seen.push(...page.rows.map(({ place, name }) => [place, name]));
      after = page.next;
    }
    expect([pages, seen]).toEqual([3, lines.map(({ name }, i) => [i + 1, name])]);
  });

  test('a list of names adds players, and wipes nobody’s figures', async () => {
    const { players } = await freshPlayers(backend);
    await players.transfer.import([{ name: 'Ann', rounds: 3, won: 2, lost: 1 }]);
    const names = ['Ann', 'Bo'].map((name) => ({ name, rounds: 0, won: 0, lost: 0, nameOnly: true as const }));
    expect(await players.transfer.import(names, { game: 'scramble' })).toMatchObject({
      added: 1,
      changed: 0,
      unchanged: 1,
    });
    expect(await players.exported()).toEqual(['Ann 3 2 1', 'Bo 0 0 0']);
  });

  test.each([0, 20, 24, 25])('equal scores share a place across pages, behind %i rude names', async (rude) => {
    const { store } = await freshPlayers(backend);
    const players = playersOn(store, (name) => name.startsWith('Rude'));
    const wins = [9, 9, 8, ...Array(40).fill(7), 6, 5, 5];
    await players.transfer.import([
      ...Array.from({ length: rude }, (_, i) => ({ name: `Rude${i}`, rounds: 10, won: 10 - (i % 3), lost: 0 })),
      ...wins.map((won, i) => ({ name: `P${i}`, rounds: 10, won, lost: 0 })),
    ]);
    const seen = [];
    for (let after: string | null = ''; after !== null; ) {
      const page = must(await players.records.leaderboard({ game: 'overall', after }));
      seen.push(...page.rows.map(({ place, won }) => [place, won]));
      after = page.next;
    }
    expect(seen).toEqual(wins.map((won) => [wins.indexOf(won) + 1, won]));
  });

  test('a match has a page from when it is finished until its days are up', async () => {
    const { players, clock, store } = await freshPlayers(backend);
    const report = matchReport([[ann, 'w']]);
    const result = { scores: [], review: { secret: 'kitten' } };
    await players.record({ kind: 'round', matchId: report.matchId, number: 1, result });
    const pages = () => Promise.all([players.records.match(report.matchId), players.records.round(report.matchId, 1)]);
    const none = [{ code: 'unknown-match' }, { code: 'unknown-match' }];
    expect(await pages()).toMatchObject(none);

    await players.record(report);
    await players.tidy();
    await clock.jump(90 * DAY - 1);
    await players.tidy();
    expect(await pages()).toMatchObject([{ match: { seats: [{ name: 'Ann' }] } }, { json: JSON.stringify(result) }]);
    expect(await players.records.round(report.matchId, 2)).toMatchObject({ code: 'unknown-round' });

    await clock.jump(2);
    expect(await pages()).toMatchObject(none);
    await players.tidy();
    expect(Object.keys((await contentsOf(store.players)).documents)).toEqual([`player:${ann.id}`]);
    await players.record(report);
    expect(await players.profile(ann)).toMatchObject({ overall: { rounds: 1 }, recent: [{ kept: false }] });
  });

  test('idle guests expire, and the totals follow; accounts and imported players stay', async () => {
    const { players, clock, play, store } = await freshPlayers(backend);
    for (const who of [ann, bo, cy]) await play([[who, 'w']]);
    await players.claim(cy);
    await players.transfer.import([{ name: 'Di', rounds: 1, won: 0, lost: 1 }]);
    await clock.jump(100 * DAY);
    await play([[bo, 'l']]);
    await clock.jump(80 * DAY + 1);
    await Promise.all([players.tidy(), players.tidy()]);
    expect(await players.exported()).toEqual(['Bo 2 1 1', 'Cy 1 1 0', 'Di 1 0 1']);
    expect(await players.records.totals()).toMatchObject({ players: 3, rounds: 4 });
    await expectConsistent(store.players);
  });

  describe('import', () => {
    const line = (name: string, rounds: number, won: number, lost: number) => ({ name, rounds, won, lost });

    test('with a game sets the figures of a name’s owner, never a guest’s, and twice is as once', async () => {
      const { players, play, store } = await freshPlayers(backend);
      await play([[ann, 'w']]);
      await play([[bo, 'l']]);
      await players.claim(bo);
      const run = () => players.transfer.import([line('Ann', 10, 6, 3), line('BO', 4, 2, 2)], { game: 'scramble' });
      expect(await run()).toEqual({ added: 1, changed: 1, unchanged: 0, leftAlone: [] });
      const before = await contentsOf(store.players);
      expect(await run()).toEqual({ added: 0, changed: 0, unchanged: 2, leftAlone: ['Ann', 'Bo'] });
      expect(await contentsOf(store.players)).toEqual(before);
      expect(await players.exported()).toEqual(['Ann 10 6 3', `Ann #${ann.id.slice(0, 8)} 1 1 0`, 'Bo 5 2 3']);
      expect(await players.exported('scramble')).toEqual(['Ann 10 6 3', 'Bo 4 2 2']);
      expect((await players.records.totals()).drawn).toBe(1);
    });

    test('without a game only adds names that no record has, and names the others', async () => {
      const { players, play } = await freshPlayers(backend);
      await play(
        [ann, bo].map((who) => [who, 'wl']),
        { game: 'scramble' },
      );
      await players.claim(bo);
      const lines = ['ann', 'Änn', 'BO', 'Di'].map((name) => line(name, 3, 1, 2));
      expect(await players.transfer.import(lines)).toEqual({
        added: 2,
        changed: 0,
        unchanged: 2,
        leftAlone: ['ann', 'Bo'],
      });
      expect(await players.exported('scramble')).toEqual(expect.arrayContaining(['Änn 3 1 2', 'Bo 2 1 1', 'Di 3 1 2']));
      expect((await players.records.totals()).rounds).toBe(10);
    });

    test('leaves no former name of format 2 in a record or an index', async () => {
      const { players, play, store } = await freshPlayers(backend);
      await play([[ann, 'w']]);
      const [before] = await store.players.read('player', [ann.id]);
      const after = JSON.stringify({ ...JSON.parse(before), format: 2, formerNames: ['abc'] });
      const list = [ann, bo].map(({ id }) => ['former-name', `abc\t${id}`]);
      const documents = [{ kind: 'player', key: ann.id, before, after }];
      expect(await store.players.commit({ id: 'old', documents, list, unlist: [], counts: {} })).toBe(true);
      await players.tidy();
      expect(await store.players.read('player', [ann.id])).toEqual([before]);
      await expectConsistent(store.players);
    });

    test('of an export changes nothing, whatever the guests are called', async () => {
      const { players, play, store } = await freshPlayers(backend);
      const guests = ['Sam', 'sam', 'Bo', 'Wolfeschlegelsteinhausen 2'].map((name) => guest(name));
      await play([ann, bo, ...guests].map((who) => [who, 'wl']));
      await players.claim(bo);
      const before = await contentsOf(store.players);
      const lines = [];
      for await (const batch of players.transfer.export()) lines.push(...batch);
      expect(await players.transfer.import(lines)).toMatchObject({ added: 0, changed: 0, unchanged: 6 });
      expect(await players.transfer.import(lines, { game: 'boggle' })).toMatchObject({ unchanged: 6 });
      expect(await contentsOf(store.players)).toEqual(before);
    });

    test('can be previewed, which changes nothing and shows changes first', async () => {
      const { players, play, store } = await freshPlayers(backend);
      await play([[bo, 'w']]);
      await players.claim(bo);
      const before = await contentsOf(store.players);
      expect(
        await players.transfer.preview([line('Al', 1, 0, 1), line('Bo', 4, 2, 2)], { game: 'boggle' }),
      ).toMatchObject({
        added: 1,
        changed: 1,
        examples: [
          { name: 'Bo', before: { rounds: 1 }, after: { rounds: 4 } },
          { name: 'Al', before: null, after: { rounds: 1 } },
        ],
      });
      expect(await contentsOf(store.players)).toEqual(before);
    });

    test('goes in batches with progress, and export is sorted whatever the case and accents', async () => {
      const { players, store } = await freshPlayers(backend);
      const names = ['adam', 'Émile', 'Eve', ...Array.from({ length: 600 }, (_, i) => `Zoe ${1000 + i}`)];
      const done: number[] = [];
      const lines = names.toReversed().map((name) => line(name, 1, 1, 0));
      await players.transfer.import(lines, { onProgress: (progress) => done.push(progress.done) });
      expect(done).toEqual([250, 500, 603]);
      expect(await players.exported()).toEqual(names.map((name) => `${name} 1 1 0`));
      await expectConsistent(store.players);
    });

    test('export gives every guest a name of their own that could be imported', async () => {
      const { players, play } = await freshPlayers(backend);
      const long = 'Wolfeschlegelsteinhausen';
      const crowd = [...Array.from({ length: 252 }, (_, i) => guest(i % 2 ? 'Sam' : 'sam')), guest(`${long} 2`)];
      await play(
        crowd.map((who) => [who, 'w']),
        { rated: false },
      );
      const names = (await players.exported()).map((text) => text.slice(0, -6).toLowerCase());
      expect(new Set(names).size).toBe(253);
      expect(names.filter((name) => name.length > 24 || !name.includes(' #'))).toEqual([]);
    });
  });

  describe('an administrator', () => {
    test('corrects one figure and leaves the others', async () => {
      const { players, play } = await freshPlayers(backend);
      await play([[bo, 'wwl']], { game: 'nim' });
      expect(await players.admin.correct(bo.id, 'nim', { won: 1 })).toMatchObject({
        player: { rounds: 3, won: 1, lost: 1 },
      });
      expect(await players.admin.correct(bo.id, 'nim', { won: 3 })).toMatchObject({ code: 'bad-figures' });
    });

    test('finds players by the start of any word, a page at a time', async () => {
      const { players } = await freshPlayers(backend);
      const numbered = Array.from({ length: 30 }, (_, i) => `Lee ${10 + i}`);
      for (const name of ['Ann Lée', 'Bo', '100%', 'Sleek', ...numbered]) must(await players.admin.add(name));
      const first = must(await players.admin.search(' LEE'));
      const second = must(await players.admin.search(' LEE', first.next!));
      expect([...first.rows, ...second.rows].map(({ name }) => name)).toEqual([...numbered, 'Ann Lée']);
      expect(second.next).toBeNull();
      expect(must(await players.admin.search('%')).rows).toEqual([]);
      expect(must(await players.admin.search('')).rows[0]!.name).toBe('100%');
      expect(await players.admin.search('bo', first.next!)).toMatchObject({ code: 'bad-request' });
    });

    test('renames, corrects and removes, and leaderboards and totals follow', async () => {
      const { players, play, store } = await freshPlayers(backend);
      const board = async (by: 'rating' | 'won') =>
        must(await players.records.leaderboard({ game: 'boggle', by })).rows.map(({ name }) => name);
      await play([
        [ann, 'www'],
        [bo, 'lll'],
      ]);
      await players.claim(ann);
      expect(await players.admin.rename(bo.id, 'ann')).toMatchObject({ code: 'name-taken' });
      must(await players.admin.rename(ann.id, 'Anna'));
      must(await players.admin.add('Ann'));

      const wrong = { rounds: 1, won: 1, lost: 1 };
      expect(await players.admin.correct(bo.id, 'boggle', wrong)).toMatchObject({ code: 'bad-figures' });
      must(await players.admin.correct(bo.id, 'boggle', { rounds: 9, won: 5, lost: 3 }));
      expect([await board('won'), await board('rating')]).toEqual([
        ['Bo', 'Anna'],
        ['Anna', 'Bo'],
      ]);
      must(await players.admin.correct(ann.id, 'boggle', { rounds: 3, won: 1, lost: 2, reset: true }));
      expect(await board('rating')).toEqual(['Bo']);
      expect((await players.profile(ann)).overall).toMatchObject({ won: 1, streak: 1, bestStreak: 1 });

      must(await players.admin.remove(bo.id));
      expect(await board('won')).toEqual(['Anna']);
      expect(await players.records.totals()).toMatchObject({ players: 2, rounds: 3, won: 1, lost: 2, drawn: 0 });
      await expectConsistent(store.players);
    });

    test('removes a guest from the match under way, but not from later ones', async () => {
      const { players, play, clock } = await freshPlayers(backend);
      await play([[ann, 'w']]);
      const startedAt = clock.now();
      must(await players.admin.remove(ann.id));
      await clock.jump(1000);
      await play([[ann, 'w']], { startedAt });
      expect(await players.exported()).toEqual([]);
      await play([[ann, 'l']]);
      expect(await players.exported()).toEqual(['Ann 1 0 1']);
    });
  });
});
