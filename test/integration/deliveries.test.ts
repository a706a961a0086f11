import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { MAX_BACKLOG, Outbox } from '@parlor/server/deliveries/outbox';
import { createContext, record } from '@parlor/server/features';
import { createLog } from '@parlor/server/log';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';
import { challengesOn, someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { GAME_INFOS } from '../support/games.ts';
import { groupsOn, WORDS } from '../support/groups.ts';
import { ownServer } from '../support/own-server.ts';
import { guest, matchReport } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';

const webhookSecret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** `status` is how it answers; null leaves the request hanging. */
async function receiver() {
  const hook = { status: 204 as number | null, got: [] as any[], settings: {} };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { 'webhook-id': id, 'webhook-timestamp': time, 'webhook-signature': signature } = request.headers as any;
    const isSigned = new Webhook(webhookSecret).sign(id, new Date(time * 1000), body) === signature;
    hook.got.push({ id, isSigned, ...JSON.parse(body) });
    if (hook.status) response.writeHead(hook.status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  hook.settings = { webhookUrl: `http://127.0.0.1:${(server.address() as any).port}/hook`, webhookSecret };
  return hook;
}

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test.each([false, true])(
    'matches and homework are sent, signed, and private ones if asked for: %s',
    async (webhookPrivate) => {
      const [hook, heard] = [await receiver(), [] as any[]];
      const server = await ownServer({ ...backend.place(), ...hook.settings, webhookPrivate });
      server.on('matchFinished', (match) => heard.push(match));
      const hidden = await server.playMatch('Cy', { isPrivate: true });
      const open = await server.playMatch('Ann');
      const homework = await server.setHomework(someone());
      await server.doHomework(homework, 'Mia');

      const count = webhookPrivate ? 3 : 2;
      await eventually('them all', async () => {
        await server.clock.advance(2000);
        return hook.got.length >= count && heard.length >= count;
      });
      expect(hook.got.map(({ data }) => data)).toEqual(heard);
      expect(hook.got.slice(0, -1).map(({ id }) => id)).toEqual(webhookPrivate ? [hidden, open] : [open]);
      const data = {
        challenge: { id: homework, kind: 'homework', title: 'Animals' },
        players: [{ name: 'Mia', bot: false }],
      };
      expect(hook.got.at(-1)).toMatchObject({ type: 'match.finished', isSigned: true, data });
      expect(hook.got.at(-1).data.players[0].points).toBeGreaterThan(0);
      expect(JSON.stringify(hook.got)).not.toContain('elephant');
    },
  );

  test('a receiver that hangs, fails or redirects holds up no game, and gets each match later, through a restart', async () => {
    const hook = await receiver();
    const options = { ...backend.place(), ...hook.settings, clock: new FakeClock() };
    const first = await ownServer(options);
    const root = await first.administrator();
    hook.status = null;
    const ids = [await first.playMatch('Ann'), await first.playMatch('Ben')];
    await eventually('both to be owed', async () => (await first.call(root, 'GET /admin/status')).undelivered === 2);
    await first.close();

    const nodes = await Promise.all(Array.from({ length: kind === 'redis' ? 2 : 1 }, () => ownServer(options)));
    const owed = async () => (await nodes[0]!.call(root, 'GET /admin/status')).undelivered;
    for (const status of [500, 307, 200]) {
      Object.assign(hook, { status, got: [] });
      await options.clock.jump(3_600_000);
      await eventually('a try at each', () => hook.got.length >= 2);
      if (status === 200) await eventually('nothing to be owed', async () => (await owed()) === 0);
      else expect(await owed()).toBe(2);
      expect(hook.got.map(({ id }) => id).sort()).toEqual(ids.toSorted());
    }
  });

  test('a try whose room was lost is sent as it stood, through a restart, and counts in its class’s term', async () => {
    const hook = await receiver();
    const options = { ...backend.place(), ...hook.settings, clock: new FakeClock() };
    const first = await ownServer(options);
    const [root, { ask, begin, makeClass }] = [await first.administrator(), groupsOn(first)];
    const group = await makeClass(['Mia']);
    const [id, mia] = [await group.setHomework({ retries: 1 }), await group.signIn('Mia')];
    const attempt = await begin(id, 'Mia', mia);
    await attempt.move({ guess: WORDS[attempt.match().view.clue] });
    await eventually(
      'the round to be kept',
      async () => (await ask(mia, `GET /challenges/${id}`)).you.unfinished?.rounds,
    );
    const { id: matchId, seats } = attempt.match();
    await ask(root, `DELETE /admin/rooms/${attempt.code}`);
    hook.status = 500;
    await ask(mia, `POST /challenges/${id}/attempt`);
    expect((await group.row('Mia')).grades).toMatchObject([{ solved: 1, asked: 3 }]);
    await eventually('a first try', () => hook.got.length > 0);
    await first.close();

    hook.status = 204;
    const second = await ownServer(options);
    await options.clock.jump(60_000);
    await eventually(
      'nothing to be owed',
      async () => (await second.call(root, 'GET /admin/status')).undelivered === 0,
    );
    const players = [{ id: seats[0].id, name: 'Mia', points: seats[0].points }];
    const data = { id: matchId, rounds: 1, private: true, challenge: { id, kind: 'homework' }, players };
    expect(hook.got).toMatchObject([{ id: matchId, isSigned: true, data }, hook.got[0]]);
    expect(seats[0].points).toBeGreaterThan(0);
  });

  test.each([false, true])('a lost try at a daily is sent unless all rooms are private: %s', async (privateRooms) => {
    const [server, heard] = [await ownServer({ ...backend.place(), privateRooms }), [] as any[]];
    const [root, { call, begin }] = [await server.administrator(), challengesOn(server)];
    server.on('matchFinished', (match) => {
      heard.push(match);
      throw new Error('The database is down.');
    });
    const owed = async () => (await call(root, 'GET /admin/status')).undelivered;
    const { id } = must(await call(null, 'GET /daily/scramble'));
    const ann = await begin(id, 'Ann');
    await eventually('the deal to be kept', async () => (await call(ann, `GET /challenges/${id}`)).you.unfinished);
    must(await call(root, `DELETE /admin/rooms/${ann.code}`));
    expect(await call(ann, `POST /challenges/${id}/attempt`)).toMatchObject({ code: 'already-played' });
    expect(await owed()).toBe(privateRooms ? 0 : 1);
    if (privateRooms) return;

    await eventually('the first call', () => heard.length === 1);
    expect(heard).toMatchObject([{ rounds: 0, challenge: { kind: 'daily' }, players: [{ name: 'Ann', points: 0 }] }]);
    must(await call(root, `DELETE /admin/players/${heard[0].players[0].id}`));
    await eventually('it to be dropped', async () => {
      await server.clock.jump(60_000);
      return (await owed()) === 0;
    });
    expect(heard).toHaveLength(1);
  });

  test('a listener that throws is called again, and is not told of someone who was erased meanwhile', async () => {
    const server = await ownServer(backend.place());
    const [root, heard] = [await server.administrator(), [] as any[]];
    server.on('matchFinished', (match) => {
      if (heard.push(match) === 1) throw new Error('The database is down.');
    });
    await server.doHomework(await server.setHomework(root), 'Mia');
    await eventually('the first call', () => heard.length === 1);
    must(await server.call(root, `DELETE /admin/players/${heard[0].players[0].id}`));
    await eventually('the second try', async () => {
      await server.clock.jump(60_000);
      return (await server.call(root, 'GET /admin/status')).undelivered === 0;
    });
    expect(JSON.stringify(heard.slice(1))).not.toContain('Mia');
    expect(() => server.on('finished' as never, () => {})).toThrow('matchFinished');
  });
});

test('past the limit, the oldest undelivered results are dropped', async () => {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const context = createContext(store, GAME_INFOS, { matchDays: 90, guestDays: 90 });
  await context.ledger.transact(async (transaction) => {
    const keys = Array.from({ length: MAX_BACKLOG }, (_, at) => `webhook:${at}`);
    await transaction.load('delivery', keys);
    for (const [at, key] of keys.entries())
      await transaction.put('delivery', key, {
        receiver: 'webhook',
        matchId: key,
        at,
        tries: 1,
        dueAt: clock.now() + 1e6,
      });
  });
  const outbox = new Outbox(context, false, createLog('silent'));
  outbox.receivers.set('webhook', () => Promise.reject(new Error('Dead')));
  const report = matchReport([[guest('Ann'), 'w']]);
  await record(context, report);
  await outbox.add(report);
  await outbox.close();
  expect(await store.players.counters()).toMatchObject({ deliveries: MAX_BACKLOG });
  const kept = await context.ledger.getAll('delivery', ['webhook:0', 'webhook:1', `webhook:${report.matchId}`]);
  expect(kept.map(({ matchId }) => matchId)).toEqual(['webhook:1', report.matchId]);
});
