import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ParlorClient } from '@parlor/client/api/client';
import { socketDial } from '@parlor/client/api/connection';
import { newToken } from '@parlor/client/api/token';
import { MAX_PLAYERS, MAX_SPECTATORS } from '@parlor/shared/room';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { built } from '../support/build.ts';
import { canDeploy, type Deployment, deploy } from '../support/nginx.ts';
import type { ServerProcess } from '../support/process.ts';
import { tempDir } from '../support/temp.ts';

const METRICS = { headers: { authorization: 'Bearer scrape' } };

describe.skipIf(!canDeploy)('behind deploy/nginx.conf', () => {
  let site: Deployment;
  beforeAll(async () => {
    const [current, next] = [await built('server'), tempDir('dist')];
    // Another file may be building the page just now.
    cpSync(current, next, { recursive: true, filter: (path) => path !== join(current, 'public') });
    mkdirSync(join(next, 'public', 'assets'), { recursive: true });
    writeFileSync(join(next, 'public', 'assets', 'next.js'), '');
    site = await deploy([current, next], '/games', { METRICS_TOKEN: 'scrape' });
  });
  afterAll(() => site.stop());

  async function connectionsOf({ port }: ServerProcess) {
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`, METRICS)).text();
    return Number(/^parlor_connections (\d+)/m.exec(metrics)![1]);
  }

  /** A room whose players are on both nodes, as they are after a failure. */
  async function party(transport: 'websocket' | 'polling') {
    const open = async () => Promise.all(site.nodes.map(connectionsOf));
    const used = new Set<number>();
    const clients: ParlorClient[] = [];
    let code = '';
    while (clients.length < 6 || used.size < 2) {
      const before = await open();
      expect(clients.length).toBeLessThan(40);
      const token = newToken();
      const anyNode = socketDial(site.url, token, { transports: [transport] });
      const client = new ParlorClient({
        url: site.url,
        token,
        dial: (handlers, failures) => anyNode(handlers, failures),
      });
      onTestFinished(() => client.close());
      code ||= ((await client.create()) as { code: string }).code;
      expect(await client.join({ code, as: 'player', name: `Player ${clients.push(client)}` })).toMatchObject({
        ok: true,
      });
      for (const [node, count] of (await open()).entries()) if (count > before[node]!) used.add(node);
    }
    return clients;
  }

  /** By enough routes to reach both nodes. */
  async function statusesOf(path: string) {
    const routes = Array.from({ length: 16 }, (_, route) => fetch(`${site.url}${path}?route=${route}`));
    return [...new Set((await Promise.all(routes)).map(({ status }) => status))];
  }

  /** Everyone sends a command, and everyone sees them all. */
  async function expectPlay(clients: ParlorClient[], playing: boolean) {
    const answers = await Promise.all(clients.map((client) => client.send({ type: 'setPlaying', playing })));
    expect(answers).toEqual(clients.map(() => ({ ok: true })));
    const all = clients.map(() => ({ playing, away: false }));
    for (const client of clients) await expect.poll(() => client.state.room?.members).toMatchObject(all);
  }

  test('a room keeps to one node, its creator too', async () => {
    const connect = () => new ParlorClient({ url: site.url, token: newToken() });
    for (let rooms = 0; rooms < 4; rooms++) {
      await expect.poll(async () => (await Promise.all(site.nodes.map(connectionsOf))).join()).toBe('0,0');
      // Each node hears of the other at its next heartbeat.
      await expect.poll(knowsOfPeers).toBe(true);
      const clients = [connect(), connect(), connect(), connect()];
      const { code } = (await clients[0]!.create()) as { code: string };
      for (const client of clients) await client.join({ code: code.toLowerCase(), as: 'player', name: 'Ann' });
      await expect.poll(async () => (await Promise.all(site.nodes.map(connectionsOf))).sort()).toEqual([0, 4]);
      for (const client of clients) client.close();
    }
  });

  async function knowsOfPeers() {
    const hellos = site.nodes.map(
      ({ url }) =>
        new Promise((resolve) => {
          const hello = ({ hasPeers }) => resolve(hasPeers ?? false);
          const wire = socketDial(url, newToken())(
            { hello: (said) => [hello(said), wire.close()], down() {} } as any,
            0,
          );
        }),
    );
    return (await Promise.all(hellos)).every(Boolean);
  }

  test.each(['websocket', 'polling'] as const)('%s clients play across nodes, and outlive each', async (transport) => {
    const clients = await party(transport);
    const statuses = new Set<string>();
    for (const client of clients) client.subscribe(({ status }) => statuses.add(status));
    for (const playing of [false, true, false]) await expectPlay(clients, playing);
    expect([...statuses]).toEqual(['live']);

    await site.nodes[0]!.kill();
    await expectPlay(clients, true);
    await site.nodes[0]!.start();
    expect(await site.nodes[1]!.stop()).toBe(0);
    await expectPlay(clients, false);
    await site.nodes[1]!.start();
    // nginx leaves a failed node out for a moment, and a polling client placed meanwhile would be moved when it is back.
    await expect.poll(() => statusesOf('assets/next.js')).toEqual([200]);
  });

  test('halfway through an upgrade, a file that only one node has is found', async () => {
    expect((await fetch(`${site.nodes[0]!.url}assets/next.js`)).status).toBe(404);
    await expect.poll(() => statusesOf('assets/next.js')).toEqual([200]);
  });

  test('clients and pages get past a frozen node', async () => {
    const clients = await party('websocket');
    const { child } = site.nodes[0]!;
    child.kill('SIGSTOP');
    onTestFinished(() => void child.kill('SIGCONT'));
    await expectPlay(clients, false);
    expect(await statusesOf('api/info')).toEqual([200]);
  });

  test('when both nodes stall, requests and new sockets wait', async () => {
    const signal = (name: NodeJS.Signals) => site.nodes.map(({ child }) => child.kill(name));
    await expect.poll(() => statusesOf('assets/next.js')).toEqual([200]);
    signal('SIGSTOP');
    // nginx's own clock decides that both probes are late.
    const wake = setTimeout(signal, 2500, 'SIGCONT');
    onTestFinished(() => void [clearTimeout(wake), signal('SIGCONT')]);
    const socket = new WebSocket(`${site.url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
    onTestFinished(() => socket.terminate());
    const token = newToken();
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const post = fetch(`${site.url}api/account/cookie`, { method: 'POST', headers, body: JSON.stringify({ token }) });
    const [statuses, posted] = await Promise.all([statusesOf('api/info'), post, once(socket, 'open')]);
    expect([statuses, posted.status]).toEqual([[200], 200]);
  });

  test('uploads reach a node, and metrics stay inside', async () => {
    const body = 'Ann 1 1 0\n'.repeat(200_000);
    const upload = await fetch(`${site.url}api/admin/import`, { method: 'POST', body });
    expect(await upload.json()).toMatchObject({ ok: false, code: expect.not.stringMatching(/not-found|too-large/) });
    for (const path of ['metrics', '/metrics', 'Metrics/']) {
      expect((await fetch(new URL(path, site.url), METRICS)).status).toBe(404);
    }
  });
});

describe.skipIf(!canDeploy)('one node behind deploy/nginx.conf', () => {
  let site: Deployment;
  beforeAll(async () => {
    site = await deploy([await built('server')], '');
  });
  afterAll(() => site.stop());

  test('a full room of sockets stays open', async () => {
    const address = `${site.url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`;
    const sockets: WebSocket[] = [];
    onTestFinished(() => {
      for (const socket of sockets) socket.terminate();
    });
    while (sockets.length < MAX_PLAYERS + MAX_SPECTATORS) {
      const batch = Array.from({ length: 50 }, () => new WebSocket(address));
      sockets.push(...batch);
      await Promise.all(batch.map((socket) => once(socket, 'open')));
    }
    expect((await fetch(`${site.url}api/info`)).status).toBe(200);
  });

  test('a request waits out a stall, and its address stays out of the log', async () => {
    const { child } = site.nodes[0]!;
    child.kill('SIGSTOP');
    // nginx's own clock decides that the probe is late.
    const wake = setTimeout(() => child.kill('SIGCONT'), 1300);
    onTestFinished(() => clearTimeout(wake));
    expect((await fetch(`${site.url}api/info?room=BCDF`)).status).toBe(200);
    expect(site.errors()).not.toContain('BCDF');
  });

  test('an outer proxy’s word on TLS is passed on', async () => {
    const cookieBy = async (headers: object) => {
      const token = newToken();
      const answer = await fetch(`${site.url}api/account/cookie`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ token }),
      });
      return answer.headers.get('set-cookie');
    };
    expect(await cookieBy({ 'x-forwarded-proto': 'https' })).toContain('Secure');
    expect(await cookieBy({})).not.toContain('Secure');
  });
});
