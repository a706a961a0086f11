// Every command, from anyone, in any order, between arrivals, drop-outs and waits.

import { deepStrictEqual, ifError } from 'node:assert';
import { LIST, soundMove } from '@parlor/server/conformance/random-play';
import { seededRandom } from '@parlor/server/game/random';
import { isBanned } from '@parlor/server/room/members/door';
import { shiftRoom } from '@parlor/server/room/shift';
import { newRoom, type Room, runningMatch } from '@parlor/server/room/state';
import { Broadcaster } from '@parlor/server/sync/broadcaster';
import { BOT_LEVELS } from '@parlor/shared/game';
import { nameKey } from '@parlor/shared/name';
import { applyPatch } from '@parlor/shared/patch';
import type { Action } from '@parlor/shared/protocol';
import { isListed } from '@parlor/shared/teams';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { FakeClock } from '../support/clock.ts';
import { PROFILES } from '../support/game-profiles.ts';
import { must, Table } from '../support/table.ts';
import { viewFor } from '../support/views.ts';

const WALKS = Number(process.env.WALKS ?? 40);
const STEPS = 400;
const IDS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

/** So that a change which writes to the room before it, instead of to its draft, throws. */
function freeze(value: unknown) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const inner of Object.values(Object.freeze(value))) freeze(inner);
}

function stepper(table: Table, seed: number) {
  const random = seededRandom(`walk ${seed}`);
  const chance = (share: number) => random.next() < share;
  const request = () => {
    const { id, defaults } = random.pick(GAMES).info;
    return { game: id, settings: { ...defaults, ...random.pick(PROFILES[id].variants) } };
  };
  const action = (): Action => {
    const { round, members, knocks } = table.room;
    const member = random.pick([...members, ...knocks, { id: 'nobody' }]).id;
    return random.pick<Action>([
      ...(['start', 'start', 'start', 'lobby', 'endNight', 'pause', 'resume', 'resume'] as const).map((type) => ({
        type,
      })),
      ...(['skip', 'endRound', 'abandonRound', 'endMatch'] as const).map((type) => ({ type, round })),
      ...(['removeBot', 'handOver', 'remove', 'turnAway'] as const).map((type) => ({ type, member })),
      { type: 'start', explain: true },
      { type: 'setTeams', count: seed % 2 === 0 ? 0 : random.pick([0, 2, 2, 3]) },
      { type: 'moveToTeam', member, team: random.int(3) },
      { type: 'choose', ...request() },
      { type: 'planNight', games: Array.from({ length: random.int(3) }, request) },
      { type: 'addBot', level: random.pick(BOT_LEVELS) },
      { type: 'addTime', round, seconds: 10 },
      { type: 'setOptions', options: { locked: chance(0.1), approval: chance(0.2), waitForHost: chance(0.2) } },
      { type: 'rename', member, name: random.pick(IDS) },
      { type: 'setName', name: random.pick(IDS) },
      { type: 'setLook', look: random.int(6) },
      { type: 'setHandicap', member, handicap: { extraTries: random.int(2), longerWords: random.int(2) } },
      { type: 'admit', member, allow: chance(0.8) },
    ]);
  };
  return () => {
    // Whoever is banned comes back from a private window.
    let id = random.pick(IDS.slice(0, 2 + (seed % 4)));
    const name = id;
    while (isBanned(table.room, id)) id += '+';
    const roll = random.next();
    if (roll < 0.02) table.signIn(random.pick(IDS.filter((other) => other !== id)), id);
    else if (roll < 0.12) table.join(id, { name, look: chance(0.3) ? random.int(6) : undefined });
    else if (roll < 0.16) table.disconnect(id);
    else if (roll < 0.2) table.send(id, { type: 'leave' });
    else if (roll < 0.22) table.send(id, { type: 'ready' });
    else if (roll < 0.25) table.send(id, { type: 'setPlaying', playing: chance(0.6) });
    else if (roll < 0.5) table.send(table.room.standInId ?? table.room.hostId ?? id, action());
    else if (roll < 0.52) table.send(id, action());
    else if (roll < 0.53)
      table.input({ type: 'setWordList', member: id, list: { words: LIST.slice(random.int(LIST.length + 1)) } });
    else if (roll < 0.8) table.move(id, soundMove(table, id, random));
    else table.wait(random.int(chance(0.9) ? 6000 : 200_000));
  };
}

/** What is wrong with a room. Plain conditions, because `expect` is slow for this many. */
function faults(room: Room) {
  const { members, match, hostId, night } = room;
  const people = members.filter((member) => !member.bot);
  const seats = match?.seats ?? [];
  const shown = [
    ...new Map([...(runningMatch(room)?.seats ?? []), ...members].map((each) => [each.id, each])).values(),
  ].filter((each) => !('removed' in each));
  const named = [...(match?.players ?? []), ...(match?.result?.scores ?? []), ...(match?.awards ?? [])];
  const holds = {
    'a person is the host': people.length === 0 ? hostId === null : people.some(({ id }) => id === hostId),
    'no member is banned': members.every(({ id }) => !isBanned(room, id)),
    'all who play are in a team, if there are any': members.every(({ playing, team }) =>
      playing && room.teamCount > 0 ? team! < room.teamCount : team === undefined,
    ),
    'no member knocks': members.every(({ id }) => room.knocks.every((knock) => knock.id !== id)),
    'only members have receipts': Object.keys(room.receipts).every((id) => people.some((each) => each.id === id)),
    'names differ': new Set(shown.map(({ name }) => nameKey(name))).size === shown.length,
    'looks differ': new Set(shown.map(({ look }) => look)).size === shown.length,
    'every seat that is named exists': named.every(({ seat }) => seats[seat]),
    'tallies add up': [...members, ...seats].every(({ tally: t }) => t.rounds === t.won + t.lost + t.drawn),
    'outcomes are tallied': seats.every(({ outcomes, tally }) => outcomes.length === tally.rounds),
    'a finished match is not paused': !match?.finished || match.clock.pausedAt === null,
    'a night plays no more than its games': !night || night.played <= night.games.length,
  };
  return Object.entries(holds).flatMap(([rule, held]) => (held ? [] : [rule]));
}

/** Answers with a check, for after each change, that patches have kept a spectator and every member up to date. */
function followByPatches(table: Table) {
  const screens = new Map();
  const sendPatch = (patch, group) => {
    for (const screen of group.map(({ id }) => screens.get(id))) {
      const { room, you } = JSON.parse(JSON.stringify(patch));
      screen.room = applyPatch(screen.room, room);
      screen.you = applyPatch(screen.you, you);
    }
  };
  const parts = { games: table.world.games, localClock: new FakeClock(), isBusy: () => false, gameThrew: ifError };
  const broadcaster = new Broadcaster(parts, table.room);
  const watch = (playerId, role) =>
    screens.set(
      playerId,
      broadcaster.add({
        connection: playerId,
        playerId,
        channel: { id: playerId, encoding: '', sendPatch },
        role,
        name: null,
        close() {},
      }),
    );
  watch('A spectator', 'watcher');
  return () => {
    broadcaster.publish(table.room, []);
    for (const { id, bot } of table.room.members) if (!bot && !screens.has(id)) watch(id, 'player');
    for (const [id, { room, you }] of screens) {
      deepStrictEqual(room, viewFor(table.room, id, table.world.games));
      if (you) deepStrictEqual(you, table.you(id));
    }
  };
}

test.each([0, 1, 2, 3, 4, 5])('on walk %i patches lead everyone to the views that a newcomer would get', (seed) => {
  const table = new Table({ people: [], seed });
  table.onChange = followByPatches(table);
  const step = stepper(table, seed);
  for (let steps = 0; steps < STEPS; steps++) step();
  expect(table.log.some((edits) => edits.some(([path]) => path[1] === 'round'))).toBe(true);
});

test.each([0, 1, 2, 3, 4, 5])(
  'on walk %i a shift to another clock moves every server time, and nothing else',
  (seed) => {
    const table = new Table({ people: [], seed });
    const [since, ms] = [table.room.createdAt / 2, 3_600_000];
    const later = (_key, value) => (typeof value === 'number' && value > since ? value + ms : value);
    const step = stepper(table, seed);
    for (let steps = 0; steps < STEPS; steps++) {
      step();
      expect(JSON.stringify(shiftRoom(table.room, ms))).toBe(JSON.stringify(table.room, later));
    }
  },
);

test.each(Array.from({ length: WALKS }, (_, seed) => seed))('walk %i keeps a room sound', (seed) => {
  const table = new Table({ people: [], seed });
  table.onChange = () => {
    freeze(table.room);
    const broken = faults(table.room);
    if (broken.length > 0) throw new Error(`No longer true: ${broken.join('; ')}.`);
    for (const view of [table.view, ...table.room.members.map(({ id }) => table.you(id))]) freeze(view);
  };
  const step = stepper(table, seed);
  for (let steps = 0; steps < STEPS; steps++) step();

  if (table.room.hostId === null) must(table.join('Last'));
  // The host alone can end a match at once. With everyone back, it also plays to its end.
  const command = (type) => table.send(table.host, { type, round: table.room.round });
  const back = seed % 2 ? [table.host] : table.room.members.filter(({ bot }) => !bot).map(({ id }) => id);
  for (const id of back) must(table.join(id));
  command(seed % 2 ? 'endMatch' : 'resume');
  for (let rounds = 0; seed % 2 === 0 && rounds < 10; rounds++) {
    command('skip');
    command('endRound');
    table.wait(20_000);
  }
  expect(runningMatch(table.room)).toBeNull();

  const { reports, createdAt } = table.room;
  const matches = reports.filter((report) => report.kind === 'match');
  expect(new Set(matches.map(({ matchId }) => matchId)).size).toBe(matches.length);
  for (const { matchId, rounds, seats } of matches) {
    const own = reports.filter((report) => report.kind === 'round').filter((report) => report.matchId === matchId);
    expect(own).toHaveLength(rounds);
    const scores = own.flatMap(({ result }) => result.scores);
    const ofTeams = scores.some(({ seat }) => seats[seat]!.isTeam);
    for (const [index, { points, tally }] of seats.entries()) {
      if (!isListed(seats[index]!, ofTeams)) continue;
      const mine = scores.filter(({ seat }) => seat === index);
      expect(mine.reduce((sum, score) => sum + score.points, 0)).toBe(points);
      expect(mine.filter(({ outcome }) => outcome === 'won')).toHaveLength(tally.won);
    }
  }
  const rebuilt = table.replayLog({
    ...newRoom('BCDF', 'boggle', createdAt),
    gameMigrations: table.room.gameMigrations,
  });
  expect(rebuilt).toStrictEqual(table.room);
});
