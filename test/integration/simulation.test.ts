// Three nodes, two rooms of each game and their clients in one process, on a fake clock, in a storm of faults.

import { ParlorClient } from '@parlor/client/api/client';
import { socketDial } from '@parlor/client/api/connection';
import { seededRandom } from '@parlor/server/game/random';
import { readRoom } from '@parlor/server/runtime/room-format';
import { matchTime } from '@parlor/shared/room';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import { SimulatedNode, type Weather } from '../support/simulation/node.ts';
import { openTestStore } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { roomView, youView } from '../support/views.ts';

const SETTINGS = {
  boggle: { seconds: 15 },
  hangman: { rounds: 1 },
  scramble: { rounds: 2 },
  nim: {},
  bluff: { rounds: 2 },
  categories: { rounds: 1, count: 2 },
  quips: { rounds: 1 },
  sketch: { rounds: 1, clock: 20 },
};
const STEPS = 200;
/** Set SIMULATION_SEEDS to look further. */
const SEEDS = Array.from({ length: Number(process.env.SIMULATION_SEEDS ?? 2) }, (_, index) => index + 1);

/** Nothing listens there: each connection is made in memory by a node's agent. */
const URL = 'http://127.0.0.1';

async function simulate(seed: number, forgetful: boolean) {
  const clock = new FakeClock();
  const random = seededRandom(`simulation ${seed} ${forgetful}`);
  const jitter = vi.spyOn(Math, 'random').mockImplementation(random.next);
  onTestFinished(() => jitter.mockRestore());
  const store = await openTestStore({ clock });
  const seen = {
    faults: new Set<string>(),
    log: [],
    acked: new Set<string>(),
    recorded: new Set(),
    finished: new Set(),
  };
  let storm = false;
  const weather: Weather = {
    clock,
    random,
    store,
    errors: [],
    strikes: (fault, chance) => storm && random.next() < chance && Boolean(seen.faults.add(fault)),
    stored: (data) => seen.log.push(data),
    record: (report) => report.kind === 'match' && seen.recorded.add(report.matchId),
  };
  async function wait<T>(promise: Promise<T>) {
    let settled = false;
    const watched = promise.finally(() => {
      settled = true;
    });
    for (let tries = 0; !settled && tries < 1000; tries++) await clock.advance(50);
    expect(settled).toBe(true);
    return watched;
  }
  async function boot() {
    for (;;) {
      const node = new SimulatedNode(weather);
      if (
        await wait(
          node.registry.start().then(
            () => true,
            () => false,
          ),
        )
      )
        return node;
    }
  }

  const meddled = (wire) => ({
    close: wire.close,
    send(event, request, answered) {
      wire.send(event, request, (answer) => {
        if (event === 'command' && answer.ok) seen.acked.add(request.id);
        answered(answer);
      });
      if (event === 'command' && weather.strikes('duplicate', 0.1)) wire.send(event, request, () => {});
    },
  });

  const nodes = [await boot(), await boot(), await boot()];
  const parties = [];
  for (const game of [...GAMES, ...GAMES]) {
    const clients = [0, 1, 2, 3].map((index) => {
      const token = `token-of-guest-${parties.length}-${index}-simulated`;
      const dial = (handlers) => {
        const options = { transports: ['websocket'], agent: random.pick(nodes).agent };
        return meddled(socketDial(URL, token, options)(handlers, 0));
      };
      return new ParlorClient({ url: URL, token, timers: clock, dial });
    });
    onTestFinished(() => {
      for (const client of clients) client.close();
    });
    const [host] = clients;
    const { code } = must(await wait(host.create()));
    for (const [index, client] of clients.entries()) {
      must(await wait(client.join({ code, as: index < 3 ? 'player' : 'watcher', name: `P${index}` })));
    }
    must(await wait(host.send({ type: 'choose', game: game.info.id, settings: SETTINGS[game.info.id] })));
    must(await wait(host.send({ type: 'addBot', level: 'medium' })));
    parties.push({ game, code, clients, host });
  }

  const answers = [];
  function act({ game, clients, host }) {
    const { match } = host.state.room;
    if (match?.finished) seen.finished.add(match.id);
    if (!match || match.finished) return host.send({ type: 'start' });
    if (match.clock.pausedAt !== null) return host.send({ type: 'resume' });
    const { round } = match;
    const whims = [{ type: 'pause' }, { type: 'endRound', round }, { type: 'abandonRound', round }];
    if (match.phase === 'reveal') return host.send({ type: 'skip', round });
    if (random.next() < 0.015) return host.send(random.pick(whims));
    const client = random.pick(clients);
    const { room, you } = client.state;
    if (!room.match?.view || typeof you?.seat !== 'number') return;
    const now = matchTime(room.match.clock, client.now());
    const move = game.bot.move({ ...room.match, ...you, level: 'medium', now, lexicon, random });
    return move === null ? undefined : client.move(move);
  }

  storm = true;
  const past = new Map();
  for (let step = 1; step <= STEPS; step++) {
    for (const party of parties) answers.push(act(party));
    await clock.advance(random.int(400));
    if (step % 50 === 0) {
      const index = random.int(nodes.length);
      const fresh = await boot();
      nodes.splice(index, 1, fresh)[0].crash();
    }
    if (forgetful && step % 20 === 0) {
      const { code } = random.pick(parties);
      const older = past.get(code);
      past.set(code, await readRoom(store.rooms, code));
      if (!older) continue;
      seen.faults.add('older data');
      const snapshot = { ...older.head, data: JSON.stringify(older.room) };
      await Promise.all([store.rooms.remove(code), store.rooms.create(code, snapshot, 3_600_000)]);
    }
  }
  storm = false;
  const outcomes = await wait(Promise.all(answers));
  for (const { host } of parties) await wait(host.send({ type: 'pause' }));
  await clock.advance(45_000);
  await wait(
    Promise.all(parties.flatMap(({ clients }) => clients.map((each) => each.until(({ status }) => status === 'live')))),
  );

  expect(weather.errors).toEqual([]);
  for (const { code, clients } of parties) {
    const { room } = await readRoom(store.rooms, code);
    expect(room.members.filter((member) => member.awaySince !== null)).toEqual([]);
    for (const { state } of clients) {
      expect(state.room).toEqual(roomView(room, GAMES));
      expect(state.you).toEqual(state.you && youView(room, state.you.id, GAMES));
      expect(state.audience.count).toBe(1);
    }
    for (const node of nodes) {
      expect((await wait(new Promise((resolve) => node.registry.open(code, resolve)))).room).toEqual(room);
    }
  }
  return { ...seen, accepted: outcomes.filter((outcome) => outcome?.ok).length };
}

test.each(SEEDS)(
  'seed %i: everyone ends equal to the log, which holds each acknowledged command once',
  async (seed) => {
    const { log, acked, accepted, faults, finished, recorded } = await simulate(seed, false);
    expect([...faults].sort()).toEqual([
      'busy node',
      'conflict',
      'duplicate',
      'late disconnect',
      'lost connection',
      'lost notification',
      'lost reply',
      'lost request',
    ]);
    expect(accepted).toBeGreaterThan(100);
    const text = log.join('\n');
    expect([...acked].filter((id) => text.split(`"${id}"`).length !== 2)).toEqual([]);
    expect(finished.size).toBeGreaterThan(2);
    expect([...finished].filter((id) => !recorded.has(id))).toEqual([]);
  },
);

test.each(SEEDS)('seed %i: everyone agrees with a store that keeps going back in time', async (seed) => {
  expect((await simulate(seed, true)).faults).toContain('older data');
});
