import { newToken } from '@parlor/client/api/token';
import { readRoom } from '@parlor/server/runtime/room-format';
import fc from 'fast-check';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { runParlor } from '../support/process.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const NASTY = [
  '__proto__',
  'constructor',
  'toString',
  '',
  ' ',
  '\0',
  '\ud800',
  '<img src=x>',
  '../../x',
  'x'.repeat(3000),
];
const nested = (depth: number) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);
const junk = fc.oneof(
  fc.constantFrom(
    ...NASTY,
    null,
    -1,
    0.5,
    1e308,
    true,
    [],
    {},
    nested(500),
    JSON.parse('{"__proto__":{"polluted":1}}'),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const socketJunk = fc.oneof(
  { arbitrary: junk, weight: 9 },
  { arbitrary: fc.constant(Buffer.from('binary')), weight: 1 },
);
const fields = (names: string[], value) => fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 4 });
const EVERYONES = ['move', 'setPlaying', 'vote'];
const HOSTS = `choose planNight addBot removeBot start lobby pause resume skip addTime endRound abandonRound endMatch
  setName setLook setOptions remove rename handOver setHandicap admit strike endStage`.split(/\s+/);

async function startWatched(dataDir = tempDir()) {
  const clock = new FakeClock();
  const complaints: string[] = [];
  const log = pino({ level: 'warn' }, { write: (line) => complaints.push(line) });
  const store = await openTestStore({ clock, dataDir });
  const lifted = {
    commandsPerSecond: 1e6,
    refusedMovesInARow: 1e6,
    wrongCodesPerAddress: 1e6,
    maxMessageBytes: 100_000,
  };
  return { ...(await startServer({ store, clock, log, seed: 'bad input', ...lifted })), store, complaints };
}

function expectAnswer(answer) {
  if (!answer.ok)
    expect(answer).toMatchObject({ code: expect.stringMatching(/^[a-z-]+$/), message: expect.any(String) });
  expect(answer.code).not.toBe('internal');
  expect(JSON.stringify(answer)).not.toMatch(/\bat .*\.[jt]s:\d+/);
}

describe.each(['boggle', 'hangman', 'scramble', 'nim', 'bluff', 'categories', 'quips'])(
  'in a room playing %s',
  (game) => {
    async function seated() {
      const server = await startWatched();
      const ann = await server.host();
      const [player, watcher, outsider] = [server.socket(), server.socket(), server.socket()];
      const { you } = must(await player.emitWithAck('join', { code: ann.code, as: 'player', name: 'Bob' }));
      must(await watcher.emitWithAck('join', { code: ann.code, as: 'watcher', name: 'Dee' }));
      must(await ann.send({ type: 'choose', game }));
      await server.start(ann);
      const stored = async () => (await readRoom(server.store.rooms, ann.code)).head;
      const plausible = fc.constantFrom(1, 1, 30, true, ann.state.you.id, you.id, game, ann.code);
      const settingNames = [...Object.keys(ann.state.room.next.settings), '__proto__'];
      const inner = fields(
        ['word', 'guess', 'row', 'take', 'turn', 'type', 'text', 'locked', ...settingNames],
        fc.oneof(plausible, junk),
      );
      const names = [
        'round',
        'move',
        'member',
        'name',
        'game',
        'games',
        'settings',
        'options',
        'seconds',
        'handicap',
        'allow',
        'level',
        'item',
        'stage',
      ];
      const command = (types) =>
        fc
          .tuple(fc.constantFrom(...types), fc.uuid(), inner, fields(names, fc.oneof(plausible, inner, socketJunk)))
          .map(([type, id, move, rest]) => ({
            type,
            id,
            round: 1,
            member: you.id,
            game,
            move,
            settings: move,
            ...rest,
          }));
      return { ...server, ann, player, watcher, outsider, stored, command };
    }

    test('junk from anyone is answered, and whatever is refused changes nothing', async () => {
      const { player, watcher, outsider, stored, command, complaints } = await seated();
      const request = fc.oneof(
        fc.tuple(
          fc.constantFrom(player, watcher, outsider),
          fc.constant('command'),
          command([...EVERYONES, ...HOSTS, 'move', 'move']),
        ),
        fc.tuple(fc.constant(player), fc.constant('command'), command(['move'])),
        fc.tuple(
          fc.constantFrom(player, watcher, outsider),
          fc.constantFrom('command', 'join', 'react', 'sync', 'time', 'constructor', 7),
          socketJunk,
        ),
        fc.tuple(
          fc.constant(outsider),
          fc.constant('join'),
          fields(['code', 'name', 'tab'], socketJunk).map((rest) => ({ as: 'player', ...rest })),
        ),
      );
      const check = async ([socket, event, payload]) => {
        const before = await stored();
        const answer = await socket.emitWithAck(event, payload);
        expectAnswer(answer);
        if (event === 'command' && (socket !== player || HOSTS.includes(payload?.type))) expect(answer.ok).toBe(false);
        if (answer.ok) return;
        socket.emit(event, payload);
        socket.emit(event);
        must(await socket.emitWithAck('time'));
        expect(await stored()).toEqual(before);
      };
      await fc.assert(fc.asyncProperty(request, check), { seed: 1, numRuns: 300, endOnFailure: true });
      expect([complaints, {}.polluted]).toEqual([[], undefined]);
    });

    test('the host’s junk, during a match and after it, breaks nothing', async () => {
      const { ann, player, command, complaints, socket } = await seated();
      must(await ann.send({ type: 'endRound', round: 1 }));
      await ann.send({ type: 'endMatch', round: 1 });
      const late = await player.emitWithAck('command', { id: 'late', type: 'move', round: 1, move: {} });
      expect(late.code).toBe('game-over');

      const host = socket({ auth: { protocol: 2, token: ann.token } });
      must(await host.emitWithAck('join', { code: ann.code, as: 'player' }));
      const types = [...EVERYONES, ...HOSTS.filter((type) => type !== 'handOver'), 'choose', 'choose'];
      const check = async (sent) => expectAnswer(await host.emitWithAck('command', sent));
      await fc.assert(fc.asyncProperty(command(types), check), { seed: 2, numRuns: 200, endOnFailure: true });
      expect(complaints).toEqual([]);
    });
  },
);

test('names such as __proto__ are only names', async () => {
  const server = await startWatched();
  const ann = await server.host('__proto__');
  const bob = await server.join(ann.code, 'constructor');
  await server.start(ann, bob);
  must(await ann.send({ type: 'endRound', round: 1 }));
  expect(ann.state.room.match.seats.map((seat) => seat.name)).toEqual(['__proto__', 'constructor']);
  expect(server.complaints).toEqual([]);
});

test('no HTTP route fails on junk, from a stranger, a host or an administrator', async () => {
  const dataDir = tempDir();
  const admin = { name: 'Root', password: 'correct horse battery' };
  await runParlor(['admin', 'add', admin.name], { env: { DATA_DIR: dataDir }, input: admin.password });
  const server = await startWatched(dataDir);
  const ann = await server.host();
  const json = { 'content-type': 'application/json' };
  const signIn = await fetch(`${server.url}api/account/sign-in`, {
    method: 'POST',
    headers: json,
    body: JSON.stringify(admin),
  });
  const tokens = [must(await signIn.json()).token, ann.token, newToken(), '__proto__', ''];
  const before = await readRoom(server.store.rooms, ann.code);

  const paths =
    `api/info api/totals api/players/@ api/leaderboards/@ api/leaderboards/nim api/matches/@ api/matches/@/rounds/@
    api/definitions/@ api/rooms/@/words api/account api/account/claim api/account/sign-in api/account/password
    api/account/delete api/account/read-link api/account/use-link api/admin/players api/admin/players/@
    api/admin/players/@/games/@ api/admin/players/@/link api/admin/rooms api/admin/rooms/@ api/admin/import
    api/admin/export r/@ r/@/tv m/@ p/@ assets/@ @ metrics readyz socket.io/`.split(/\s+/);
  const part = fc.constantFrom(
    '__proto__',
    'constructor',
    '%',
    '%00',
    '%ED%A0%80',
    '..%2F..%2Fx',
    '-1',
    '1e99',
    'nim',
    'x'.repeat(3000),
  );
  const names = [
    'name',
    'password',
    'newPassword',
    'secret',
    'device',
    'words',
    'rounds',
    'won',
    'lost',
    'after',
    'q',
    'by',
    'game',
    'format',
  ];
  const query = fc
    .array(fc.tuple(fc.constantFrom(...names), part), { maxLength: 3 })
    .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));
  const body = fc.oneof(
    fields(names, junk).map((value) => JSON.stringify(value)),
    junk.map((value) => JSON.stringify(value)),
    fc.uint8Array(),
    fc.constantFrom('{', 'x'.repeat(100_000), '['.repeat(10_000)),
  );
  const headers = fc.constantFrom(
    json,
    json,
    {},
    { 'content-type': 'application/json; charset=x' },
    { 'content-encoding': 'gzip', ...json },
    { range: 'bytes=9-1' },
  );
  const method = fc.constantFrom('GET', 'GET', 'POST', 'POST', 'PUT', 'PATCH', 'DELETE');
  const statuses = new Set();
  const check = async (path, part, query, method, token, headers, body) => {
    const response = await fetch(`${server.url}${path.replaceAll('@', part)}?${query}`, {
      method,
      headers: { ...headers, authorization: `Bearer ${token}` },
      body: method === 'GET' ? undefined : body,
    });
    statuses.add(response.status);
    expect(response.status).toBeLessThan(500);
    expect(await response.text()).not.toMatch(/node_modules|\.ts:\d+/);
  };
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    part,
    query,
    method,
    fc.constantFrom(...tokens),
    headers,
    body,
    check,
  );
  await fc.assert(property, { seed: 3, numRuns: 1500, endOnFailure: true });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404, 413]));
  expect(await readRoom(server.store.rooms, ann.code)).toEqual(before);
  expect(server.complaints).toEqual([]);
});
