import { AUTO_START_MS } from '@parlor/server/room/kinds/public';
import { STAND_IN_MS } from '@parlor/server/room/members/host';
import { RELIST_MS } from '@parlor/server/runtime/open-rooms';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';
import { Table } from '../support/table.ts';

type Server = Awaited<ReturnType<typeof startServer>>;
const openRooms = async ({ url }: Server) => (await fetch(`${url}api/open-rooms`)).json();

async function pair({ url }: Server, { token }: { token: string }, wish: object = { game: 'nim' }) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return (await fetch(`${url}api/pairings`, { method: 'POST', headers, body: JSON.stringify(wish) })).json();
}

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);
  /** Two nodes where the store can have them. */
  async function nodes() {
    const shared = { ...backend.place(), clock: new FakeClock(Date.now()) };
    const one = await startServer(shared);
    return [one, kind === 'redis' ? await startServer(shared) : one] as const;
  }

  test('only a listed room with someone in it and an open door is on the list', async () => {
    const [one, two] = await nodes();
    const [ann] = [await one.host(), await one.host('Bob')];
    const expectList = async (rooms: object[]) => {
      await one.clock.jump(RELIST_MS);
      await expect.poll(() => openRooms(two)).toEqual({ ok: true, rooms, waiting: [] });
    };
    await expectList([]);
    const set = async (options: object) => must(await ann.send({ type: 'setOptions', options }));
    await set({ listed: true, language: 'de' });
    const listed = { code: ann.code, game: 'boggle', language: 'de', players: 1, seats: 100, playing: false };
    await expectList([listed]);
    await set({ locked: true });
    await expectList([]);
    await set({ locked: false });
    await expectList([listed]);
    await ann.leave();
    await expectList([]);
  });

  test('six who ask at once are three pairs, and asking twice is no pairing with oneself', async () => {
    const both = await nodes();
    const people = Array.from({ length: 6 }, (_, index) => both[index % 2]!.client());
    const { code } = await pair(both[0], people[0]!);
    expect((await pair(both[1], people[0]!)).code).toBe(code);
    expect((await pair(both[1], people[1]!, { game: 'hangman' })).code).not.toBe(code);
    const others = await Promise.all(people.slice(1).map((each, index) => pair(both[index % 2]!, each)));
    const codes = [code, ...others.map((answer) => answer.code)];
    expect([...new Set(codes)].map((each) => codes.filter((other) => other === each).length)).toEqual([2, 2, 2]);
    for (const [index, each] of people.entries())
      must(await each.join({ code: codes[index], as: 'player', name: 'Sam' }));
    for (const each of people) await each.until(({ room }) => room.match?.game === 'nim' && room.pairing === 'paired');
  });

  test('someone who is offline for a moment still meets whoever comes meanwhile', async () => {
    const [one, two] = await nodes();
    const [ann, bob] = [one.client(), two.client()];
    const { code } = await pair(one, ann);
    must(await ann.join({ code, as: 'player', name: 'Ann' }));
    await one.clock.advance(8000);
    ann.close();
    await eventually('her to be off the list', async () => {
      await one.clock.advance(1000);
      return (await (await fetch(`${two.url}api/open-rooms`)).json()).waiting.length === 0;
    });
    expect((await pair(two, bob, { game: 'nim', language: 'fr' })).code).toBe(code);
    must(await bob.join({ code, as: 'player', name: 'Bob' }));
    const back = await one.join(code, 'Ann', 'player', { token: ann.token });
    await back.until(({ room }) => room.pairing === 'paired');
  });

  test('nobody is sent to someone who has stopped waiting', async () => {
    const [one, two] = await nodes();
    const ann = one.client();
    const { code } = await pair(one, ann);
    must(await ann.join({ code, as: 'player', name: 'Ann' }));
    await ann.leave();
    expect((await pair(two, two.client())).code).not.toBe(code);
  });
});

test('an operator can turn it all off', async () => {
  const server = await startServer({ publicRooms: false });
  const ann = await server.host();
  const listing = await ann.send({ type: 'setOptions', options: { listed: true } });
  for (const answer of [listing, await openRooms(server), await pair(server, ann)])
    expect(answer.code).toBe('listing-off');
});

describe('a listed room', () => {
  function listed() {
    const table = new Table({ game: 'scramble', people: ['Ann', 'Bob', 'Cy'], list: ['pyramid'] });
    must(table.send('Ann', { type: 'setOptions', options: { listed: true } }));
    return table;
  }

  test('lets nothing unfiltered through', () => {
    const table = listed();
    for (const options of [{ filter: false }, { private: true }]) {
      expect(table.send('Ann', { type: 'setOptions', options })).toMatchObject({ code: 'public-room' });
    }
    must(table.send('Ann', { type: 'choose', game: 'scramble', settings: { source: 'list' } }));
    table.wait(3 * AUTO_START_MS);
    expect(table.send('Ann', { type: 'start' })).toMatchObject({ code: 'public-room' });
  });

  test('goes on without its host, but not for people who play nothing', () => {
    const table = listed();
    table.wait(AUTO_START_MS - 1);
    must(table.send('Ann', { type: 'choose', game: 'boggle' }));
    table.disconnect('Ann');
    table.wait(STAND_IN_MS);
    expect(table.view).toMatchObject({ hostId: 'Bob', match: null });
    table.wait(AUTO_START_MS - STAND_IN_MS);
    const { id } = table.match;
    table.wait(100 * AUTO_START_MS);
    expect(table.view).toMatchObject({ startsAt: null, match: { id, finished: true } });
  });
});
