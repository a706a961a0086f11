import type { ParlorClient } from '@parlor/client/api/client';
import { describe, expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { ownServer } from '../support/own-server.ts';
import { DAY, PASSWORD } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

const QUIPS = { game: 'quips', settings: { rounds: 1 } };
const matchOf = (client: ParlorClient) => client.state.room!.match as any;

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  async function night() {
    const server = await ownServer({ ...backend.place(), commandsPerSecond: 1000 });
    const account = await server.register('Bo');
    const ann = await server.host('Ann');
    const bo = await server.join(ann.code, 'Bo', 'player', { token: account.token });
    const cy = await server.join(ann.code, 'Cy "<b>$&');
    const all = [ann, bo, cy];
    must(await ann.send({ type: 'planNight', games: [QUIPS, QUIPS] }));

    /** The others vote for the winner's answer. */
    async function play(winner: ParlorClient, text: string) {
      await server.start(ann, bo, cy);
      for (const each of all) must(await each.move({ type: 'write', prompt: 0, text: each === winner ? text : 'Meh' }));
      await Promise.all(all.map((each) => each.until(() => matchOf(each).view?.stage === 1)));
      const { item } = matchOf(ann).view.duels[0].find((each: any) => each.text === text);
      for (const each of all) if (each !== winner) must(await each.move({ type: 'vote', item }));
      must(await ann.send({ type: 'endRound', round: matchOf(ann).round }));
      return item;
    }
    await play(bo, 'A goose');
    const id = ann.state.room!.night!.page!;
    const read = () => server.call(null, `GET /nights/${id}`) as Promise<any>;
    const when = async (what: string, holds: (answer: any) => unknown) => {
      await eventually(what, async () => Boolean(holds(await read())));
      return (await read()).night;
    };
    await when('its page', ({ night }) => night?.games.length === 1);
    const head = async () => (await fetch(`${server.url}n/${id}`)).text();
    return { ...server, account, ann, bo, cy, id, play, read, when, head };
  }

  test('a night has a page and a preview, which follow its games, a strike and a removal', async () => {
    const { ann, cy, play, when, head } = await night();
    expect(await head()).toContain('<meta property="og:title" content="Game night, with Bo in first place">');
    expect(await head()).toContain('content="1. Bo (10), 2. Ann (1), 2. Cy &#34;&#60;b&#62;$&#38; (1). See');

    const item = await play(cy, 'Two geese');
    const { games, standings } = await when('both games', ({ night }) => night.games.length === 2);
    expect(standings.map(({ points }: any) => points)).toEqual([11, 11, 2]);
    expect(games).toMatchObject([
      { winners: [{ name: 'Bo' }], highlights: [{ text: 'A goose', by: [{ name: 'Bo' }] }] },
      { highlights: [{ text: 'Two geese' }] },
    ]);
    must(await ann.send({ type: 'strike', round: matchOf(ann).round, item }));
    await when('the strike', ({ night }) => night.games[1].highlights.length === 0);
    must(await ann.send({ type: 'remove', member: cy.state.you!.id }));
    await when('the removal', ({ night }) => night.standings.length === 2);
  });

  test.each(['in the lobby', 'in the next game'])('someone who is removed %s leaves its page', async (where) => {
    const { ann, bo, cy, start, when, head } = await night();
    if (where === 'in the lobby') must(await ann.send({ type: 'lobby' }));
    else await start(ann, bo, cy);
    must(await ann.send({ type: 'remove', member: bo.state.you!.id }));
    const page = await when('the removal', ({ night }) => night.standings.length === 2);
    expect(JSON.stringify(page) + (await head())).not.toMatch(/"Bo"|Bo in first|A goose/);
  });

  test('someone who was removed in the lobby does not come back when its last game is scored again', async () => {
    const { ann, bo, cy, when } = await night();
    must(await ann.send({ type: 'lobby' }));
    must(await ann.send({ type: 'remove', member: bo.state.you!.id }));
    must(await ann.send({ type: 'endNight' }));
    must(await ann.send({ type: 'remove', member: cy.state.you!.id }));
    const page = await when('both removals', ({ night }) => night.standings.length === 1);
    expect(JSON.stringify(page)).not.toMatch(/"Bo"|A goose/);
  });

  test('a night that turns private loses its page', async () => {
    const { ann, bo, play, when, head } = await night();
    must(await ann.send({ type: 'setOptions', options: { private: true } }));
    await play(bo, 'Secret');
    await when('no page', ({ status }) => status === 404);
    expect(ann.state.room!.night!.page).toBeUndefined();
    expect(await head()).not.toContain('in first place');
  });

  test('it is in a player’s export, and forgets one who deletes their account', async () => {
    const { account, call, id, url, when } = await night();
    const data = await fetch(`${url}api/account/data`, { headers: { authorization: `Bearer ${account.token}` } });
    expect(await data.text()).toContain(`n/${id}`);
    must(await call(account, 'POST /account/delete', { password: PASSWORD }));
    const page = await when('the erasure', ({ night }) => night.standings[0].id === '');
    expect(JSON.stringify(page)).not.toMatch(/"Bo"|A goose/);
  });

  test('an administrator takes it down, and its next game does not bring it back', async () => {
    const { administrator, ann, bo, call, id, play, read, url } = await night();
    const [root, link] = [await administrator(), `${url}n/${id}`];
    expect(await call(root, 'POST /admin/look-up', { link })).toMatchObject({ linked: { kind: 'night' } });
    must(await call(root, 'POST /admin/take-down', { link }));
    await play(bo, 'Again');
    await eventually('the match', async () => (await call(someone(), `GET /matches/${matchOf(ann).id}`)).ok);
    expect(await read()).toMatchObject({ status: 404 });
  });

  test('it goes with the last of its matches', async () => {
    const { ann, bo, call, play, when } = await night();
    await play(bo, 'Again');
    const { games } = await when('both games', ({ night }) => night.games.length === 2);
    must(await call(ann, `DELETE /matches/${games[0].id}`));
    await when('one game', ({ night }) => night.games.length === 1);
    must(await call(ann, `DELETE /matches/${games[1].id}`));
    await when('no page', ({ status }) => status === 404);
  });

  test('it expires with its matches', async () => {
    const { ann, bo, cy, clock, read } = await night();
    for (const each of [ann, bo, cy]) each.close();
    await clock.jump(400 * DAY);
    expect(await read()).toMatchObject({ status: 404 });
  });
});
